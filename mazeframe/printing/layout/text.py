"""A line of text in a PDF, in any script and any font.

Latin, Greek and Cyrillic letters are written as real text in an embedded font, so that they can be
selected. Other scripts, and fonts that cannot be embedded, are drawn as their glyphs' outlines.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mazeframe.io.fonts import Font, embeddable, glyphs, harfbuzz_font
from mazeframe.io.typesetting import (
    ShapedRun,
    own_font,
    placed_glyphs,
    shaped_runs,
    tidied,
    unbreakable_pieces,
)

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

SELECTABLE_SCRIPTS = {"Latn", "Grek", "Cyrl", "Zyyy"}
"""The last code stands for a run of nothing but digits and punctuation."""

INVISIBLE = 3
"""The PDF format's rendering mode for text that can be selected but is not painted."""

SMALLEST_WRAPPED = 8


class Text(NamedTuple):
    """Some words, and the font to try first for them."""

    text: str
    font: Font


def typeset(text: str, our_font: Font, users_font: str | None) -> Text:
    """The text in the user's font, if any, at our font's weight. A missing letter is an error."""
    font = our_font if users_font is None else Font(users_font, our_font.weight)
    harfbuzz_font(font)  # Refuse a file that is not a font, even if the text is empty.
    words = Text(tidied(text), font)
    _runs(words)
    return words


def text_width(words: Text, size: float) -> float:
    """How wide a line is, in the unit of its size."""
    return size * sum(run.width for run, _ in _runs(words))


def wrapped(words: Text, size: float, width: float) -> list[Text]:
    """The text broken into lines no wider than this, where it can be."""
    lines: list[str] = []
    for word in unbreakable_pieces(words.text):
        if lines and text_width(Text((lines[-1] + word).strip(), words.font), size) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [Text(line.strip(), words.font) for line in lines]


def draw_text(
    canvas: "Canvas", words: Text, left: float, baseline: float, size: float, color: str
) -> None:
    """Write one line on a canvas."""
    canvas.setFillColor(color)
    for run, is_real_text in _runs(words):
        if is_real_text:
            _write_letters(canvas, run, left, baseline, size)
        else:
            _draw_outlines(canvas, run, left, baseline, size)
            if run.script in SELECTABLE_SCRIPTS:
                _write_invisibly(canvas, run, left, baseline, size)
        left += size * run.width


@lru_cache(maxsize=4096)
def _runs(words: Text) -> list[tuple[ShapedRun, bool]]:
    """Each run from left to right, and whether it can be written as real text."""
    runs = []
    for run in shaped_runs(*words):
        plain = _letter_for_letter(run)
        runs.append((plain or run, plain is not None))
    return runs


def _letter_for_letter(run: ShapedRun) -> ShapedRun | None:
    """The run with one ordinary glyph for each letter, which is all that reportlab can write."""
    if run.script not in SELECTABLE_SCRIPTS or run.direction == "rtl" or not embeddable(run.font):
        return None
    plain = glyphs(run.text, run.font, ligatures=False)
    ordinary_ids = [harfbuzz_font(run.font).get_nominal_glyph(ord(each)) for each in run.text]
    if [glyph.id for glyph in plain] == ordinary_ids:
        return run._replace(glyphs=plain)
    return None


def _origins(
    run: ShapedRun, left: float, baseline: float, size: float
) -> list[tuple[float, float]]:
    """Where each glyph stands on the page."""
    return [(left + size * glyph.x, baseline + size * glyph.y) for glyph in placed_glyphs([run])]


def _write_letters(
    canvas: "Canvas", run: ShapedRun, left: float, baseline: float, size: float
) -> None:
    """Place the letters one at a time, because reportlab knows nothing of kerning."""
    text = canvas.beginText()
    text.setFont(embeddable(run.font), size)
    for letter, origin in zip(run.text, _origins(run, left, baseline, size), strict=True):
        text.setTextOrigin(*origin)
        text.textOut(letter)
    canvas.drawText(text)


def _draw_outlines(
    canvas: "Canvas", run: ShapedRun, left: float, baseline: float, size: float
) -> None:
    from reportlab.pdfgen.canvas import FILL_NON_ZERO

    from mazeframe.drawing.glyphs import glyph_curves

    path = canvas.beginPath()
    for glyph, origin in zip(run.glyphs, _origins(run, left, baseline, size), strict=True):
        for curves in glyph_curves(run.font, glyph.id):
            on_page = curves * size + origin
            path.moveTo(*on_page[0, 0].tolist())
            for control_points in on_page[:, 1:].reshape(-1, 6).tolist():
                path.curveTo(*control_points)
            path.close()
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def _write_invisibly(
    canvas: "Canvas", run: ShapedRun, left: float, baseline: float, size: float
) -> None:
    """Lay the same words in our own font over their outlines, so that they can be selected."""
    font = embeddable(own_font(run.font.weight))
    natural_width = canvas.stringWidth(run.text, font, 1)
    text = canvas.beginText(left, baseline)
    text.setFont(font, size)
    text.setTextRenderMode(INVISIBLE)
    text.setHorizScale(100 * run.width / natural_width if natural_width else 100)
    text.textOut(run.text)
    canvas.saveState()
    canvas.drawText(text)
    canvas.restoreState()


def wrapped_within(
    words: Text, size: float, width: float, height: float
) -> tuple[float, list[Text]]:
    """A size and the lines at it. The type shrinks, as far as is legible, until they fit."""
    while len(lines := wrapped(words, size, width)) * size > height and size > SMALLEST_WRAPPED:
        size = max(0.95 * size, SMALLEST_WRAPPED)
    return size, lines
