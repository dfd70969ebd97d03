"""Splitting text into runs, each of one script and one direction, which HarfBuzz can shape.

This is the part of Unicode's bidirectional algorithm (UAX #9) that a name or a short phrase
needs. It leaves out explicit embeddings, and brackets within brackets.
"""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from fontTools.unicodedata import script

# Unicode's bidirectional classes.
LETTER_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
DIGITS = ("EN", "AN")
NUMBER_SEPARATORS = ("CS", "ES")
MARKS_AND_JOINERS = ("NSM", "BN")

BRACKET_PAIR = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")

# Embedding levels.
LTR, RTL, LTR_WITHIN_RTL = 0, 1, 2

# The script codes of characters that all scripts share.
COMMON, INHERITED = "Zyyy", "Zinh"


class Run(NamedTuple):
    """Some text in one script, that script's code, and its embedding level."""

    text: str
    script: str
    level: int

    @property
    def direction(self) -> str:
        """Which way it is written: "ltr" or "rtl"."""
        return "rtl" if self.level == RTL else "ltr"


def split_into_runs(text: str) -> list[Run]:
    """The runs of a text, in the order in which they appear from left to right."""
    kinds = list(zip(_embedding_levels(text), _scripts(text), strict=True))
    runs = [
        Run("".join(text[index] for index in indices), code, level)
        for (level, code), indices in groupby(range(len(text)), key=lambda index: kinds[index])
    ]
    return _reversed_at(RTL, _reversed_at(LTR_WITHIN_RTL, runs))


def _reversed_at(level: int, runs: list[Run]) -> list[Run]:
    """Reverse each stretch of runs that are at this level or deeper."""
    reordered: list[Run] = []
    for is_deep, group in groupby(runs, key=lambda run: run.level >= level):
        stretch = list(group)
        reordered += stretch[::-1] if is_deep else stretch
    return reordered


def _embedding_levels(text: str) -> list[int]:
    classes = [unicodedata.bidirectional(character) for character in text]
    is_digit = [name in DIGITS for name in classes]
    own = [LETTER_DIRECTIONS.get(name) for name in classes]
    base_direction = next(filter(None, own), "ltr")

    # A digit belongs with the letter before it. A space or a punctuation mark takes the
    # direction of the text on both sides if they agree, and otherwise the base direction.
    before = _filled_forwards(own, base_direction)
    known = [before[index] if is_digit[index] else own[index] for index in range(len(text))]

    # Two brackets take one direction: the base direction, unless the text within them and the
    # text before them both go the other way.
    for pair in BRACKET_PAIR.finditer(text):
        opening, closing = pair.start(), pair.end() - 1
        if within := set(filter(None, known[opening:closing])):
            direction = base_direction if base_direction in within else before[opening]
            known[opening] = known[closing] = direction
    before = _filled_forwards(known, base_direction)
    after = _filled_forwards(known[::-1], base_direction)[::-1]

    levels: list[int] = []
    for index, name in enumerate(classes):
        direction = before[index] if before[index] == after[index] else base_direction
        between_digits = 0 < index < len(text) - 1 and is_digit[index - 1] and is_digit[index + 1]
        is_inside_number = name in NUMBER_SEPARATORS and between_digits
        if levels and (name in MARKS_AND_JOINERS or is_inside_number):
            levels.append(levels[-1])
        elif direction == "rtl":
            levels.append(LTR_WITHIN_RTL if is_digit[index] else RTL)
        else:
            levels.append(LTR_WITHIN_RTL if base_direction == "rtl" else LTR)
    return levels


def _scripts(text: str) -> list[str]:
    """Each character's script. Spaces, digits and marks take that of the letter before them."""
    own = [None if code in (COMMON, INHERITED) else code for code in map(script, text)]
    return _filled_forwards(own, next(filter(None, own), COMMON))


def _filled_forwards(values: list[str | None], first: str) -> list[str]:
    """The values with each None replaced by the value before it, or at the start by `first`."""
    filled = [first]
    for value in values:
        filled.append(value or filled[-1])
    return filled[1:]
