"""Box-drawing characters: which way their arms point, and the lattice that they lie on."""

import math
import re
import unicodedata

import numpy as np

from mazeframe.kit import Bools, Ints
from mazeframe_plugins.readers.text.figure import Figure, Frame

BOX = "".join(map(chr, range(0x2500, 0x2580)))
LONE_POST = "·"


def _with_arm(*words: str) -> str:
    """The characters whose Unicode names hold one of these words."""
    pattern = re.compile(rf"^(?!.*DIAGONAL).*\b({'|'.join(words)})\b")
    return "".join(character for character in BOX if pattern.match(unicodedata.name(character)))


UP, DOWN = _with_arm("UP", "VERTICAL"), _with_arm("DOWN", "VERTICAL")
LEFT, RIGHT = _with_arm("LEFT", "HORIZONTAL"), _with_arm("RIGHT", "HORIZONTAL")


def box_pitch(figure: Figure, frame: Frame) -> tuple[int, int]:
    """How many lines, and how many columns, lie from one post to the next."""
    level, upright = figure.among(LEFT + RIGHT), figure.among(UP + DOWN)
    posts = figure.among("╴╶╵╷" + LONE_POST)
    height, width = level[frame].shape
    down = _spacing(np.nonzero((level | posts)[frame])[0], height - 1)
    across = _spacing(np.nonzero((upright | posts)[frame])[1], width - 1)

    drawn = np.pad(figure.among(BOX), 1)
    loose = figure.among(UP) & ~drawn[:-2, 1:-1] | figure.among(DOWN) & ~drawn[2:, 1:-1]
    if down > 1:  # On a row of posts, a wall may end with an arm to spare.
        loose[frame[0].start :: down] = False
    figure.refuse(loose, "leads to no wall; is a line shifted, missing or repeated?")
    has_posts = np.any(level | posts, axis=1, keepdims=True)
    if down == 1 and has_posts[frame[0]].mean() < 0.75:
        figure.refuse(upright & ~has_posts, "is out of step; is a line missing or repeated?")

    # Long corridors show no posts, so go by the rooms being about square.
    if across > 3 * down and across % (2 * down) == 0 and down > 1:
        across = 2 * down
    elif down >= across > 3 and down % (across // 2) == 0:
        down = across // 2
    return down, across


def joined(figure: Figure, frame: Frame, *, upright: bool) -> Bools:
    """Where posts have no character between them, their own arms say whether a wall joins them."""
    if upright:
        return figure.among(DOWN)[frame][:-1] & figure.among(UP)[frame][1:]
    return figure.among(RIGHT)[frame][:, :-1] & figure.among(LEFT)[frame][:, 1:]


def _spacing(places: Ints, last: int) -> int:
    """The widest spacing that the places keep to. Where many do, a few strays do not narrow it."""
    exact = math.gcd(last, *np.unique(places).tolist())
    inner = places[(places > 0) & (places < last)]
    if exact == 1 and len(inner) >= 12:
        return next((step for step in (4, 3, 2) if (inner % step == 0).mean() >= 0.8), 1)
    return exact
