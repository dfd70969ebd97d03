"""Font files, opened for HarfBuzz and for reportlab."""

import io
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import read_bytes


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

UNITS_PER_EM = 16_384
"""HarfBuzz measures in whole numbers, so its unit must be small."""

MISSING_GLYPH = 0
"""The id of the glyph that a font shows for a letter that it lacks."""


class Glyph(NamedTuple):
    """A glyph's id in its font, its offset from the pen (y is up), and how far it moves the pen.

    Lengths are in ems. Glyphs that belong together, such as a letter and its accent, have the same
    `cluster`.
    """

    id: int
    x_offset: float
    y_offset: float
    advance: float
    cluster: int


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
            x_offset=position.x_offset / UNITS_PER_EM,
            y_offset=position.y_offset / UNITS_PER_EM,
            advance=position.x_advance / UNITS_PER_EM,
            cluster=info.cluster,
        )
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
    ]


@cache
def harfbuzz_font(font: Font) -> Any:
    """A font for HarfBuzz, which measures in `UNITS_PER_EM`."""
    import uharfbuzz

    face = uharfbuzz.Face(font_file(font).getvalue(), font.number)
    if not face.glyph_count:  # The file is compressed (WOFF), or it is not a font.
        face = uharfbuzz.Face(_uncompressed(font))
    scaled = uharfbuzz.Font(face)
    scaled.scale = (UNITS_PER_EM, UNITS_PER_EM)
    scaled.set_variations(_axis_values(face, font.weight))
    return scaled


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
    """The setting of each axis of a variable font."""
    values = {axis.tag: axis.default_value for axis in face.axis_infos}
    if "wght" in values:
        values["wght"] = max(values["wght"], weight)
    return values


def _uncompressed(font: Font) -> bytes:
    from fontTools.ttLib import TTFont

    original, copy = font_file(font), io.BytesIO()
    try:
        tables = TTFont(original, fontNumber=font.number, recalcBBoxes=False, recalcTimestamp=False)
        tables.flavor = None
        tables.save(copy)
    except Exception as error:  # fontTools raises errors of many kinds for a damaged font.
        advice = ["set `font` to a .ttf or .otf file"]
        raise FileError(f"{font.file} is not a font", advice=advice) from error
    return copy.getvalue()
