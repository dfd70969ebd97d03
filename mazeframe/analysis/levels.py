"""The scale of difficulty: level 1 is 15 moves of effort, and each level is 1.7 times the last."""

import math
from typing import TypeAlias

from mazeframe.errors import OptionError, unknown
from mazeframe.registry.options import require_float

Level: TypeAlias = float | str

LOWEST, HIGHEST = 1, 10
NAMES = {"easy": 3, "medium": 5, "hard": 7, "expert": 9}
TOLERANCE = 0.25


def effort_at(level: float) -> float:
    """The effort that a level stands for."""
    return 15 * math.pow(1.7, level - 1)


def level_of(effort: float) -> float:
    """The level of an effort, held to the ends of the scale."""
    return min(max(1 + math.log(max(effort, 1) / 15, 1.7), LOWEST), HIGHEST)


def parse_level(level: Level) -> float:
    """A level, from its number or its name."""
    word = str(level).strip().lower()
    if word in NAMES:
        return NAMES[word]
    if ".." in word:
        raise OptionError("`difficulty` takes one level here; a range is for a sheet or a book")
    if word.isalpha():
        raise unknown("difficulty", level, NAMES, f"give 1 to 10, or {', '.join(NAMES)}")
    return require_float("difficulty", level, LOWEST, HIGHEST)


def parse_range(levels: Level | tuple[Level, Level]) -> tuple[float, float]:
    """The first and last level in `easy..hard`, in a pair, or in one level alone."""
    ends = levels if isinstance(levels, tuple | list) else str(levels).split("..", 1)
    return parse_level(ends[0]), parse_level(ends[-1])


def rooms_for(level: float) -> int:
    """A size of maze that is near a level before it is reshaped.

    A random maze of n rooms takes about 2.3 sqrt(n) + 0.26 n moves. The higher levels get fewer
    rooms than that asks for, so that they still fit a page, and are made up in false trails.
    """
    effort = effort_at(level) * (1.1 - 0.05 * level)
    side = (math.sqrt(2.3**2 + 4 * 0.26 * effort) - 2.3) / (2 * 0.26)
    return round(side**2)
