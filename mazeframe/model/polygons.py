"""Between our arrays and shapely's geometries."""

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
    closed = Polylines.counted(
        shapely.get_coordinates(polygons), shapely.get_num_coordinates(polygons)
    )
    corners = np.delete(np.arange(len(closed.points)), closed.offsets[1:] - 1)
    return Polylines.counted(closed.points.take(corners, axis=0), closed.counts - 1)


def voronoi_cells(sites: Floats, frame: Any) -> Any:
    """A polygon round each site, in no set order. Together they cover the frame, and more."""
    if len(sites) == 1:
        return np.array([frame])
    # The corners of any geometry are taken as sites, and one line is quicker made than many points.
    return shapely.get_parts(shapely.voronoi_polygons(shapely.linestrings(sites), extend_to=frame))
