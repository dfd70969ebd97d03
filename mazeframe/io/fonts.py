"""Font files, opened for HarfBuzz, for Pillow and for reportlab."""

import io
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import read_bytes

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


class Font(NamedTuple):
    """A font file, which lies in a Python `package` or else is the user's own.

    A variable font is set to `weight`, unless its default is bolder. `number` picks one font from
    a collection.
    """

    file: str
    weight: int = 400
    package: str | None = None
    number: int = 0


REGULAR = Font("files/SourceSansPro-Regular.ttf", 400, "font_source_sans_pro")
BOLD = Font("files/SourceSansPro-Bold.ttf", 700, "font_source_sans_pro")
BLACK = Font("files/SourceSansPro-Black.ttf", 900, "font_source_sans_pro")

EM = 256
"""The font size, in pixels, at which text is shaped and drawn."""

SUBPIXELS = 64
"""HarfBuzz measures in whole numbers, so we have it count 64ths of a pixel."""

MISSING_GLYPH = 0
"""The id of the glyph that a font shows for a letter that it lacks."""

FIRST_GLYPH_CODE = 0x100000
"""Pillow draws characters, not glyphs. So glyph n is given this private-use code point plus n."""


class Glyph(NamedTuple):
    """A glyph's id in its font, its offset from the pen (y is up), and how far it moves the pen.

    Glyphs that belong together, such as a letter and its accent, have the same `cluster`.
    """

    id: int
    x_offset: float
    y_offset: float
    advance: float
    cluster: int

    @property
    def character(self) -> str:
        """The character that draws this glyph in a `drawable` font."""
        return chr(FIRST_GLYPH_CODE + self.id)


def font_file(font: Font) -> io.BytesIO:
    """A font's bytes."""
    if font.package:
        return io.BytesIO((files(font.package) / font.file).read_bytes())
    return io.BytesIO(read_bytes(font.file, limits.SHAPE_BYTES))


def glyphs(
    text: str, font: Font, direction: str | None = None, *, ligatures: bool = True
) -> list[Glyph]:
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
    uharfbuzz.shape(harfbuzz_font(font), buffer, {} if ligatures else {"liga": False})
    return [
        Glyph(
            id=info.codepoint,
            x_offset=position.x_offset / SUBPIXELS,
            y_offset=position.y_offset / SUBPIXELS,
            advance=position.x_advance / SUBPIXELS,
            cluster=info.cluster,
        )
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
    ]


@cache
def harfbuzz_font(font: Font) -> Any:
    """A font for HarfBuzz, which measures in `EM * SUBPIXELS` units to the em."""
    import uharfbuzz

    face = uharfbuzz.Face(font_file(font).getvalue(), font.number)
    if not face.glyph_count:  # The file is compressed (WOFF), or it is not a font.
        face = uharfbuzz.Face(_with_glyph_codes(font))
    scaled = uharfbuzz.Font(face)
    scaled.scale = (EM * SUBPIXELS, EM * SUBPIXELS)
    scaled.set_variations(_axis_values(face, font.weight))
    return scaled


@cache
def drawable(font: Font) -> "FreeTypeFont":
    """A font in which Pillow can draw any `Glyph.character`, at `EM` pixels."""
    from PIL import ImageFont

    file = io.BytesIO(_with_glyph_codes(font))
    try:
        opened = ImageFont.truetype(file, EM, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise _not_a_font(font) from error
    if axes := _axis_values(harfbuzz_font(font).face, font.weight):
        opened.set_variation_by_axes(list(axes.values()))
    return opened


@cache
def embeddable(font: Font) -> str | None:
    """Register a font with reportlab, and return the name that it has there.

    It is None for a font that reportlab cannot embed: one that is variable, compressed or made of
    PostScript outlines, or whose licence forbids it.
    """
    import hashlib

    from reportlab.pdfbase import pdfmetrics, ttfonts

    if harfbuzz_font(font).face.has_var_data:
        return None
    file = font_file(font)
    name = hashlib.sha256(file.getvalue()).hexdigest()[:12]
    try:
        pdfmetrics.registerFont(ttfonts.TTFont(name, file))
    except Exception:  # reportlab raises errors of many kinds.
        return None
    return name


def _axis_values(face: Any, weight: int) -> dict[str, float]:
    """The setting of each axis of a variable font, in the font's order."""
    values = {axis.tag: axis.default_value for axis in face.axis_infos}
    if "wght" in values:
        values["wght"] = max(values["wght"], weight)
    return values


@cache
def _with_glyph_codes(font: Font) -> bytes:
    """An uncompressed copy of a font, whose character map also has a code point for every glyph."""
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    original, copy = font_file(font), io.BytesIO()
    try:
        tables = TTFont(original, fontNumber=font.number, recalcBBoxes=False, recalcTimestamp=False)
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


def _not_a_font(font: Font) -> FileError:
    return FileError(f"{font.file} is not a font", advice=["set `font` to a .ttf or .otf file"])
