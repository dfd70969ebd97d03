"""The fonts that we print with, and which letters they have."""

import io
import unicodedata
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import read_bytes

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

REGULAR, BOLD, BLACK = "Regular", "Bold", "Black"
"""The weights of the built-in font. Any other name for a font is the path of its file."""

EM = 256
"""The font size, in pixels, at which text is shaped and drawn."""

SUBPIXELS = 64
"""HarfBuzz measures in whole numbers, so we have it count 64ths of a pixel."""

MISSING_GLYPH = 0
"""The id of the glyph that a font shows for a letter that it lacks."""

FIRST_GLYPH_CODE = 0x100000
"""Pillow draws characters, not glyphs. So glyph n is given this private-use code point plus n."""


class Glyph(NamedTuple):
    """A glyph's id in its font, its offset from the pen (y is up), and how far it moves the pen."""

    id: int
    x_offset: float
    y_offset: float
    advance: float

    @property
    def character(self) -> str:
        """The character that draws this glyph in a `drawable` font."""
        return chr(FIRST_GLYPH_CODE + self.id)


def font_file(font: str) -> io.BytesIO:
    """A font's bytes."""
    if font in (REGULAR, BOLD, BLACK):
        built_in = files("font_source_sans_pro") / "files" / f"SourceSansPro-{font}.ttf"
        return io.BytesIO(built_in.read_bytes())
    return io.BytesIO(read_bytes(font, limits.SHAPE_BYTES))


def printable(text: str, font: str, *, shaped: bool = False) -> str:
    """The text with its accents composed and its spaces plain. A missing letter is an error.

    Text in a PDF needs a glyph for each letter. Text that is `shaped` by `glyphs` may also have
    letters that are built from a base and an accent.
    """
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = " ".join(unicodedata.normalize("NFC", visible).split())
    for letter in text.replace(" ", ""):
        if not _has_letter(font, letter, shaped):
            raise OptionError(
                f"the font cannot print {letter!r} (U+{ord(letter):04X})",
                advice=["set `font` to a .ttf file that has this letter"],
            )
    return text


def glyphs(text: str, font: str, direction: str | None = None) -> list[Glyph]:
    """The glyphs, from left to right, for text in one script and one direction ("ltr" or "rtl").

    HarfBuzz chooses and places them, with the font's kerning, ligatures and joined forms.
    """
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.language = "und"  # Undetermined. The default would come from the machine's locale.
    if direction:
        buffer.direction = direction
    buffer.guess_segment_properties()
    uharfbuzz.shape(harfbuzz_font(font), buffer)
    return [
        Glyph(
            id=info.codepoint,
            x_offset=position.x_offset / SUBPIXELS,
            y_offset=position.y_offset / SUBPIXELS,
            advance=position.x_advance / SUBPIXELS,
        )
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
    ]


@cache
def drawable(font: str) -> "FreeTypeFont":
    """A font in which Pillow can draw any `Glyph.character`, at `EM` pixels."""
    from PIL import ImageFont

    file = io.BytesIO(_with_glyph_codes(font))
    try:
        return ImageFont.truetype(file, EM, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise _not_a_font(font) from error


@cache
def embeddable(font: str) -> str:
    """Register a font with reportlab, and return the name that it has there."""
    import hashlib

    from reportlab.pdfbase import pdfmetrics, ttfonts

    file = font_file(font)
    name = hashlib.sha256(file.getvalue()).hexdigest()[:12]
    try:
        pdfmetrics.registerFont(ttfonts.TTFont(name, file))
    except Exception as error:  # reportlab raises errors of many kinds for a damaged font.
        raise FileError(
            f"cannot embed {font} ({error})", advice=["set `font` to a .ttf file"]
        ) from error
    return name


@cache
def _has_letter(font: str, letter: str, shaped: bool) -> bool:
    is_control_or_surrogate = unicodedata.category(letter) in ("Cc", "Cs")
    if is_control_or_surrogate:
        return False
    if shaped:
        return all(glyph.id != MISSING_GLYPH for glyph in glyphs(letter, font))
    return harfbuzz_font(font).get_nominal_glyph(ord(letter)) is not None


@cache
def harfbuzz_font(font: str) -> Any:
    """A font for HarfBuzz, which measures in `EM * SUBPIXELS` units to the em."""
    import uharfbuzz

    face = uharfbuzz.Face(font_file(font).getvalue())
    if not face.glyph_count:  # The file is compressed (WOFF), or it is not a font.
        face = uharfbuzz.Face(_with_glyph_codes(font))
    scaled = uharfbuzz.Font(face)
    scaled.scale = (EM * SUBPIXELS, EM * SUBPIXELS)
    return scaled


@cache
def _with_glyph_codes(font: str) -> bytes:
    """An uncompressed copy of a font, whose character map also has a code point for every glyph."""
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    original, copy = font_file(font), io.BytesIO()
    try:
        tables = TTFont(original, fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
        glyph_codes = dict(enumerate(tables.getGlyphOrder(), FIRST_GLYPH_CODE))
        # Format 12, for platform 3 and encoding 10, is OpenType's map for the whole of Unicode.
        unicode_map = CmapSubtable.newSubtable(12)
        unicode_map.platformID, unicode_map.platEncID, unicode_map.language = 3, 10, 0
        unicode_map.cmap = (tables.getBestCmap() or {}) | glyph_codes
        tables["cmap"].tables = [unicode_map]
        tables.flavor = None
        tables.save(copy)
    except Exception as error:  # fontTools raises errors of many kinds for a damaged font.
        raise _not_a_font(font) from error
    return copy.getvalue()


def _not_a_font(font: str) -> FileError:
    return FileError(f"{font} is not a font", advice=["set `font` to a .ttf file"])
