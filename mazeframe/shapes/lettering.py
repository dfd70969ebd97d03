"""Text as a mask, the same on every machine.

Pillow's own text layout depends on which libraries the system has. So HarfBuzz places the
glyphs, and Pillow only draws them, one at a time.
"""

from itertools import groupby

import numpy as np
from PIL import Image, ImageDraw

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import OptionError
from mazeframe.io import fonts
from mazeframe.io.typesetting import ShapedRun, letters_of, shaped_runs, tidied

LETTER_SPACING = 0.13 * fonts.EM
"""The space added between letters of the built-in fonts, which leaves room for corridors."""

JOINED_SCRIPTS = {"Arab", "Beng", "Deva", "Guru"}
"""Scripts whose letters touch each other, so that no space may be added between them."""

STROKE_WIDTH = 3
"""Letters are made bolder by this many pixels on every side."""

MARGIN = fonts.EM
"""Blank pixels round the text while it is drawn, so that no accent or tail is cut off."""


def lettering_mask(text: str, font: str | None) -> Bools:
    """The text in bold letters, as an array that is true where there is ink."""
    limits.TEXT_LETTERS.check(len(text))
    first_choice = fonts.Font(font) if font else fonts.BLACK

    placed = []
    pen = float(MARGIN)
    baseline = MARGIN + fonts.drawable(first_choice).getmetrics()[0]
    for run in shaped_runs(tidied(text), first_choice):
        for piece in [run.glyphs] if font else spaced_pieces(run):
            for glyph in piece:
                position = pen + glyph.x_offset, baseline - glyph.y_offset
                placed.append((position, glyph.character, fonts.drawable(run.font)))
                pen += glyph.advance
            pen += 0 if font else LETTER_SPACING

    image = Image.new("L", (int(pen) + MARGIN, fonts.EM + 2 * MARGIN))
    draw = ImageDraw.Draw(image)
    for position, character, drawable in placed:
        draw.text(position, character, 255, drawable, anchor="ls", stroke_width=STROKE_WIDTH)
    inked_box = image.getbbox()
    if not inked_box:
        raise OptionError("`text` is empty", advice=["give it a word or a name"])
    return np.asarray(image.crop(inked_box)) >= 128


def spaced_pieces(run: ShapedRun) -> list[list[fonts.Glyph]]:
    """A run's glyphs, in groups that may have space between them."""
    if run.font == fonts.BLACK:  # Shaped one at a time, the letters have no kerning or ligatures.
        return [fonts.glyphs(letter, run.font) for letter in letters_of(run.text)]
    if run.script in JOINED_SCRIPTS:
        return [run.glyphs]
    return [list(cluster) for _, cluster in groupby(run.glyphs, lambda glyph: glyph.cluster)]
