"""Plain text. A grid takes one character for each room, wall and post, and can be read back."""

import numpy as np

from mazeframe import Grid, hookimpl
from mazeframe.kit import Bools, Drawing, Register, limits
from mazeframe_plugins.exporters._canvas import as_text, mark_ends, sketch
from mazeframe_plugins.exporters._tiles import (
    CELLS,
    HORIZONTAL_WALLS,
    POSTS,
    VERTICAL_WALLS,
    room_tile,
    route_tiles,
)


def ascii_text(drawing: Drawing) -> str:
    """Plain characters, for any terminal, e-mail or source file."""
    maze, grid = drawing.maze, drawing.maze.topology
    if not isinstance(grid, Grid):
        return as_text(sketch(drawing, strokes="-\\|/", dot="*"))

    tiles = maze.to_array()
    canvas = np.full(tiles.shape, " ")
    canvas[POSTS] = "+"
    canvas[HORIZONTAL_WALLS] = "-"
    canvas[VERTICAL_WALLS] = "|"
    canvas[tiles == 0] = " "
    canvas[_solid_tiles(grid)] = "#"
    canvas[route_tiles(grid, drawing.route)] = "*"
    mark_ends(canvas, room_tile(grid, maze.start), room_tile(grid, maze.finish))
    return as_text(canvas)


def _solid_tiles(grid: Grid) -> Bools:
    """The border, and each cell that is not a room together with the walls and posts around it."""
    # The padding adds a ring of such cells, which makes the border solid too.
    is_not_room = np.pad(~grid.mask, 1, constant_values=True)
    above, below = is_not_room[:-1], is_not_room[1:]
    solid = np.empty((2 * grid.rows + 1, 2 * grid.columns + 1), np.bool_)
    solid[CELLS] = ~grid.mask
    solid[HORIZONTAL_WALLS] = above[:, 1:-1] | below[:, 1:-1]
    solid[VERTICAL_WALLS] = is_not_room[1:-1, :-1] | is_not_room[1:-1, 1:]
    solid[POSTS] = above[:, :-1] | above[:, 1:] | below[:, :-1] | below[:, 1:]
    return solid


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        ascii_text, name="ascii", suffix="txt", terminal=True, off_grid_limit=limits.CANVAS_ROOMS
    )
