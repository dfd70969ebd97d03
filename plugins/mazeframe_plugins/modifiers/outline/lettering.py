"""A line of bold letters, as an area for a maze to fill. Lengths are in ems."""

from typing import Any

from mazeframe import OptionError
from mazeframe.kit import fonts, limits
from mazeframe.kit.areas import text_area, without_specks

LETTER_SPACING = 0.13
"""The space added between letters of the built-in fonts, which leaves room for corridors."""

FATTENING = 0.012
"""Letters are made bolder by this much on every side."""

CURVE_ERROR = 0.004
"""How far an outline may move so that it has fewer corners."""


def lettering_area(text: str, font: str | None) -> Any:
    """The area of the letters. A user's font keeps its own spacing, as its letters may join."""
    limits.TEXT_LETTERS.check(len(text))
    if font:
        ink = text_area(text, fonts.Font(font))
    else:
        ink = text_area(text, fonts.BLACK, LETTER_SPACING)
    if ink.is_empty:
        raise OptionError("`text` is empty", advice=["give it a word or a name"])
    return without_specks(ink.buffer(FATTENING)).simplify(CURVE_ERROR)
