"""What each maze of a sheet or a book is for."""

from dataclasses import replace

import numpy as np

from mazeframe import limits
from mazeframe.pipeline.goals import Goal

ALMOST_HALF_A_YEAR = 0.49
"""Going this far past each end of a range gives the first and last ages their full share."""


def rising_goals(
    count: int,
    shared: Goal,
    levels: tuple[float, float] | None = None,
    ages: tuple[int, int] | None = None,
    minutes: tuple[float, float] | None = None,
) -> list[Goal]:
    """So many goals that go evenly through each range that there is.

    >>> [goal.age for goal in rising_goals(6, Goal(), ages=(5, 7))]
    [5, 5, 6, 6, 7, 7]
    """
    limits.PRINTED_MAZES.check(count)

    def evenly(bounds: tuple[float, float] | None) -> list[float] | list[None]:
        return np.linspace(*bounds, count).round(3).tolist() if bounds else [None] * count

    years = evenly(ages and (ages[0] - ALMOST_HALF_A_YEAR, ages[1] + ALMOST_HALF_A_YEAR))
    return [
        replace(shared, level=level, age=None if year is None else round(year), minutes=time)
        for level, year, time in zip(evenly(levels), years, evenly(minutes), strict=True)
    ]
