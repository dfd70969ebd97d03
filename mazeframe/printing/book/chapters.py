"""Dividing a book's mazes into chapters, by age, by time or by level."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mazeframe.pipeline.goals import Goal
from mazeframe.printing.layout.text import Text
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words

MOST_CHAPTERS = 5
USUAL_LENGTH = 12
RANGE_KEYS = {"age": "age_range", "level": "level_range", "minutes": "minute_range"}


def chapters_of(goals: Sequence[Goal]) -> list[range]:
    """The mazes of each chapter. A book whose mazes do not get harder has no chapters.

    >>> chapters_of([Goal(age=4)] * 3 + [Goal(age=5)] * 2)
    [range(0, 3), range(3, 5)]
    """
    if len(set(goals)) == 1:
        return []
    count = len(goals)
    _, starts = np.unique(sorted(goal.age or 0 for goal in goals), return_index=True)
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
    easiest, hardest = puzzles[0].caption(words), puzzles[-1].caption(words)
    keys, values = zip(*(puzzle.rating for puzzle in puzzles), strict=True)
    if len(set(keys)) > 1 or keys[0] not in RANGE_KEYS:
        mixed = words.text("mixed_range", first=easiest.text, last=hardest.text)
        return hardest if easiest == hardest or not (easiest.text and hardest.text) else mixed
    if min(values) == max(values):
        return hardest
    first, last = words.number(min(values)), words.number(max(values))
    return words.text(RANGE_KEYS[keys[0]], first=first, last=last)
