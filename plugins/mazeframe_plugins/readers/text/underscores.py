"""Mazes in which a room's south wall is an underscore on the room's own last line.

 _____      ___ ___
| |_  |    |   |   |
|_____|    |___    |
"""

import math

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Reading
from mazeframe_plugins.readers._assembly import Marks
from mazeframe_plugins.readers._tiles import rim
from mazeframe_plugins.readers.text.figure import MARKS, Figure, bounding_frame, find_marks
from mazeframe_plugins.readers.text.lattice import Lattice

POSTS = ".,"
WIDEST_ROOM = 6


def has_underscores(figure: Figure) -> bool:
    """Whether the walls are bars and underscores, with no others."""
    has_both = figure.where("_").any() and figure.where("|").any()
    return bool(has_both and not figure.where("-/\\").any())


def read_underscores(whole: Figure) -> Reading:
    """Read the walls. The first line holds only the top border."""
    is_known = whole.where("_| " + POSTS + MARKS)
    advice = ["remove any words beside the maze, and give `start` and `finish` as ROW,COL"]
    whole.refuse_any(~is_known, "is no part of a maze of | and _", advice)
    frame = bounding_frame(whole.where("_|"))
    figure = whole.part(*frame)
    is_bar, is_underscore, is_mark = map(figure.where, ("|", "_", MARKS))
    if is_bar[0].any() or not figure.written()[-1, -2:].any():
        line = figure.lines[0 if is_bar[0].any() else -1]
        raise FileError(f"line {line} is no whole outer wall; is the maze cut short?")
    across = _room_width(figure)
    lattice = Lattice(figure, _room_height(figure, across), across)

    # Where dots show the posts, a line that ends in a door still has the post before it.
    stops_short = ~figure.written()[:, -1 - across]
    if figure.where(POSTS)[1:].any() and stops_short.any():
        raise FileError(f"line {figure.lines[stops_short.argmax()]} stops short of the right wall")
    if across == 2:
        advice = ["put back the _ or the space, and give `start` and `finish` as ROW,COL"]
        inner = figure.part(slice(1, -1), slice(1, None, 2))
        inner.refuse_any(inner.where(MARKS), "hides whether a wall lies under it", advice)
    # In a wider room, the underscores beside a mark show that the wall goes on under it.
    is_wall = is_underscore & ~lattice.on_post_column
    is_wall |= is_mark & (np.roll(is_wall, 1, axis=1) | np.roll(is_wall, -1, axis=1))
    tiles = lattice.tiles(is_wall, is_bar)

    # With no posts to count, a third gap is the only sign of a line that is cut or repeated.
    gaps = rim(~tiles).sum()
    if gaps > 2:
        raise FileError(f"its border has {gaps} gaps, so a line seems to be cut short or repeated")
    # A mark on the line of a south wall is in the room above that wall.
    marks = Marks(*([(max(y - 1, 0), x) for y, x in end] for end in find_marks(whole, frame)))
    return lattice.reading(tiles, marks)


def _room_width(figure: Figure) -> int:
    """How many columns lie from one post to the next."""
    is_bar = figure.where("|")
    width = is_bar.shape[1]
    bar_columns = np.flatnonzero(is_bar.any(axis=0))
    across = math.gcd(width - 1, *bar_columns.tolist())
    if across < 2:
        figure.refuse_any(
            is_bar & (np.arange(width) % 2 == 1), "is out of line with the other walls"
        )
        raise FileError("its right border is missing, so the maze seems to be cut short")
    if across > WIDEST_ROOM or (across > 3 and len(bar_columns) < 3):
        raise FileError("it has too few upright walls to show how wide a room is")
    return across


def _room_height(figure: Figure, across: int) -> int:
    """How many lines a room takes. Each but its last has the same bars and no underscore."""
    is_bar, is_underscore = figure.where("|"), figure.where("_")
    continues = ~is_underscore[1:-1].any(axis=1) & (is_bar[1:-1] == is_bar[2:]).all(axis=1)
    continues = np.append(continues, False)
    # A character is about twice as tall as it is wide, so a taller run is several rooms.
    for down in range((across + 1) // 2, 1, -1):
        if len(continues) % down == 0 and continues.reshape(-1, down)[:, :-1].all():
            return down
    has_inner_walls = is_bar.shape[1] > across + 1
    if across > 2 and has_inner_walls and continues.sum() >= max(2, len(continues) // 2 - 1):
        raise FileError("its rooms differ in height; is a line missing or repeated?")
    return 1
