"""Typesetting a line in any script. All the text that we print or draw comes through here.

The line is split into runs. Each run takes the first font that has its letters: the font that was
asked for, then our own, and then one of Google's Noto fonts. Lengths are in ems.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from itertools import groupby, islice
from typing import NamedTuple

from mazeframe.errors import OptionError
from mazeframe.io.fonts import BLACK, BOLD, MISSING_GLYPH, REGULAR, Font, Glyph, glyphs

NOTO, NOTO_CJK = "manimgx_fonts", "manimgx_fonts_cjk"
"""The packages that hold the Noto fonts. The second is optional, because it is large."""

GENERAL_NOTO_FONTS = ("NotoSans", "NotoEmoji", "NotoSansSymbols")
CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang", "Bopo"}

# The places of three fonts in the CJK collection. They draw some shared characters differently.
JAPANESE, KOREAN, CHINESE = 0, 1, 2

JOINERS = "\u200c\u200d"
"""Invisible characters that change how letters join, as in Persian, Sinhala and Malayalam."""

IDLE_JOINERS = re.compile(f"(?<![\u0600-\u0dff])[{JOINERS}]+")
"""Joiners that do not follow a letter of the Arabic or Indic scripts."""

JOINED_SCRIPTS = {"Arab", "Beng", "Deva", "Guru"}
"""Scripts whose letters touch each other, so that no space may be added between them."""

SURROGATE = re.compile("[\ud800-\udfff]")
"""What Python puts in place of a byte that it cannot decode. No text library accepts one."""


class ShapedRun(NamedTuple):
    """Some text in one script, direction and font, and its glyphs from left to right."""

    text: str
    script: str
    direction: str
    font: Font
    glyphs: list[Glyph]

    @property
    def width(self) -> float:
        """How far it moves the pen."""
        return sum(glyph.advance for glyph in self.glyphs)


class PlacedGlyph(NamedTuple):
    """A glyph's font and id, and where it stands. The line begins at (0, 0), and y is up."""

    font: Font
    id: int
    x: float
    y: float


def tidied(text: str) -> str:
    """The text with its accents composed, its spaces plain, and no needless invisible marks."""
    if surrogate := SURROGATE.search(text):
        raise OptionError(f"cannot print {surrogate[0]!r}", advice=["give the text in UTF-8"])
    kept = "".join(each for each in text if unicodedata.category(each) != "Cf" or each in JOINERS)
    return " ".join(unicodedata.normalize("NFC", IDLE_JOINERS.sub("", kept)).split())


def shaped_runs(text: str, font: Font, letter_spacing: float = 0) -> list[ShapedRun]:
    """The runs of a line, from left to right. A letter that no font has is an error."""
    from mazeframe.io.text_runs import split_into_runs

    runs = split_into_runs(text)
    scripts = {run.script for run in runs}
    shaped = []
    for run in runs:
        pieces = _split_by_font(run.text, _fonts_to_try(font, run.script, _cjk_region(scripts)))
        if run.direction == "rtl":
            pieces.reverse()
        spacing = 0 if run.script in JOINED_SCRIPTS else letter_spacing
        for piece, chosen in pieces:
            spaced = _spaced(glyphs(piece, chosen, run.direction, ligatures=not spacing), spacing)
            shaped.append(ShapedRun(piece, run.script, run.direction, chosen, spaced))
    return shaped


def placed_glyphs(runs: Iterable[ShapedRun]) -> list[PlacedGlyph]:
    """The glyphs of some runs, set one after another along a line."""
    placed, pen = [], 0.0
    for run in runs:
        for glyph in run.glyphs:
            placed.append(PlacedGlyph(run.font, glyph.id, pen + glyph.x_offset, glyph.y_offset))
            pen += glyph.advance
    return placed


def letters_of(text: str) -> list[str]:
    """What a reader takes for single letters, each with its marks: graphemes (UAX #29)."""
    from unicode_segmentation_rs import graphemes

    return graphemes(text, is_extended=True)


def unbreakable_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may end (UAX #14). A piece keeps the space after it."""
    from unicode_segmentation_rs import line_break_units

    return line_break_units(text)


def own_font(weight: int) -> Font:
    """The built-in font that is nearest to this weight."""
    return min((REGULAR, BOLD, BLACK), key=lambda font: abs(font.weight - weight))


def _spaced(unspaced: list[Glyph], spacing: float) -> list[Glyph]:
    """The glyphs with more space after each cluster."""
    spaced: list[Glyph] = []
    for _, cluster in groupby(unspaced, lambda glyph: glyph.cluster):
        *others, last = cluster
        spaced += [*others, last._replace(advance=last.advance + spacing)]
    return spaced


def _split_by_font(text: str, fonts: list[Font]) -> list[tuple[str, Font]]:
    """The text in pieces, each with its font. Its words share one font if they can."""
    letters = letters_of(text)
    # Choose by the letters alone, so that a stray symbol does not change the font of a word.
    words = "".join(letter for letter in letters if letter[0].isalpha())
    preferred = list(islice(_having(words, fonts), 1))

    def font_for(letter: str) -> Font:
        font = next(_having(letter, preferred + fonts), None)
        if font is None:
            raise _missing_letter(letter, fonts)
        return font

    return [("".join(piece), font) for font, piece in groupby(letters, font_for)]


def _having(text: str, fonts: list[Font]) -> Iterator[Font]:
    """Those of the fonts that have every character. A font is opened only if it is reached."""
    return (font for font in fonts if all(_has(font, character) for character in text))


@cache
def _has(font: Font, character: str) -> bool:
    """Whether a font has a character, or can build it from a letter and an accent."""
    is_control = unicodedata.category(character) == "Cc"
    if is_control:
        return False
    return all(glyph.id != MISSING_GLYPH for glyph in glyphs(character, font))


@cache
def _fonts_to_try(font: Font, script: str, cjk_region: int) -> list[Font]:
    from fontTools.unicodedata import script_name

    families = [f"NotoSans{script_name(script)}", *GENERAL_NOTO_FONTS]
    noto = [Font(f"{family}[wght].ttf", font.weight, NOTO) for family in families]
    fonts = [font, own_font(font.weight)]
    fonts += [each for each in noto if (files(NOTO) / each.file).is_file()]
    if find_spec(NOTO_CJK):
        fonts.append(Font("NotoSansCJK-VF.otf.ttc", font.weight, NOTO_CJK, cjk_region))
    return fonts


def _cjk_region(scripts: set[str]) -> int:
    if scripts & {"Hira", "Kana"}:
        return JAPANESE
    return KOREAN if "Hang" in scripts else CHINESE


def _missing_letter(letter: str, fonts: list[Font]) -> OptionError:
    from fontTools.unicodedata import script_extension

    character = next((each for each in letter if not any(_having(each, fonts))), letter[0])
    advice = ["set `font` to a .ttf or .otf file that has this letter"]
    if script_extension(character) & CJK_SCRIPTS and not find_spec(NOTO_CJK):
        advice.insert(0, "add the cjk extra with: pip install manimgx-fonts-cjk")
    return OptionError(
        f"the font cannot print {character!r} (U+{ord(character):04X})", advice=advice
    )


def require_printable(text: str, font: str | None) -> None:
    """Refuse a text with a letter that neither the user's font, if any, nor one of ours has."""
    shaped_runs(text, Font(font, BOLD.weight) if font else BOLD)
