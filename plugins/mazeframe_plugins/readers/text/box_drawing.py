"""Box-drawing characters: which way their arms point, and the lattice that they lie on."""

import math
import unicodedata

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Ints
from mazeframe_plugins.readers.text.figure import MARKS, Figure, Frame

CHARACTERS = "".join(map(chr, range(0x2500, 0x2580)))
"""Unicode's box-drawing block. A name there is like BOX DRAWINGS LIGHT UP AND LEFT."""

WALL_ENDS = "╴╶╵╷"

SURELY_POST = WALL_ENDS + "·"
"""The ends of walls, and a post with no wall at all."""


def _with_arm(*directions: str) -> str:
    """The characters whose Unicode names have one of these words."""
    chosen = ""
    for character in CHARACTERS:
        words = set(unicodedata.name(character).split())
        if words & set(directions) and "DIAGONAL" not in words:
            chosen += character
    return chosen


UP, DOWN = _with_arm("UP", "VERTICAL"), _with_arm("DOWN", "VERTICAL")
LEFT, RIGHT = _with_arm("LEFT", "HORIZONTAL"), _with_arm("RIGHT", "HORIZONTAL")


def post_spacing(figure: Figure, frame: Frame) -> tuple[int, int]:
    """How many lines, and how many columns, lie from one post to the next."""
    # A horizontal arm can only be on a row of posts, and a vertical arm on a column of posts.
    on_post_row = figure.where(LEFT + RIGHT + SURELY_POST)
    on_post_column = figure.where(UP + DOWN + SURELY_POST)
    height, width = figure.characters[frame].shape
    rows, _ = np.nonzero(on_post_row[frame])
    _, columns = np.nonzero(on_post_column[frame])
    down, across = _common_step(rows, height - 1), _common_step(columns, width - 1)

    _check_arms_connect(figure, frame, down)
    is_post_row = np.any(on_post_row, axis=1, keepdims=True)
    if down == 1 and is_post_row[frame.rows].mean() < 0.75:
        # Many lines have no posts, so the true spacing is wider and some line has broken it.
        out_of_step = figure.where(UP + DOWN) & ~is_post_row
        figure.refuse_any(out_of_step, "is out of step; is a line missing or repeated?")
    return _squared_up(down, across)


def joined_across(figure: Figure, frame: Frame) -> Bools:
    """Whether each character's arm meets that of the character to its right."""
    return figure.where(RIGHT)[frame][:, :-1] & figure.where(LEFT)[frame][:, 1:]


def joined_down(figure: Figure, frame: Frame) -> Bools:
    """Whether each character's arm meets that of the character below it."""
    return figure.where(DOWN)[frame][:-1] & figure.where(UP)[frame][1:]


def _common_step(positions: Ints, last: int) -> int:
    """The largest step of which the positions are multiples. A few strays among many may miss."""
    exact_step = math.gcd(last, *np.unique(positions).tolist())
    inner = positions[(positions > 0) & (positions < last)]
    if exact_step == 1 and len(inner) >= 12:
        for step in (4, 3, 2):
            if (inner % step == 0).mean() >= 0.8:
                return step
    return exact_step


def _check_arms_connect(figure: Figure, frame: Frame, down: int) -> None:
    is_drawn = np.pad(figure.where(CHARACTERS + "█" + MARKS), 1)
    drawn_above, drawn_below = is_drawn[:-2, 1:-1], is_drawn[2:, 1:-1]
    loose_arms = (figure.where(UP) & ~drawn_above) | (figure.where(DOWN) & ~drawn_below)
    leaving_top = figure.where(UP)[frame][0].sum()
    leaving_bottom = figure.where(DOWN)[frame][-1].sum()
    if leaving_bottom >= 2 > leaving_top:
        last_line = figure.line_numbers[frame.rows.stop - 1]
        raise FileError(f"walls run on below line {last_line}, so the maze is cut short")
    # Where no special character ends a wall, it ends on a row of posts with an arm to spare.
    if down > 1 and not figure.where(WALL_ENDS).any():
        loose_arms[frame.rows.start :: down] = False
    figure.refuse_any(loose_arms, "leads to no wall; is a line shifted, missing or cut short?")


def _squared_up(down: int, across: int) -> tuple[int, int]:
    """A long corridor shows no posts, and so looks like one long room. Cut it into square ones.

    A character is about twice as tall as it is wide, so a square room has `across == 2 * down`.
    """
    is_too_wide = down > 1 and across > 3 * down
    if is_too_wide and across % (2 * down) == 0:
        return down, 2 * down
    is_too_tall = across > 3 and down >= across
    if is_too_tall and down % (across // 2) == 0:
        return across // 2, across
    return down, across
