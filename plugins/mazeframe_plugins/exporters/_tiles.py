"""Where things lie among the tiles of `Maze.to_array`."""

import numpy as np

from mazeframe import Grid, Route
from mazeframe.kit import Ints


def room_tile(grid: Grid, room: int) -> tuple[int, int]:
    """The row and column of a room's tile."""
    row, column = (2 * grid.cells[room] + 1).tolist()
    return row, column


def route_tiles(grid: Grid, route: Route | None) -> tuple[Ints, Ints]:
    """The rows and columns of a route's rooms and doorways."""
    rooms = 2 * grid.cells[route.rooms if route else []] + 1
    rows, columns = np.vstack([rooms, (rooms[1:] + rooms[:-1]) // 2]).T
    return rows, columns
