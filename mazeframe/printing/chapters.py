"""Dividing a book's mazes into chapters, by age, by time or by level."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mazeframe.printing.layout.text import Text
from mazeframe.printing.purpose import Purpose
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words

MOST_CHAPTERS = 5
USUAL_LENGTH = 12


def chapters_of(purposes: Sequence[Purpose]) -> list[range]:
    """The mazes of each chapter. A book whose mazes do not get harder has no chapters.

    >>> chapters_of([Purpose(age=4)] * 3 + [Purpose(age=5)] * 2)
    [range(0, 3), range(3, 5)]
    """
    if purposes[0] == purposes[-1]:
        return []
    count = len(purposes)
    _, starts = np.unique([purpose.age or 0 for purpose in purposes], return_index=True)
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
    if puzzles[0].purpose.is_for_a_child:
        key, values = "age_range", [float(puzzle.purpose.age or 0) for puzzle in puzzles]
    elif puzzles[0].purpose.is_tailored:
        key, values = "minute_range", [max(round(each.seconds / 30), 1) / 2 for each in puzzles]
    else:
        key, values = "level_range", [round(puzzle.level) for puzzle in puzzles]
    if min(values) == max(values):
        return puzzles[-1].caption(words)
    return words.text(key, first=words.number(min(values)), last=words.number(max(values)))
