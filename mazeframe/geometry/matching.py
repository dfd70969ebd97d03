"""Finding points again, despite rounding."""

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Floats, Ints

SAME_POINT = 0.01
"""Points that are nearer than this, in rooms, are the same."""


def match_points(points: ArrayLike, table: Floats) -> Ints:
    """For each (x, y), the row of `table` that holds the same point, or -1."""
    import shapely

    wanted = shapely.points(np.reshape(points, (-1, 2)))
    tree = shapely.STRtree(shapely.points(table))
    found, rows_found = tree.query_nearest(wanted, max_distance=SAME_POINT, all_matches=False)
    rows = np.full(len(wanted), -1)
    rows[found] = rows_found
    return rows
