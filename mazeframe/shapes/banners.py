"""Setting a text in fat, rounded letters, on as many lines as make them largest.

Lengths are in ems, with y downwards.
"""

import re
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

import numpy as np
import shapely

from mazeframe.drawing.glyphs import glyph_area, moved
from mazeframe.io import fonts
from mazeframe.io.typesetting import shaped_runs, tidied
from mazeframe.shapes.lettering import spaced_pieces

FATTENING, LEAST_FATTENING = 0.02, 0.005
"""Our own font grows by the first on every side. The finer details of others would clog."""

LETTER_SPACING = 0.07
LINE_GAP = 0.16
CURVE_ERROR = 0.0015

MOST_LINES = 4
WRAPPING_GAIN = 1.15
"""Each further line must make the letters this much larger."""

LINE_BREAK = re.compile(r"(?<=[ \-\u2010])(?=[^ \-\u2010])")
"""A line may end after a space or a hyphen. A word is never divided."""


@lru_cache(maxsize=32)
def banner(text: str, font: str | None, aspect: float) -> Any:
    """The area of the letters, in centred lines that suit a frame of this aspect."""
    first_choice = fonts.Font(font) if font else fonts.BOLD
    words = LINE_BREAK.split(tidied(text))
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
    glyphs = [glyph for run in shaped_runs(text, font) for glyph in run.glyphs]
    return sum(glyph.advance / fonts.EM + LETTER_SPACING for glyph in glyphs)


def _line(text: str, font: fonts.Font) -> Any:
    parts, pen = [], 0.0
    for run in shaped_runs(text, font):
        fattening = FATTENING if run.font == fonts.BOLD else LEAST_FATTENING
        for piece in spaced_pieces(run):
            for glyph in piece:
                offset = np.array([pen + glyph.x_offset / fonts.EM, -glyph.y_offset / fonts.EM])
                ink = glyph_area(run.font, glyph.id).buffer(fattening, quad_segs=4)
                parts.append(moved(ink, 1, offset))
                pen += glyph.advance / fonts.EM
            pen += LETTER_SPACING
    return shapely.union_all(parts)
