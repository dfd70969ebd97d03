"""The pages of a book."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD, REGULAR
from mazeframe.printing import kdp
from mazeframe.printing.layout.pages import GREY, INK, Pages
from mazeframe.printing.layout.papers import INCH, Box, paper_size
from mazeframe.printing.layout.text import Wording
from mazeframe.printing.puzzles import Puzzle

HEADER, FOOTER = 34, 24
CLEAR_OF_THE_FOLD = 0.25 * INCH
"""The inside margin is this much more than KDP's least, so that a pencil can reach every room."""

HOW_TO_PLAY = (
    "Find a way from the dot to the star",
    "without crossing a wall.",
    "",
    "Each maze shows its level, from 1 to 10.",
    "The answers begin on page {answers}.",
)


@dataclass(frozen=True)
class Layout:
    """How many pages a book has, and where their margins lie. One that KDP would refuse raises."""

    trim: str
    count: int
    blank_backs: bool
    keys_per_page: int
    margin: float

    def __post_init__(self) -> None:
        Box(0, 0, *self.size).cells(self.keys_per_page, "--keys-per-page")
        most = kdp.MOST_PAGES[self.trim]
        if not kdp.FEWEST_PAGES <= self.pages <= most:
            fitting = [n for n in range(1, most) if kdp.FEWEST_PAGES <= self._pages_for(n) <= most]
            raise OptionError(
                f"--count {self.count} makes {self.pages} pages, and KDP prints "
                f"{kdp.FEWEST_PAGES} to {most} at {self.trim}; "
                f"use --count {fitting[0]} to {fitting[-1]}"
            )

    @property
    def size(self) -> tuple[float, float]:
        """The page's width and height."""
        return paper_size(self.trim)

    @property
    def pages(self) -> int:
        """How many pages there are."""
        return self._pages_for(self.count)

    @property
    def first_answer(self) -> int:
        """The page on which the answers begin."""
        return 3 + self.count * (1 + self.blank_backs)

    @property
    def space(self) -> Box:
        """About what the heading, the page number and the labels leave for a maze."""
        return self.body(1).inset(top=HEADER + 17, bottom=FOOTER + 17)

    def body(self, number: int) -> Box:
        """What the margins leave of a page."""
        inside = max(kdp.gutter(self.pages) + CLEAR_OF_THE_FOLD, self.margin)
        return kdp.within_margins(self.size, number, inside, self.margin)

    def _pages_for(self, count: int) -> int:
        pages = 2 + count * (1 + self.blank_backs) + math.ceil(count / self.keys_per_page)
        return pages + pages % 2


def title_page(pages: Pages, body: Box, title: Wording, subtitle: Wording, author: Wording) -> None:
    """The first page. Long lines wrap."""
    pages.turn()
    size = body.width / 9
    lines = _wrapped(pages, title, size, body.width)
    if len(lines) > 3:
        lines = _wrapped(pages, title, size := size / 2, body.width)
    rest = body.inset(top=0.3 * body.height - 0.6 * size * len(lines))
    more = _wrapped(pages, subtitle, body.width / 24, body.width)
    if len(lines) > 6 or len(more) > 4:
        raise OptionError("the title page is overfull; shorten --title or --subtitle")
    for line in lines:
        pages.write(line, rest, size, align=0.5)
        rest = rest.inset(top=1.15 * size)
    pages.rule(body.middle[0] - 40, body.middle[0] + 40, rest.top - 16)
    for index, line in enumerate(more):
        pages.write(line, rest.inset(top=32 + index * body.width / 19), body.width / 24, align=0.5)
    pages.write(author, body.inset(top=0.88 * body.height), body.width / 26, align=0.5)


def _wrapped(pages: Pages, words: Wording, size: float, width: float) -> list[Wording]:
    lines: list[Wording] = []
    for word in words.text.split():
        longer = Wording(f"{lines[-1].text} {word}" if lines else word, words.font)
        if lines and pages.measure(longer, size) <= width:
            lines[-1] = longer
        else:
            lines.append(Wording(word, words.font))
    return lines


def how_to_play(pages: Pages, layout: Layout, seed: int) -> None:
    """The back of the title page."""
    body = layout.body(pages.turn())
    rest = body.inset(top=0.3 * body.height)
    pages.write(Wording("How to play", BOLD), rest, 20, align=0.5)
    for index, line in enumerate(HOW_TO_PLAY):
        text = line.format(answers=layout.first_answer)
        pages.write(text, rest.inset(top=40 + 19 * index), 13, align=0.5)
    pages.write(f"Seed {seed}", body.inset(top=body.height - 10), 8, align=0.5, color=GREY)


def puzzle_pages(pages: Pages, layout: Layout, puzzles: Sequence[Puzzle]) -> None:
    """A page to each maze."""
    for number, puzzle in enumerate(puzzles, 1):
        body = _numbered_page(pages, layout, f"Maze {number}", f"Level {puzzle.level:.0f}")
        pages.puzzle(puzzle, body, "use a larger --trim, or easier mazes")
        if layout.blank_backs:
            pages.turn()


def answer_pages(pages: Pages, layout: Layout, puzzles: Sequence[Puzzle]) -> None:
    """The answers, and a blank page if the count would be odd."""
    for first in range(0, len(puzzles), layout.keys_per_page):
        body = _numbered_page(pages, layout, "Answers", "")
        cells = body.cells(layout.keys_per_page, "--keys-per-page", gap=16)
        for number, (puzzle, cell) in enumerate(
            zip(puzzles[first:], cells, strict=False), first + 1
        ):
            caption = Wording(f"Maze {number}", REGULAR)
            pages.answer(puzzle, caption, cell, INK, "use fewer --keys-per-page")
    if len(pages.inked) % 2:
        pages.turn()


def _numbered_page(pages: Pages, layout: Layout, heading: str, note: str) -> Box:
    """Begin a page with a heading and its number at the outer corner, and return what is left."""
    number = pages.turn()
    body = layout.body(number)
    pages.write(Wording(heading, BOLD), body, 18)
    pages.write(note, body.inset(top=6), 11, align=1, color=GREY)
    pages.write(str(number), body.inset(top=body.height - 12), 10, align=number % 2)
    return body.inset(top=HEADER, bottom=FOOTER)
