"""Plain text. A grid takes one character for each room, wall and post, and can be read back."""

import numpy as np

from mazeframe import Grid, hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._canvas import as_text, mark_ends, sketch
from mazeframe_plugins.exporters._tiles import room_tile, route_tiles


def ascii_text(drawing: Drawing) -> str:
    """Plain characters, for any terminal, e-mail or source file."""
    maze, grid = drawing.maze, drawing.maze.topology
    if not isinstance(grid, Grid):
        return as_text(sketch(drawing, "-\\|/", "*"))

    canvas = np.tile([["+", "-"], ["|", " "]], (grid.rows + 1, grid.columns + 1))[:-1, :-1]
    canvas[maze.to_array() == 0] = " "
    # Whatever touches a cell that is no room is solid, and so the border is too.
    solid = np.pad(~grid.mask, 1, constant_values=True).repeat(2, axis=0).repeat(2, axis=1)
    solid = solid[:-1] | solid[1:]
    canvas[(solid[:, :-1] | solid[:, 1:])[1:-1, 1:-1]] = "#"
    canvas[route_tiles(grid, drawing.route)] = "*"
    mark_ends(canvas, room_tile(grid, maze.start), room_tile(grid, maze.finish))
    return as_text(canvas)


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        ascii_text, name="ascii", suffix="txt", terminal=True, off_grid_limit=limits.CANVAS_ROOMS
    )
