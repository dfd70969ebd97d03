"""Plain text. A grid takes one character for each room, wall and post, and can be read back."""

import numpy as np

from mazeframe import Grid, hookimpl
from mazeframe.kit import Bools, Drawing, Register, Tiling, limits
from mazeframe_plugins.exporters._canvas import as_text, mark_ends, sketch
from mazeframe_plugins.exporters._tiles import (
    CELLS,
    HORIZONTAL_WALLS,
    POSTS,
    VERTICAL_WALLS,
    floor_cells,
)


def ascii_text(drawing: Drawing) -> str:
    """Plain characters, for any terminal, e-mail or source file."""
    drawing.annotations.refuse("ascii")
    maze, grid = drawing.maze, drawing.maze.topology
    if not isinstance(grid, Grid):
        return as_text(sketch(drawing, strokes="-\\|/", dot="*", rock="#"))

    tiles = maze.to_array()
    canvas = np.full(tiles.shape, " ")
    canvas[POSTS] = "+"
    canvas[HORIZONTAL_WALLS] = "-"
    canvas[VERTICAL_WALLS] = "|"
    canvas[tiles == 0] = " "
    canvas[_solid_tiles(floor_cells(drawing, grid))] = "#"
    tiling = Tiling(maze, thin_walls=True)
    canvas[tiling.of_route(drawing.route)] = "*"
    mark_ends(canvas, tiling.of_room(maze.start), tiling.of_room(maze.finish))
    return as_text(canvas)


def _solid_tiles(is_floor: Bools) -> Bools:
    """The border, and each cell that is not floor together with the walls and posts around it."""
    # The padding adds a ring of such cells, which makes the border solid too.
    is_solid = np.pad(~is_floor, 1, constant_values=True)
    above, below = is_solid[:-1], is_solid[1:]
    rows, columns = is_floor.shape
    solid = np.empty((2 * rows + 1, 2 * columns + 1), np.bool_)
    solid[CELLS] = ~is_floor
    solid[HORIZONTAL_WALLS] = above[:, 1:-1] | below[:, 1:-1]
    solid[VERTICAL_WALLS] = is_solid[1:-1, :-1] | is_solid[1:-1, 1:]
    solid[POSTS] = above[:, :-1] | above[:, 1:] | below[:, :-1] | below[:, 1:]
    return solid


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        ascii_text,
        name="ascii",
        suffix="txt",
        terminal=True,
        default=True,
        walls_only=True,
        flat_only=True,
        off_grid_limit=limits.CANVAS_ROOMS,
    )
