"""Splitting text into runs, each of one script and one direction, which HarfBuzz can shape."""

import re
from itertools import accumulate, groupby
from typing import NamedTuple

from bidi import get_display
from fontTools.unicodedata import script

LEVEL_IN_REPORT = re.compile(r"^ +Level\(\s*(\d+)", re.MULTILINE)
"""An entry in the list of levels that python-bidi reports. The text's own line cannot match."""

# The script codes of characters that all scripts share.
COMMON, INHERITED = "Zyyy", "Zinh"


class Run(NamedTuple):
    """Some text in one script, that script's code, and its embedding level (UAX #9)."""

    text: str
    script: str
    level: int

    @property
    def direction(self) -> str:
        """Which way it is written: "ltr" or "rtl"."""
        return "rtl" if self.level % 2 else "ltr"


def split_into_runs(text: str) -> list[Run]:
    """The runs of a text, in the order in which they appear from left to right."""
    kinds = list(zip(_embedding_levels(text), _scripts(text), strict=True))
    runs = [
        Run("".join(text[index] for index in indices), code, level)
        for (level, code), indices in groupby(range(len(text)), key=lambda index: kinds[index])
    ]
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        runs = _reversed_at(level, runs)
    return runs


def _reversed_at(level: int, runs: list[Run]) -> list[Run]:
    """Reverse each stretch of runs that are at this level or deeper."""
    reordered: list[Run] = []
    for is_deep, group in groupby(runs, key=lambda run: run.level >= level):
        stretch = list(group)
        reordered += stretch[::-1] if is_deep else stretch
    return reordered


def _embedding_levels(text: str) -> list[int]:
    """Each character's level, which is odd where the text runs from right to left.

    python-bidi gives levels only in its `debug` report, which has one for each byte of UTF-8.
    """
    byte_levels = LEVEL_IN_REPORT.findall(get_display(text, debug=True))
    byte_ends = accumulate(len(character.encode()) for character in text)
    return [int(byte_levels[end - 1]) for end in byte_ends]


def _scripts(text: str) -> list[str]:
    """Each character's script. Spaces, digits and marks take that of the letter before them."""
    own = [None if code in (COMMON, INHERITED) else code for code in map(script, text)]
    current = next(filter(None, own), COMMON)
    scripts = []
    for code in own:
        current = code or current
        scripts.append(current)
    return scripts
