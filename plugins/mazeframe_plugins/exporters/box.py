"""Box-drawing characters, in colour on a terminal."""

import os
import re
from typing import Annotated, Literal

import numpy as np

from mazeframe import Grid, Option, hookimpl
from mazeframe.kit import Drawing, Register, Tiling, limits
from mazeframe_plugins.exporters._canvas import Canvas, as_text, mark_ends, sketch
from mazeframe_plugins.exporters._tiles import (
    CELLS,
    HORIZONTAL_WALLS,
    POSTS,
    VERTICAL_WALLS,
    floor_cells,
)

JUNCTIONS = np.array(list(" ╵╶└╷│┌├╴┘─┴┐┤┬┼"))
"""A post's character. The index adds 1 for a wall going up, 2 for right, 4 for down, 8 for left."""

DOT, ROCK = "•", "█"

# The ANSI escape code for each pattern. A row of dots is one match, so that it needs only one code.
RED, BOLD_GREEN, BOLD_BLUE, RESET = "\x1b[31m", "\x1b[1;32m", "\x1b[1;34m", "\x1b[0m"
COLORS = {f"{DOT}(?: *{DOT})*": RED, "S": BOLD_GREEN, "[F&]": BOLD_BLUE}


def box(
    drawing: Drawing,
    *,
    color: Annotated[
        Literal["auto", "always", "never"],
        Option("With auto, only a terminal gets colour, and only if NO_COLOR is not set."),
    ] = "auto",
) -> str:
    """Unbroken lines and a coloured route, for a modern terminal."""
    drawing.annotations.refuse("box")
    topology = drawing.maze.topology
    if isinstance(topology, Grid):
        text = as_text(_draw_grid(drawing, topology))
    else:
        text = as_text(sketch(drawing, strokes="─╲│╱", dot=DOT, rock=ROCK))

    terminal_wants_color = drawing.terminal and not os.environ.get("NO_COLOR")
    if color == "always" or (color == "auto" and terminal_wants_color):
        for pattern, code in COLORS.items():
            text = re.sub(pattern, rf"{code}\g<0>{RESET}", text)
    return text


def _draw_grid(drawing: Drawing, grid: Grid) -> Canvas:
    maze = drawing.maze
    # A character is twice as high as it is wide, so each column of rooms is three characters wide.
    column_widths = [1, 3] * grid.columns + [1]
    canvas = _wall_characters(drawing, grid).repeat(column_widths, axis=1)

    # Every second character is the middle of a tile. This is a view, so it writes to the canvas.
    tile_middles = canvas[:, ::2]
    tiling = Tiling(maze, thin_walls=True)
    tile_middles[tiling.of_route(drawing.route)] = DOT
    mark_ends(tile_middles, tiling.of_room(maze.start), tiling.of_room(maze.finish))
    return canvas


def _wall_characters(drawing: Drawing, grid: Grid) -> Canvas:
    """The maze's walls and posts, with one character for each tile."""
    is_wall = drawing.maze.to_array() == 1
    is_room = np.pad(grid.mask, 1)
    room_above, room_below = is_room[:-1], is_room[1:]

    # Outside a shape, the walls have no room on either side. Those are not drawn.
    horizontal = is_wall[HORIZONTAL_WALLS] & (room_above[:, 1:-1] | room_below[:, 1:-1])
    vertical = is_wall[VERTICAL_WALLS] & (is_room[1:-1, :-1] | is_room[1:-1, 1:])

    # For each post, whether a wall leaves it in each direction.
    up, down = np.pad(vertical, ((1, 0), (0, 0))), np.pad(vertical, ((0, 1), (0, 0)))
    left, right = np.pad(horizontal, ((0, 0), (1, 0))), np.pad(horizontal, ((0, 0), (0, 1)))
    posts = JUNCTIONS[up + 2 * right + 4 * down + 8 * left]
    among_rooms = room_above[:, :-1] & room_above[:, 1:] & room_below[:, :-1] & room_below[:, 1:]
    posts[among_rooms & (posts == " ")] = "·"  # A post that no wall touches.

    characters = np.full(is_wall.shape, " ")
    characters[POSTS] = posts
    characters[HORIZONTAL_WALLS] = np.where(horizontal, "─", " ")
    characters[VERTICAL_WALLS] = np.where(vertical, "│", " ")
    is_solid = ~floor_cells(drawing, grid) & (grid.mask | grid.solid)
    characters[CELLS] = np.where(is_solid, ROCK, " ")
    # Rock is one mass, with no lines inside it.
    is_rock = is_solid & grid.mask
    characters[2:-1:2, 1::2][is_rock[:-1] & is_rock[1:]] = ROCK
    characters[1::2, 2:-1:2][is_rock[:, :-1] & is_rock[:, 1:]] = ROCK
    amid_rock = is_rock[:-1, :-1] & is_rock[:-1, 1:] & is_rock[1:, :-1] & is_rock[1:, 1:]
    characters[2:-1:2, 2:-1:2][amid_rock] = ROCK
    return characters


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        box,
        suffix="txt",
        terminal=True,
        walls_only=True,
        flat_only=True,
        off_grid_limit=limits.CANVAS_ROOMS,
    )
