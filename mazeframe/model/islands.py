"""Islands: the holes in a topology that hold its lettering."""

from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Bools
from mazeframe.model.mesh import OUTSIDE, Mesh
from mazeframe.model.polygons import to_polygons
from mazeframe.model.polylines import Polylines

TOUCHING = 1e-3


def islands_of(mesh: Mesh, lettering: Polylines) -> Any:
    """The area of those holes among the rooms in which a letter stands."""
    boundary = shapely.linestrings(mesh.segments(np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)))
    faces = shapely.get_parts(shapely.polygonize(boundary))
    letters = shapely.multipoints(lettering.points[lettering.first_indices])
    return shapely.union_all(faces[shapely.intersects(faces, letters)])


def shores_of(mesh: Mesh, lettering: Polylines) -> Bools:
    """For each piece of the mesh, whether an island lies beyond it."""
    islands = islands_of(mesh, lettering)
    shapely.prepare(islands)
    is_shore: Bools = mesh.rooms[:, 1] == OUTSIDE
    midpoints = shapely.points(mesh.segments(np.flatnonzero(is_shore)).mean(axis=1))
    is_shore[is_shore.copy()] = shapely.dwithin(islands, midpoints, TOUCHING)
    return is_shore


def to_lettering(letters: Any) -> Polylines:
    """The rings of an area. A hole runs the opposite way to the ring around it."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(letters)))
    return Polylines.of([shapely.get_coordinates(ring)[:-1] for ring in rings])


def lettering_area(lettering: Polylines) -> Any:
    """The area that such rings enclose."""
    insides = shapely.make_valid(to_polygons(lettering), method="structure", keep_collapsed=False)
    signed_areas = lettering.areas()
    area = shapely.Polygon()
    for ring in np.argsort(-abs(signed_areas), kind="stable"):
        area = area | insides[ring] if signed_areas[ring] > 0 else area - insides[ring]
    return area
