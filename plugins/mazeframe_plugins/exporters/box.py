"""Box-drawing characters, in colour on a terminal."""

import os
import re
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray

from mazeframe import Grid, Option, hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._canvas import as_text, mark_ends, sketch
from mazeframe_plugins.exporters._tiles import room_tile, route_tiles

POSTS = np.array(list(" ╵╶└╷│┌├╴┘─┴┐┤┬┼"))
"""By the walls that meet there: 1 for up, plus 2 for right, 4 for down and 8 for left."""

DOT = "•"
COLORS = {f"{DOT}(?: *{DOT})*": "31", "S": "1;32", "[F&]": "1;34"}


def box(
    drawing: Drawing,
    *,
    color: Annotated[
        Literal["auto", "always", "never"], Option("Auto is on a terminal, unless NO_COLOR is set.")
    ] = "auto",
) -> str:
    """Unbroken lines and a coloured route, for a modern terminal."""
    grid = drawing.maze.topology
    canvas = _lines(drawing, grid) if isinstance(grid, Grid) else sketch(drawing, "─╲│╱", DOT)
    text = as_text(canvas)
    wanted = drawing.terminal and not os.environ.get("NO_COLOR")
    if color == "always" or (color == "auto" and wanted):
        for pattern, code in COLORS.items():
            text = re.sub(pattern, f"\x1b[{code}m\\g<0>\x1b[0m", text)
    return text


def _lines(drawing: Drawing, grid: Grid) -> NDArray[np.str_]:
    maze = drawing.maze
    walls, rooms = maze.to_array(), np.pad(grid.mask, 1)
    level = np.pad(walls[::2, 1::2] & (rooms[:-1] | rooms[1:])[:, 1:-1], ((0, 0), (1, 1)))
    upright = np.pad(walls[1::2, ::2] & (rooms[:, :-1] | rooms[:, 1:])[1:-1], ((1, 1), (0, 0)))

    tiles = np.full(walls.shape, " ")
    tiles[::2, ::2] = POSTS[upright[:-1] + 2 * level[:, 1:] + 4 * upright[1:] + 8 * level[:, :-1]]
    tiles[::2, 1::2][level[:, 1:-1] > 0] = "─"
    tiles[1::2, ::2][upright[1:-1] > 0] = "│"
    indoors = rooms[:-1, :-1] & rooms[:-1, 1:] & rooms[1:, :-1] & rooms[1:, 1:]
    tiles[::2, ::2][indoors & (tiles[::2, ::2] == " ")] = "·"
    if grid.solid:
        tiles[1::2, 1::2][~grid.mask] = "█"
    # Characters are twice as high as wide, so a room is three across, with any mark in the middle.
    canvas = tiles.repeat(1 + 2 * (np.arange(walls.shape[1]) % 2), axis=1)
    middles = canvas[:, ::2]
    middles[route_tiles(grid, drawing.route)] = DOT
    mark_ends(middles, room_tile(grid, maze.start), room_tile(grid, maze.finish))
    return canvas


@hookimpl
def register_exporters(register: Register) -> None:
    register(box, suffix="txt", terminal=True, off_grid_limit=limits.CANVAS_ROOMS)
