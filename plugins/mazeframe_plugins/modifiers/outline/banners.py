"""Setting a text in fat, rounded letters, on as many lines as make them largest.

Lengths are in ems, with y downwards.
"""

from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

import numpy as np
import shapely

from mazeframe.kit import fonts, placed_glyphs, shaped_runs, tidied, unbreakable_pieces
from mazeframe.kit.areas import moved, placed_area

FATTENING, LEAST_FATTENING = 0.02, 0.005
"""Our own font grows by the first on every side. The finer details of others would clog."""

LETTER_SPACING = 0.07
LINE_GAP = 0.16
CURVE_ERROR = 0.0015

MOST_LINES = 4
WRAPPING_GAIN = 1.15
"""Each further line must make the letters this much larger."""


@lru_cache(maxsize=32)
def banner(text: str, font: str | None, aspect: float) -> Any:
    """The area of the letters, in centred lines that suit a frame of this aspect."""
    first_choice = fonts.Font(font) if font else fonts.BOLD
    words = unbreakable_pieces(tidied(text))
    lines, top = [], 0.0
    for line_text in _wrapped(words, [_width(word, first_choice) for word in words], aspect):
        line = _line(line_text.strip(), first_choice)
        if not line.is_empty:
            left, line_top, right, bottom = line.bounds
            lines.append(moved(line, 1, np.array([-(left + right) / 2, top - line_top])))
            top += bottom - line_top + LINE_GAP
    return shapely.union_all(lines).simplify(CURVE_ERROR)


def _wrapped(words: list[str], widths: list[float], aspect: float) -> list[str]:
    """The words in lines. There are few of them, so every way to break the lines is tried."""

    def letter_size(spans: list[tuple[int, int]]) -> float:
        width = max(sum(widths[first:stop]) for first, stop in spans)
        height = max(len(spans), width / aspect)
        return round(1 / height / WRAPPING_GAIN ** len(spans) - 1e-5 * width, 7)

    ways = (
        list(pairwise([0, *breaks, len(words)]))
        for break_count in range(MOST_LINES)
        for breaks in combinations(range(1, len(words)), break_count)
    )
    return ["".join(words[first:stop]) for first, stop in max(ways, key=letter_size)]


def _width(text: str, font: fonts.Font) -> float:
    return sum(run.width for run in shaped_runs(text, font, LETTER_SPACING))


def _line(text: str, font: fonts.Font) -> Any:
    parts = []
    for glyph in placed_glyphs(shaped_runs(text, font, LETTER_SPACING)):
        fattening = FATTENING if glyph.font == fonts.BOLD else LEAST_FATTENING
        parts.append(placed_area(glyph).buffer(fattening, quad_segs=4))
    return shapely.union_all(parts)
