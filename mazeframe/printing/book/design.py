"""What a book's cover and its title page share, so that they match."""

from dataclasses import dataclass
from typing import Any

from mazeframe.analysis.ages import ADULT
from mazeframe.drawing.look import Look
from mazeframe.io.fonts import Font
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.dressing.theme import Palette, Theme
from mazeframe.printing.layout.text import Text, typeset
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words
from mazeframe.seeds import derived_seed

PLAYFUL_FONT = Font("files/FredokaOne-Regular.ttf", 900, "font_fredoka_one")
SOBER_FONT = Font("files/SourceSerifPro-Bold.ttf", 700, "font_source_serif_pro")
SOBER_PALETTE = Palette(background="#dfe6dc", accent="#e0b45c", dark="#12343b", light="#fbf7ec")

ARTWORK = 13
"""The random stream of the mazes that are only for show."""


@dataclass(frozen=True, kw_only=True)
class Design:
    """A book's own words, and whether it is dressed for children or for adults."""

    title: str
    subtitle: str
    author: str
    count: int
    ages: tuple[int, int] | None
    theme: Theme | None
    words: Words
    seed: int

    @property
    def is_playful(self) -> bool:
        """Whether it is for children. A theme decides that, or else the youngest age."""
        if self.theme:
            return not self.theme.is_sober
        return bool(self.ages and self.ages[0] < ADULT)

    @property
    def palette(self) -> Palette:
        """The colours of its cover."""
        if self.theme:
            return self.theme.palette
        return Palette() if self.is_playful else SOBER_PALETTE

    @property
    def font(self) -> Font:
        """The font of its title and its headings."""
        return PLAYFUL_FONT if self.is_playful else SOBER_FONT

    @property
    def characters(self) -> list[str]:
        """The pictures that decorate it. Only a theme for children has any."""
        return self.theme.characters if self.theme else []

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
            make(spec, derived_seed(self.seed, 0, 0, ARTWORK, number)), Look(), words=self.words
        )
