"""Measuring each side of each room: is it a wall, a doorway, or neither?"""

from typing import NamedTuple

import numpy as np

from mazeframe.kit import Bools, Floats
from mazeframe_plugins.readers.picture.inks import Ink
from mazeframe_plugins.readers.picture.lattice import (
    Axis,
    ridges,
)
from mazeframe_plugins.readers.picture.verdicts import (
    Hints,
)

INKED = 0.42
"""The strength from which a pixel is ink. A thin wall that falls between two pixels has half."""

FAINT = 0.12
"""A line across a doorway could be a wall from this strength up."""

SHADE = 0.75
"""A room may be evenly shaded up to this strength."""


class Sides(NamedTuple):
    """The sides that run one way. `faint` is the strength of any line along a doorway."""

    walls: Bools
    is_broken: Bools
    is_crossed: Bools
    faint: Floats


def both_sides(ink: Ink, down: Axis, across: Axis, hints: Hints) -> tuple[Sides, Sides]:
    """The horizontal sides and the vertical ones."""
    walls, is_broken, is_crossed, faint = horizontal_sides(
        ink.transposed, across, down, hints.threshold
    )
    vertical = Sides(walls.T, is_broken.T, is_crossed.T, faint.T)
    return horizontal_sides(ink, down, across, hints.threshold), vertical


def horizontal_sides(ink: Ink, down: Axis, across: Axis, threshold: float | None) -> Sides:
    """Measure the horizontal sides."""
    strength = ink.strength[ink.at(down.lines, across.spans)].max(axis=1)
    ridge = ridges(ink, ink.strength, down, across)
    if down.stroke < down.corridor / 2:  # JPEG tints a thin wall with the colour beside it.
        ridge = np.maximum(ridge, ridges(ink, ink.tone, down, across))
    # A doorway between two grey rooms has their strength, but it is no ridge.
    is_wall_colored = (strength > max(threshold or 0, INKED)) & (
        (strength > SHADE) | (ridge > FAINT)
    )
    inked = is_wall_colored | (ridge > (threshold or INKED))
    walls = (~inked).sum(axis=2) <= min(0.08 * inked.shape[2], across.stroke + 1)

    # A route goes through the middle of a doorway, and so it is no ridge and touches no post.
    touches_a_post = is_wall_colored[..., 0] | is_wall_colored[..., -1]
    is_partial = touches_a_post & (is_wall_colored.mean(axis=2) > 0.12)
    is_stub = (is_wall_colored & (ridge > INKED)).mean(axis=2) > 0.3
    is_crossed = ~walls & (strength > INKED).any(axis=2)
    faint = np.where(walls, 0, np.sort(ridge, axis=2)[..., ridge.shape[2] // 4])
    return Sides(walls, ~walls & (is_partial | is_stub), is_crossed, faint)


def border_of(horizontal: Bools, vertical: Bools) -> Bools:
    return np.concatenate([horizontal[0], horizontal[-1], vertical[:, 0], vertical[:, -1]])


def first_place(chosen: Bools, ink: Ink, down: Axis, across: Axis) -> str:
    """Words for the middle of the first of these rooms or sides."""
    row, column = np.argwhere(chosen)[0]
    ys = down.centers if len(chosen) == down.rooms else down.middles
    xs = across.centers if chosen.shape[1] == across.rooms else across.middles
    return ink.place(ys[row], xs[column])
