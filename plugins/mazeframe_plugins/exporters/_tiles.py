"""Where cells, walls and posts lie among the tiles of `Maze.to_array`.

Rooms are at the odd rows and odd columns. Walls lie between the rooms, and posts at their corners.
"""

import numpy as np

from mazeframe import Grid
from mazeframe.kit import Bools, Drawing

# These index an array of tiles.
POSTS = np.s_[::2, ::2]
HORIZONTAL_WALLS = np.s_[::2, 1::2]
VERTICAL_WALLS = np.s_[1::2, ::2]
CELLS = np.s_[1::2, 1::2]


def floor_cells(drawing: Drawing, grid: Grid) -> Bools:
    """For each cell, by row and column, whether it is a room that is not rock."""
    is_floor = grid.mask.copy()
    is_floor[grid.mask] = ~drawing.is_rock  # Rooms are numbered row by row.
    return is_floor
