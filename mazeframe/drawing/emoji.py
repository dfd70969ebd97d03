"""Emoji as outlines, for shapes and for clip art. They are Noto Emoji's line drawings.

An area here is a shapely geometry, measured as in `glyphs`.

>>> find_emoji("Unicorn"), find_emoji("ice cream"), find_emoji("no such thing")
('🦄', '🍨', None)
"""

import re
import unicodedata
from functools import cache
from typing import Any

import shapely

from mazeframe.drawing.glyphs import glyph_area
from mazeframe.geometry.silhouettes import silhouette, without_holes
from mazeframe.io import fonts
from mazeframe.io.typesetting import NOTO

FONT = fonts.Font("NotoEmoji[wght].ttf", package=NOTO)

STYLE_MARKS = re.compile("[\ufe0e\ufe0f]|(?<=.)[\U0001f3fb-\U0001f3ff]")
"""Variation selectors and skin tones, which make no difference to a line drawing."""

WIDEST_GAP = 0.3
"""The longest break in an emoji's outline that is closed, in ems."""

SOLID_SHARE = 0.72
"""A drawing that inks this much of its hull, such as a road sign, is solid and keeps its holes."""

MOST_MARKS = 5
MARK_MARGIN = 0.06
"""A few marks that stand this far inside the outline, such as eyes, are kept as holes."""


def find_emoji(name: str) -> str | None:
    """The emoji with this name, or the emoji itself. None if the font has no such emoji."""
    emoji = _by_name().get(_plain_name(name)) or STYLE_MARKS.sub("", name.strip())
    return emoji if emoji in _by_name().values() and _is_in_font(emoji) else None


def emoji_names() -> list[str]:
    """Every name that `find_emoji` knows."""
    return [name for name, emoji in _by_name().items() if _is_in_font(emoji)]


@cache
def line_art(emoji: str) -> Any:
    """The ink of an emoji's drawing."""
    return glyph_area(FONT, _glyph_id(emoji))


@cache
def emoji_silhouette(emoji: str) -> Any:
    """An emoji as a solid figure. Without its eyes and mouth, a face would be only a circle."""
    ink = line_art(emoji)
    figure = silhouette(ink, WIDEST_GAP)
    if ink.area > SOLID_SHARE * ink.convex_hull.area:
        return ink
    strokes = shapely.get_parts(ink)
    marks = strokes[shapely.distance(strokes, figure.boundary) > MARK_MARGIN]
    holes = without_holes(shapely.multipolygons(marks))
    keeps_marks = 0 < len(marks) <= MOST_MARKS and holes.area < figure.area / 4
    return figure - holes if keeps_marks else figure


@cache
def _by_name() -> dict[str, str]:
    """Unicode's short names, and then the names that chat programs use, such as `smiley`."""
    from emoji import EMOJI_DATA

    entries = [(STYLE_MARKS.sub("", emoji), entry) for emoji, entry in EMOJI_DATA.items()]
    names = [(entry["en"], emoji) for emoji, entry in entries if "skin_tone" not in entry["en"]]
    aliases = [(alias, emoji) for emoji, entry in entries for alias in entry.get("alias", ())]
    # Where two emoji have one name, the later one wins.
    return {_plain_name(name): emoji for name, emoji in [*aliases, *names] if _plain_name(name)}


def _plain_name(name: str) -> str:
    """One spelling for each name: `Ice Cream` and `:ice_cream:` are both `ice-cream`."""
    unaccented = "".join(
        letter for letter in unicodedata.normalize("NFD", name) if not unicodedata.combining(letter)
    )
    return re.sub(r"[\s_:-]+", "-", re.sub("['’]", "", unaccented.lower())).strip("-")


def _is_in_font(emoji: str) -> bool:
    return _glyph_id(emoji) != fonts.MISSING_GLYPH


@cache
def _glyph_id(emoji: str) -> int:
    """The one glyph that draws it. If the font has it only in parts, it counts as missing."""
    glyphs = [glyph for glyph in fonts.glyphs(emoji, FONT) if glyph.advance]
    return glyphs[0].id if len(glyphs) == 1 else fonts.MISSING_GLYPH
