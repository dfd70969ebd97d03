"""Where rooms and routes lie among the tiles of `Maze.to_array`.

Rooms are at the odd rows and odd columns. Walls lie between the rooms, and posts at their corners.
"""

import numpy as np

from mazeframe import Grid, Route
from mazeframe.kit import Bools, Drawing, Ints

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


def room_tile(grid: Grid, room: int) -> tuple[int, int]:
    """The row and column of a room's tile."""
    row, column = (2 * grid.cells[room] + 1).tolist()
    return row, column


def route_tiles(grid: Grid, route: Route | None) -> tuple[Ints, Ints]:
    """The rows and columns of a route's rooms and doors. Both are empty if there is no route."""
    rooms = route.rooms if route else []
    room_tiles = 2 * grid.cells[rooms] + 1
    door_tiles = (room_tiles[:-1] + room_tiles[1:]) // 2
    rows, columns = np.vstack([room_tiles, door_tiles]).T
    return rows, columns
