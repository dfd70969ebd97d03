"""Mazes drawn as posts on a lattice, with thin walls between them.

+--+--+    o---o---o    ┌───────┐    #####
|     |    |       |    │       │    #S  #
+--+  +    o---o   o    ├───╴   │    #-+ #
"""

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers.text import box_drawing, our_ascii
from mazeframe_plugins.readers.text.figure import (
    MARKS,
    ROUTE,
    Figure,
    Frame,
    bounding_frame,
    find_marks,
)
from mazeframe_plugins.readers.text.lattice import SOLID, Lattice

POSTS = "+o*O.·•"
DASHES = "-=\u2013\u2014" + box_drawing.LEFT + box_drawing.RIGHT
BARS = "|" + box_drawing.UP + box_drawing.DOWN
OTHER_WALLS = "/\\╱╲╳_"

IN_DOORWAYS = " .·:0123456789█" + ROUTE + MARKS
"""These may stand where a wall could, and leave the way open."""

DISTANCE_LETTERS = "CDHIJKLMNPQRTUWYZ"
"""If rooms hold letters such as these, they are distances in base 36, and no letter is an end."""


def has_posts(figure: Figure) -> bool:
    """Whether the walls are thin lines. If not, they are blocks."""
    is_bar, is_dash = figure.where("|"), figure.where(DASHES)
    # Thin walls have a room between them. Bars side by side, or dashes in a stack, are tiles.
    if is_bar.any() or figure.where(box_drawing.CHARACTERS).any():
        return bool(is_dash.any() or not (is_bar[:, 1:] & is_bar[:, :-1]).any())
    are_stacked = (is_dash[1:] & is_dash[:-1]).any()
    return bool(is_dash[0].any() and figure.where(POSTS)[0].any() and not are_stacked)


def read_posts(whole: Figure, is_ours: bool) -> Reading:
    """Read thin walls. `is_ours` says that it is our own ASCII, whose border is solid."""
    complaint = "is a wall that does not fit a square grid of posts"
    whole.refuse_any(whole.where(OTHER_WALLS), complaint, ["give the maze as JSON"])
    is_box_drawing = bool(whole.where(box_drawing.CHARACTERS).any())
    border = SOLID if is_ours else ""
    strokes = DASHES + BARS + border
    frame = _frame(whole, strokes)
    figure = whole.part(*frame)
    if is_ours:
        lattice = our_ascii.find_lattice(figure)
    elif is_box_drawing:
        lattice = box_drawing.find_lattice(figure)
    else:
        lattice = _find_lattice(figure, strokes)

    tiles = lattice.tiles(figure.where(DASHES + border), figure.where(BARS + border))
    posts_touch = min(lattice.down, lattice.across) == 1
    if posts_touch:
        box_drawing.join_touching_posts(lattice, tiles)
    else:
        _check_doorways(lattice, strokes)
    shows_distances = figure.where(DISTANCE_LETTERS).sum() >= 2
    marks = find_marks(whole, frame, use_letters=not shows_distances)
    return lattice.reading(tiles, marks, may_be_shaped=is_box_drawing and not posts_touch)


def _frame(figure: Figure, strokes: str) -> Frame:
    """The frame round the walls, and round any posts that end the left and the top border."""
    is_drawn, is_post = figure.where(strokes), figure.where(POSTS)
    left = is_drawn.any(axis=0).argmax()
    if not figure.where(DASHES)[:, left].any():
        is_drawn[:, left] |= is_post[:, left]
    top = is_drawn.any(axis=1).argmax()
    is_drawn[top] |= is_post[top]
    frame = bounding_frame(is_drawn)
    if min(is_drawn[frame].shape) < 2:
        line = figure.lines[top]
        raise FileError(f"line {line} has a wall, but no room lies beside it; is it cut short?")
    return frame


def _find_lattice(figure: Figure, strokes: str) -> Lattice:
    """Measure the first room, and check that all the other posts agree with it."""
    is_stroke, top_left = figure.where(strokes), str(figure.characters[0, 0])
    if top_left not in POSTS:
        figure.refuse_any(
            is_stroke,
            "is a wall, but no posts stand at the ends of the walls",
            ["draw a + at each corner of a room"],
        )
    is_post = figure.where(top_left + "+")
    down, across = _distance_to_second_post(is_post[:, 0]), _distance_to_second_post(is_post[0])
    if down == across == 1:
        figure.refuse_any(
            is_stroke, "is a thin wall among blocks", ["name the blocks with `walls`"]
        )
    if min(down, across) == 1:
        line = figure.lines[0]
        raise FileError(f"the first two posts at line {line} touch; is a line missing or repeated?")

    # A wall may run through a post. An inner post may also be blank, or of another style.
    posts = figure.part(slice(None, None, down), slice(None, None, across))
    will_do = posts.where(top_left + "+" + strokes)
    will_do[1:-1, 1:-1] |= posts.where(" " + POSTS)[1:-1, 1:-1]
    posts.refuse_any(~will_do, "stands where a post should be; is the line shifted or cut short?")
    return Lattice(figure, down, across)


def _distance_to_second_post(is_post: Bools) -> int:
    """Along a border that begins with a post. With no second post, it is the border's length."""
    posts = np.flatnonzero(is_post)
    return int(posts[1]) if len(posts) > 1 else len(is_post)


def _check_doorways(lattice: Lattice, strokes: str) -> None:
    """A route's character is in the rooms too. One that is only between them may be a wall."""
    figure = lattice.figure
    is_unknown = ~figure.where(strokes + IN_DOORWAYS)
    in_rooms = figure.characters[is_unknown & ~lattice.on_post_row & ~lattice.on_post_column]
    is_unknown &= ~np.isin(figure.characters, in_rooms)
    is_unknown &= lattice.on_post_row ^ lattice.on_post_column
    figure.refuse_any(is_unknown, "could be a wall or a doorway", ["put a wall or a space there"])
