"""What one maze of a sheet or a book is for."""

from dataclasses import dataclass

import numpy as np

from mazeframe import limits
from mazeframe.analysis.ages import ADULT
from mazeframe.printing.layout.text import Text
from mazeframe.printing.words import DEFAULT_WORDS, Words


@dataclass(frozen=True)
class Purpose:
    """A level of difficulty; or an age, a time in minutes, or both; or nothing in particular."""

    level: float | None = None
    age: int | None = None
    minutes: float | None = None

    @property
    def is_tailored(self) -> bool:
        """Whether the maze is made for a person, and not for a level."""
        return bool(self.age or self.minutes)

    @property
    def is_for_a_child(self) -> bool:
        """Whether it has an age below an adult's."""
        return bool(self.age and self.age < ADULT)


def time_in_words(seconds: float, words: Words = DEFAULT_WORDS) -> Text:
    """A time, rounded as far as an estimate deserves.

    >>> [time_in_words(seconds).text for seconds in (31, 62, 147)]
    ['About 30 seconds', 'About 1 minute', 'About 2.5 minutes']
    """
    if seconds < 55:
        return words.text("seconds", seconds=5 * round(seconds / 5))
    minutes = round(seconds / 30) / 2 if seconds < 300 else round(seconds / 60)
    return words.text("minute" if minutes == 1 else "minutes", minutes=words.number(minutes))


NO_PURPOSE = Purpose()


def rising_purposes(
    count: int,
    levels: tuple[float, float] | None = None,
    ages: tuple[int, int] | None = None,
    minutes: tuple[float, float] | None = None,
) -> list[Purpose]:
    """So many purposes that go evenly through each range that there is.

    >>> [purpose.age for purpose in rising_purposes(6, ages=(5, 7))]
    [5, 5, 6, 6, 7, 7]
    """
    limits.PRINTED_MAZES.check(count)

    def evenly(bounds: tuple[float, float] | None) -> list[float] | list[None]:
        return np.linspace(*bounds, count).round(3).tolist() if bounds else [None] * count

    # Going almost half a year past each end gives the first and last ages their full share.
    years = evenly(ages and (ages[0] - 0.49, ages[1] + 0.49))
    whole_years = [None if year is None else round(year) for year in years]
    return list(map(Purpose, evenly(levels), whole_years, evenly(minutes)))
