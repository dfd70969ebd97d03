"""What a book's cover and its title page share, so that they match."""

import colorsys
from dataclasses import dataclass
from typing import Any

from mazeframe.analysis.ages import ADULT
from mazeframe.io.fonts import Font
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.dressing.theme import Pairing, Palette, Theme
from mazeframe.printing.layout.text import Text, typeset
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words
from mazeframe.seeds import derived_seed, random_stream

PLAYFUL_FONT = Font("files/FredokaOne-Regular.ttf", 900, "font_fredoka_one")
SOBER_FONT = Font("files/SourceSerifPro-Bold.ttf", 700, "font_source_serif_pro")
SOBER_PALETTE = Palette(background="#dfe6dc", accent="#e0b45c", dark="#12343b", light="#fbf7ec")

ARTWORK, CAST = 13, 15
"""The random streams of the mazes that are only for show, and of the characters."""

THEMED_TURN = 0.1
"""A theme's hues turn by at most this share of the circle, so that it can still be told."""

HUE_STEP = 618
"""In thousandths. A next volume has the next seed, and the golden ratio keeps their hues apart."""

LEADING_CHARACTERS = 6


@dataclass(frozen=True, kw_only=True)
class Design:
    """A book's own words, and whether it is dressed for children or for adults.

    `colors` and `picture` are the publisher's own, for the cover.
    """

    title: str
    subtitle: str
    author: str
    count: int
    ages: tuple[int, int] | None
    theme: Theme | None
    words: Words
    seed: int
    colors: Palette | None = None
    picture: str | None = None
    volume: int | None = None
    is_in_color: bool = False
    is_large_print: bool = False

    @property
    def is_playful(self) -> bool:
        """Whether it is for children. A theme decides that, or else the youngest age."""
        if self.theme:
            return not self.theme.is_sober
        return bool(self.ages and self.ages[0] < ADULT)

    @property
    def palette(self) -> Palette:
        """The publisher's own colours, or the usual ones with their hues turned by the seed."""
        if self.colors:
            return self.colors
        usual = Palette() if self.is_playful else SOBER_PALETTE
        usual = self.theme.palette if self.theme else usual
        most_turn = THEMED_TURN if self.characters else 0.5
        turn = most_turn * (2 * (self.seed * HUE_STEP % 1000) / 1000 - 1)
        return usual._replace(
            background=_turned(usual.background, turn), dark=_turned(usual.dark, turn)
        )

    @property
    def full_subtitle(self) -> str:
        """The subtitle, and what sets this edition apart."""
        volume = self.volume and self.words.say("volume", number=self.volume)
        large_print = self.is_large_print and self.words.say("large_print")
        return " \u00b7 ".join(filter(None, [self.subtitle, large_print or "", volume or ""]))

    @property
    def age_range(self) -> Text | None:
        """The ages of the children that it is for."""
        if not self.ages or self.ages[0] >= ADULT:
            return None
        first, last = self.ages
        if last >= ADULT:
            return self.heading("ages_from", first=first)
        if first == last:
            return self.heading("age", age=first)
        return self.heading("age_range", first=first, last=last)

    @property
    def pairing(self) -> Pairing | None:
        """The character and the goal for its cover. The seed chooses among a theme's first few."""
        if not (self.theme and self.theme.pairings):
            return None
        leads = self.theme.characters[:LEADING_CHARACTERS]
        lead = leads[self.seed % len(leads)]
        return next(each for each in self.theme.pairings if each.character == lead)

    @property
    def font(self) -> Font:
        """The font of its title and its headings."""
        return PLAYFUL_FONT if self.is_playful else SOBER_FONT

    @property
    def characters(self) -> list[str]:
        """The pictures that decorate it. Only a theme for children has any."""
        if not (self.theme and self.pairing):
            return []
        others = [name for name in self.theme.characters if name != self.pairing.character]
        order = random_stream(derived_seed(self.seed, 0, 0, CAST)).random(len(others)).argsort()
        return [self.pairing.character, *(others[index] for index in order)]

    def characters_from(self, first: int, count: int) -> list[str]:
        """Up to so many different characters. After the last one comes the first again."""
        cast = self.characters
        return [cast[(first + step) % len(cast)] for step in range(min(count, len(cast)))]

    def typeset(self, text: str, font: Font | None = None) -> Text:
        """The user's own text, by default in the font of the title."""
        return typeset(text, font or self.font, self.words.font)

    def heading(self, key: str, **values: object) -> Text:
        """One of our words in the font of the title."""
        return self.words.text(key, self.font, **values)

    def maze_for_show(self, number: int, **options: Any) -> Puzzle:
        """A real maze that is not one of the book's puzzles."""
        spec = MazeSpec.of({"generator": "backtracker"} | options)
        return Puzzle.of(
            make(spec, derived_seed(self.seed, 0, 0, ARTWORK, number)), spec.look, words=self.words
        )


def _turned(color: str, turn: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(
        *(part / 255 for part in bytes.fromhex(color[1:]))
    )
    parts = colorsys.hls_to_rgb((hue + turn) % 1, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
