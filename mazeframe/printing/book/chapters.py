"""Dividing a book's mazes into chapters, by age, by time or by level."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mazeframe.pipeline.goals import Goal
from mazeframe.printing.layout.text import Text
from mazeframe.printing.puzzles import Puzzle, rounded_minutes
from mazeframe.printing.words import Words

MOST_CHAPTERS = 5
USUAL_LENGTH = 12


def chapters_of(goals: Sequence[Goal]) -> list[range]:
    """The mazes of each chapter. A book whose mazes do not get harder has no chapters.

    >>> chapters_of([Goal(age=4)] * 3 + [Goal(age=5)] * 2)
    [range(0, 3), range(3, 5)]
    """
    if goals[0] == goals[-1]:
        return []
    count = len(goals)
    _, starts = np.unique([goal.age or 0 for goal in goals], return_index=True)
    if len(starts) > 1:  # A chapter begins where an age does.
        parts = np.array_split(starts, min(len(starts), MOST_CHAPTERS))
    else:
        parts = np.array_split(np.arange(count), min(max(count // USUAL_LENGTH, 2), MOST_CHAPTERS))
    firsts = [int(part[0]) for part in parts]
    return [range(first, stop) for first, stop in pairwise([*firsts, count])]


def chapter_key(index: int, count: int) -> str:
    """The key of a chapter's name. However few there are, the last one has the last name."""
    return f"chapter_{MOST_CHAPTERS if index == count - 1 else index + 1}"


def span_in_words(puzzles: Sequence[Puzzle], words: Words) -> Text:
    """How hard a chapter is, from the figures that its pages show."""
    if len({puzzle.caption(words) for puzzle in puzzles}) == 1:
        return puzzles[0].caption(words)
    if puzzles[0].goal.is_for_a_child:
        key, values = "age_range", [float(puzzle.goal.age or 0) for puzzle in puzzles]
    elif puzzles[0].goal.is_tailored and not puzzles[0].goal.level:
        key, values = "minute_range", [rounded_minutes(each.shown_seconds) for each in puzzles]
    else:
        key, values = (
            "level_range",
            [round(puzzle.goal.level or puzzle.level) for puzzle in puzzles],
        )
    if min(values) == max(values):
        return puzzles[-1].caption(words)
    return words.text(key, first=words.number(min(values)), last=words.number(max(values)))
