"""Mazes in which a room's south wall is an underscore on the room's own line.

 _____      ___ ___
| |_  |    |   |   |
|_____|    |___    |
"""

import math

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers._assembly import Marks, from_walls
from mazeframe_plugins.readers.text.border import check_thin_border
from mazeframe_plugins.readers.text.figure import MARKS, Figure, Frame, bounding_frame

POSTS = ".,"
WIDEST_ROOM = 6


def has_underscores(figure: Figure) -> bool:
    """Whether the walls are bars and underscores, with no others."""
    has_both = figure.where("_").any() and figure.where("|").any()
    return bool(has_both and not figure.where("-/\\").any())


def read_underscores(figure: Figure) -> Reading:
    """Read the walls. The first line holds only the top border."""
    figure.refuse_any(~figure.where("_| " + POSTS + MARKS), "is no part of a maze of | and _")
    is_bar, is_underscore = figure.where("|"), figure.where("_")
    frame = bounding_frame(is_bar | is_underscore)
    lines = figure.line_numbers[frame.rows]
    if is_bar[frame][0].any():
        raise FileError(f"line {lines[0]} begins the maze, but is not a top border of underscores")
    if not is_underscore[frame][-1].any():
        raise FileError(f"line {lines[-1]} is no bottom border, so the maze seems to be cut short")
    across = _room_width(figure, frame)
    is_between_posts = (np.arange(is_bar.shape[1]) - frame.columns.start) % across != 0
    figure.refuse_any(figure.where(POSTS) & is_between_posts, "is out of line with the other posts")
    down = _room_height(is_bar[frame], is_underscore[frame], across)
    columns = (is_bar[frame].shape[1] - 1) // across

    def spans(chosen: Bools) -> Bools:
        """The characters between each post and the next."""
        return chosen[frame][::down, :-1].reshape(-1, columns, across)[:, :, 1:]

    horizontal = np.asarray(spans(is_underscore).any(axis=2))
    is_hidden = np.asarray(spans(figure.where(MARKS)).all(axis=2))
    is_partial = horizontal & spans(figure.where(" " + POSTS)).any(axis=2)
    faults = np.zeros_like(is_bar)
    faults[frame][::down, 1::across] = is_partial
    figure.refuse_any(faults, "begins a wall that is only partly drawn")
    faults[frame][::down, 1::across][1:-1] = is_hidden[1:-1]
    advice = ["put back the _ or the space, and give `start` and `finish` as ROW,COL"]
    figure.refuse_any(faults, "hides whether a wall lies under it", advice)

    starts, finishes = (
        [(max(y - 1, 0) // down, min(x // across, columns - 1)) for y, x in cells]
        for cells in figure.marks(frame)
    )
    vertical = is_bar[frame][down::down, ::across]
    marks = Marks(starts, finishes)
    check_thin_border(horizontal, vertical, marks, lines)
    # With no posts to count, a third gap is the only sign of a line that is cut or repeated.
    gap_count = (~horizontal[[0, -1]]).sum() + (~vertical[:, [0, -1]]).sum()
    if gap_count > 2:
        raise FileError(f"its border has {gap_count} gaps, so a line seems to be cut or repeated")
    return from_walls(horizontal, vertical, marks)


def _room_width(figure: Figure, frame: Frame) -> int:
    """How many columns lie from one post to the next."""
    is_bar = figure.where("|")
    width = is_bar[frame].shape[1]
    bar_columns = np.flatnonzero(is_bar[frame].any(axis=0))
    across = math.gcd(width - 1, *bar_columns.tolist())
    if across < 2:
        odd_columns = (np.arange(is_bar.shape[1]) - frame.columns.start) % 2 == 1
        figure.refuse_any(is_bar & odd_columns, "is out of line with the other walls")
        raise FileError("its right border is missing, so the maze seems to be cut short")
    if across > WIDEST_ROOM or (across > 3 and len(bar_columns) < 3):
        raise FileError("it has too few upright walls to show how wide a room is")
    return across


def _room_height(is_bar: Bools, is_underscore: Bools, across: int) -> int:
    """How many lines a room takes. Each but its last has the same bars and no underscore."""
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
