"""The scale of difficulty: level 1 is 15 moves of effort, and each level is 1.7 times the last."""

import math
import re
from typing import TypeAlias

from mazeframe.analysis.seconds import SECONDS_TO_BEGIN
from mazeframe.errors import OptionError, unknown
from mazeframe.registry.options import require_float

Level: TypeAlias = float | str

LOWEST, HIGHEST = 1, 10
NAMES = {"easy": 3, "medium": 5, "hard": 7, "expert": 9}
TOLERANCE = 0.25
"""A maze may be this far from the level that was asked for."""

EFFORT_AT_LEVEL_1 = 15
GROWTH_PER_LEVEL = 1.7
ROUTE_SECONDS_AT_LEVEL_1, TIME_PER_LEVEL = 3.19, 1.53

RANGE_SIGN = re.compile(r"\.\.|(?<=\w) ?(?:[-\u2013\u2014]|to\b) ?", re.IGNORECASE)
"""What people write between two bounds: 5..7, 5-7 with any dash, or 5 to 7."""


def effort_at(level: float) -> float:
    """The effort that a level stands for."""
    return EFFORT_AT_LEVEL_1 * math.pow(GROWTH_PER_LEVEL, level - 1)


def seconds_at(level: float) -> float:
    """How long the route of a level should take.

    >>> [round(seconds_at(level)) for level in (1, 5, 10)]
    [6, 21, 150]
    """
    return SECONDS_TO_BEGIN + ROUTE_SECONDS_AT_LEVEL_1 * math.pow(TIME_PER_LEVEL, level - 1)


def level_of(effort: float) -> float:
    """The level of an effort, clamped to the scale."""
    level = 1 + math.log(max(effort, 1) / EFFORT_AT_LEVEL_1, GROWTH_PER_LEVEL)
    return min(max(level, LOWEST), HIGHEST)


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
    """The first and last level of a range such as `easy..hard`, of a pair, or of a single level."""
    bounds = levels if isinstance(levels, tuple | list) else RANGE_SIGN.split(str(levels), 1)
    return parse_level(bounds[0]), parse_level(bounds[-1])


def rooms_for(level: float) -> int:
    """How many rooms a random maze needs to be near a level, before it is reshaped."""
    # A high level gets a smaller maze, so that it fits a page. Reshaping adds the missing effort.
    effort = effort_at(level) * (1.15 - 0.07 * level)
    # A random square maze takes about a * side**2 + b * side moves. Solve that for the side.
    a, b = 0.26, 2.3
    side = (math.sqrt(b**2 + 4 * a * effort) - b) / (2 * a)
    return round(side**2)
