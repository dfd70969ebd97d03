"""The fonts that we print with, and what they can print."""

import io
import unicodedata
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import read_bytes

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

REGULAR, BOLD, BLACK = "Regular", "Bold", "Black"
"""Weights of our own font. Any other name for a font is the path of its file."""

EM = 256


def font_file(font: str) -> io.BytesIO:
    """A font's bytes."""
    if font in (REGULAR, BOLD, BLACK):
        ours = files("font_source_sans_pro") / "files" / f"SourceSansPro-{font}.ttf"
        return io.BytesIO(ours.read_bytes())
    return io.BytesIO(read_bytes(font, limits.SHAPE_BYTES))


@cache
def drawable(font: str) -> "FreeTypeFont":
    """A font for Pillow, at `EM` pixels."""
    from PIL import ImageFont

    try:
        return ImageFont.truetype(font_file(font), EM)
    except OSError as error:
        raise FileError(f"{font} is not a font; --font takes a .ttf file") from error


@cache
def embeddable(font: str) -> str:
    """The name by which reportlab knows a font."""
    import hashlib

    from reportlab.pdfbase import pdfmetrics, ttfonts

    file = font_file(font)
    name = hashlib.sha256(file.getvalue()).hexdigest()[:12]
    try:
        pdfmetrics.registerFont(ttfonts.TTFont(name, file))
    except Exception as error:  # reportlab meets a damaged font with errors of many kinds.
        raise FileError(f"cannot embed {font}; --font takes a .ttf file ({error})") from error
    return name


def printable(text: str, font: str) -> str:
    """The text with its accents composed and its spaces plain, if the font has every letter."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = " ".join(unicodedata.normalize("NFC", visible).split())
    for letter in text.replace(" ", ""):
        if unicodedata.category(letter) in ("Cc", "Cs") or _ink(font, letter) == _ink(
            font, "\uffff"
        ):
            raise OptionError(
                f"the font cannot print {letter!r} (U+{ord(letter):04X}); "
                "give --font a .ttf file that has it"
            )
    return text


@cache
def _ink(font: str, letter: str) -> bytes:
    """What a letter looks like. All those that a font lacks look the same."""
    return bytes(drawable(font).getmask(letter))
