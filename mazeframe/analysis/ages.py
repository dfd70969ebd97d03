"""What suits each age, and how ages and times are written.

The table is an editorial choice, made by measuring printed pages. No study stands behind it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazeframe.analysis.levels import RANGE_SIGN
from mazeframe.errors import OptionError
from mazeframe.registry.options import require_float

YOUNGEST, ADULT, OLDEST = 3, 18, 120
FEWEST_MINUTES, MOST_MINUTES = 0.1, 60


class AgeBand(NamedTuple):
    """The clear gap of the narrowest door and the weight of the walls, as printed.

    `moves` is the lengths that the route may have. A band with none goes by the time.
    """

    ages: range
    door_mm: float
    wall_mm: float
    moves: range | None


BANDS = (
    AgeBand(ages=range(3, 5), door_mm=14, wall_mm=2, moves=range(8, 19)),
    AgeBand(ages=range(5, 7), door_mm=10, wall_mm=1.6, moves=range(15, 41)),
    AgeBand(ages=range(7, 9), door_mm=6, wall_mm=1.2, moves=range(35, 91)),
    AgeBand(ages=range(9, 12), door_mm=4, wall_mm=0.8, moves=range(80, 221)),
    AgeBand(ages=range(12, ADULT + 1), door_mm=2.5, wall_mm=0.4, moves=None),
)

CROWDED_SHARE, CROWDED_SHARE_PER_YEAR = 0.36, 0.07
"""The share of the rooms on the route, when a page holds fewer of them than an age would like."""

AMPLE_ROOMS = 1000
"""Enough for any child's route."""

ADULT_MINUTES = 4.5
MINUTES_PER_YEAR = 0.5


def band_of(age: int) -> AgeBand:
    """The row of the table for an age."""
    return next(band for band in BANDS if age in band.ages)


def moves_at(age: int) -> range | None:
    """The lengths of route for a child. The years of a band share out its range, in order.

    >>> moves_at(5), moves_at(6), moves_at(12)
    (range(15, 28), range(28, 41), None)
    """
    ages, _, _, moves = band_of(age)
    if moves is None:
        return None
    year = ages.index(age)
    return moves[len(moves) * year // len(ages) : len(moves) * (year + 1) // len(ages)]


def moves_among(age: int, rooms: float) -> int:
    """The length to aim for, for a child: the middle of the year's range if the rooms allow it.

    With fewer rooms it falls within the band, and an older child still gets the longer route.

    >>> [moves_among(age, rooms) for rooms in (200, 50) for age in (5, 6)]
    [21, 34, 18, 22]
    """
    band, own_moves = band_of(age), moves_at(age)
    if not (band.moves and own_moves):
        raise ValueError(f"the route for age {age} goes by the time")
    year = band.ages.index(age)
    most = (CROWDED_SHARE + CROWDED_SHARE_PER_YEAR * year) * rooms
    fewest = band.moves[1] + 2 * year
    return max(min(own_moves[len(own_moves) // 2], round(most)), fewest)


def usual_wall(age: int | None) -> str:
    """The thickness of the walls for an age. With no age it is empty, and the look decides."""
    return f"{band_of(age).wall_mm:g}mm" if age else ""


def usual_minutes(age: int) -> float:
    """The time for an age whose band has no range of moves.

    >>> usual_minutes(12), usual_minutes(ADULT)
    (1.5, 4.5)
    """
    return ADULT_MINUTES - MINUTES_PER_YEAR * (ADULT - age)


def age_as_text(age: int) -> str:
    """An age as the user would write it."""
    return "adult" if age == ADULT else str(age)


def parse_age(age: int | str) -> int:
    """An age in whole years. Every adult counts as `ADULT`."""
    word = _single(age, "age")
    if word == "adult":
        return ADULT
    years = word.removesuffix(".0")  # A spreadsheet gives whole numbers in this way.
    if not (years.isdecimal() and len(years) <= 3 and YOUNGEST <= int(years) <= OLDEST):
        raise OptionError(
            f"`age` must be a whole number of years from {YOUNGEST}, or adult; not {age!r:.40}"
        )
    return min(int(years), ADULT)


def parse_minutes(minutes: float | str) -> float:
    """A time in minutes."""
    return require_float("minutes", _single(minutes, "minutes"), FEWEST_MINUTES, MOST_MINUTES)


def parse_ages(ages: Any) -> tuple[int, int]:
    """The first and last age of a range such as `5..8`, of a pair, or of a single age."""
    return _rising_range(ages, "age", parse_age)


def parse_times(minutes: Any) -> tuple[float, float]:
    """The same for minutes."""
    return _rising_range(minutes, "minutes", parse_minutes)


def _single(value: object, keyword: str) -> str:
    word = str(value).strip().lower()
    if ".." in word or isinstance(value, tuple | list):
        raise OptionError(f"`{keyword}` takes one value here; a range is for a sheet or a book")
    return word


def _rising_range(value: Any, keyword: str, parse: Callable[[Any], Any]) -> tuple[Any, Any]:
    is_pair = isinstance(value, tuple | list) and len(value) == 2
    bounds = value if is_pair else RANGE_SIGN.split(str(value), 1)
    if not all(str(bound).strip() for bound in bounds):
        bounds = [value]
    first, last = parse(bounds[0]), parse(bounds[-1])
    if first > last:
        rising = f"{bounds[-1]}..{bounds[0]}"
        raise OptionError(f"`{keyword}` must rise", advice=[f"use `{keyword}={rising!r}`"])
    return first, last
