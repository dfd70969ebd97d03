"""Text as a mask, the same on every machine.

Pillow's own text layout depends on which libraries the system has. So HarfBuzz places the
glyphs, and Pillow only draws them, one at a time.
"""

import unicodedata

import numpy as np
from PIL import Image, ImageDraw

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import OptionError
from mazeframe.io import fonts
from mazeframe.shapes.text_runs import split_into_runs

LETTER_SPACING = 0.13 * fonts.EM
"""The space added between letters of the built-in font, which leaves room for corridors."""

STROKE_WIDTH = 3
"""Letters are made bolder by this many pixels on every side."""

MARGIN = fonts.EM
"""Blank pixels round the text while it is drawn, so that no accent or tail is cut off."""


def lettering_mask(text: str, font: str | None) -> Bools:
    """The text in bold letters, as an array that is true where there is ink."""
    limits.TEXT_LETTERS.check(len(text))
    font_name = font or fonts.BLACK
    text = fonts.printable(text, font_name, shaped=True)
    # The user's font may be for a script whose letters join, so its text stays in one piece.
    pieces = [text] if font else _letters(text)

    placed = []
    pen = float(MARGIN)
    for piece in pieces:
        for run in split_into_runs(piece):
            for glyph in fonts.glyphs(run.text, font_name, run.direction):
                position = pen + glyph.x_offset, MARGIN - glyph.y_offset
                placed.append((position, glyph.character))
                pen += glyph.advance
        pen += LETTER_SPACING

    image = Image.new("L", (int(pen) + MARGIN, fonts.EM + 2 * MARGIN))
    draw = ImageDraw.Draw(image)
    for position, character in placed:
        draw.text(position, character, 255, fonts.drawable(font_name), stroke_width=STROKE_WIDTH)
    inked_box = image.getbbox()
    if not inked_box:
        raise OptionError("`text` is empty", advice=["give it a word or a name"])
    return np.asarray(image.crop(inked_box)) >= 128


def _letters(text: str) -> list[str]:
    """Each letter of the text, together with any combining accents that follow it."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
