"""Which of a picture's coloured marks and doors are the start and the finish."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from PIL import Image

from mazeframe.kit import Ints

Spot = TypeVar("Spot")

LEAST_TINT, CLEAR_TINT = 0.12, 0.25


class Hue(IntEnum):
    """Colours, and an unmarked door, from the likeliest start to the likeliest finish."""

    GREEN = 0
    DOOR = 1
    BLUE = 2
    PURPLE = 3
    YELLOW = 4
    BLACK = 5
    RED = 6


HUE_STARTS = {
    0: Hue.RED,
    20: Hue.YELLOW,
    70: Hue.GREEN,
    170: Hue.BLUE,
    262: Hue.PURPLE,
    330: Hue.RED,
}
"""Where each begins on the colour wheel, in degrees."""


class Mark(NamedTuple, Generic[Spot]):
    """Something that may be an end."""

    hue: Hue
    spot: Spot


def hues_of(picture: Image.Image) -> Ints:
    """The `Hue` of each pixel."""
    degrees = np.arange(256) * 360 / 256
    table = np.array(list(HUE_STARTS.values()), np.uint8)[
        np.digitize(degrees, list(HUE_STARTS)) - 1
    ]
    return np.asarray(table[np.asarray(picture.convert("HSV").getchannel("H"))])


def has_green(picture: Image.Image) -> bool:
    """Whether any of the picture is clearly green."""
    is_colored = np.ptp(np.asarray(picture), axis=2) >= CLEAR_TINT * 255
    return bool((is_colored & (hues_of(picture) == Hue.GREEN)).any())


def possible_ends(
    marks: Sequence[Mark[Spot]], doors: Sequence[Spot], are_near: Callable[[Spot, Spot], bool]
) -> list[Mark[Spot]]:
    """The marks, and the doors that have none. If there are just two, the start comes first."""
    unmarked = [door for door in doors if not any(are_near(door, mark.spot) for mark in marks)]
    return sorted([*marks, *(Mark(Hue.DOOR, door) for door in unmarked)], key=lambda end: end.hue)
