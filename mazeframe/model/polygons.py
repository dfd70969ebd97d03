"""Conversions between our arrays and shapely's polygons."""

from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.model.polylines import Polylines


def to_polygons(rings: Polylines) -> Any:
    """An array with a shapely polygon for each ring."""
    return shapely.polygons(shapely.linearrings(rings.points, indices=rings.owners))


def to_rings(polygons: Any) -> Polylines:
    """The corners of each polygon in an array. They must have no holes."""
    points, counts = shapely.get_coordinates(polygons), shapely.get_num_coordinates(polygons)
    closed = Polylines.counted(points, counts)
    # Shapely repeats a ring's first point at its end, and our rings do not.
    kept = np.delete(np.arange(len(points)), closed.last_indices)
    return Polylines.counted(points.take(kept, axis=0), counts - 1)


def voronoi_cells(sites: Floats, frame: Any) -> Any:
    """The Voronoi cell of each site, in any order. The cells cover at least the frame."""
    if len(sites) == 1:
        return np.array([frame])
    # Shapely takes any geometry's vertices as sites, and builds one line faster than many points.
    diagram = shapely.voronoi_polygons(shapely.linestrings(sites), extend_to=frame)
    return shapely.get_parts(diagram)
