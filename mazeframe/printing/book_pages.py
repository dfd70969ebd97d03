"""The pages of a book."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD
from mazeframe.printing import kdp
from mazeframe.printing.layout.pages import CENTER, GREY, INK, LEFT, RIGHT, Pages
from mazeframe.printing.layout.papers import INCH, Box, paper_size
from mazeframe.printing.layout.text import Text
from mazeframe.printing.maze_figures import print_answer, print_puzzle
from mazeframe.printing.puzzles import Puzzle, link_rules

HEADER, FOOTER = 34, 24
LABEL_HEIGHT = 17
FRONT_PAGES = 2
CLEAR_OF_THE_FOLD = 0.25 * INCH
"""The inside margin is this much more than KDP's least, so that a pencil can reach every room."""


@dataclass(frozen=True)
class BookLayout:
    """How many pages a book has, and where their margins lie. KDP's page limits are enforced."""

    trim: str
    count: int
    blank_backs: bool
    keys_per_page: int
    margin: float

    def __post_init__(self) -> None:
        allowed = range(kdp.FEWEST_PAGES, kdp.MOST_PAGES[self.trim] + 1)
        if self.page_count not in allowed:
            counts = [n for n in range(1, allowed.stop) if self._page_count_for(n) in allowed]
            raise OptionError(
                f"`count={self.count}` makes {self.page_count} pages, and KDP prints "
                f"{allowed[0]} to {allowed[-1]} at {self.trim}",
                advice=[f"use a `count` from {counts[0]} to {counts[-1]}"],
            )

    @property
    def size(self) -> tuple[float, float]:
        """The page's width and height."""
        return paper_size(self.trim)

    @property
    def page_count(self) -> int:
        """How many pages there are."""
        return self._page_count_for(self.count)

    @property
    def first_answer_page(self) -> int:
        """The number of the page on which the answers begin."""
        return FRONT_PAGES + self.count * self._pages_per_puzzle + 1

    @property
    def space(self) -> Box:
        """About what the heading, the page number and the labels leave for a maze.

        Mazes are sized from this box, so changing it changes the mazes of seeded books.
        """
        return self.body(1).inset(top=HEADER + LABEL_HEIGHT, bottom=FOOTER + LABEL_HEIGHT)

    @property
    def puzzle_box(self) -> Box:
        """What the heading and the page number leave for a maze and its labels."""
        return self.body(1).inset(top=HEADER, bottom=FOOTER)

    def body(self, page_number: int) -> Box:
        """What the margins leave of a page."""
        inside = max(kdp.gutter(self.page_count) + CLEAR_OF_THE_FOLD, self.margin)
        return kdp.within_margins(self.size, page_number, inside, self.margin)

    @property
    def _pages_per_puzzle(self) -> int:
        return 2 if self.blank_backs else 1

    def _page_count_for(self, count: int) -> int:
        answer_pages = math.ceil(count / self.keys_per_page)
        pages = FRONT_PAGES + count * self._pages_per_puzzle + answer_pages
        return pages + pages % 2


def title_page(pages: Pages, layout: BookLayout, title: Text, subtitle: Text, author: Text) -> None:
    """The first page. Long lines wrap."""
    body = layout.body(pages.new_page())
    title_size, subtitle_size = body.width / 9, body.width / 24
    title_lines = pages.wrap(title, title_size, body.width)
    if len(title_lines) > 3:
        title_size /= 2
        title_lines = pages.wrap(title, title_size, body.width)
    subtitle_lines = pages.wrap(subtitle, subtitle_size, body.width)
    if len(title_lines) > 6 or len(subtitle_lines) > 4:
        raise OptionError(
            "the title page is too full", advice=["shorten `title`", "shorten `subtitle`"]
        )

    rest = body.inset(top=0.3 * body.height - 0.6 * title_size * len(title_lines))
    for line in title_lines:
        pages.write(line, rest, title_size, CENTER)
        rest = rest.inset(top=1.15 * title_size)
    middle, _ = body.middle
    pages.rule(middle - 40, middle + 40, rest.top - 16)
    for index, line in enumerate(subtitle_lines):
        pages.write(line, rest.inset(top=32 + index * body.width / 19), subtitle_size, CENTER)
    pages.write(author, body.inset(top=0.88 * body.height), body.width / 26, CENTER)


def how_to_play(
    pages: Pages, layout: BookLayout, seed: int | None, puzzles: Sequence[Puzzle]
) -> None:
    """The back of the title page."""
    body = layout.body(pages.new_page())
    rest, words = body.inset(top=0.3 * body.height), pages.words
    pages.write(words.text("how_to_play", BOLD), rest, 20, CENTER)
    rest = rest.inset(top=40)
    for key in ("rule", *link_rules(puzzles), _about_captions(puzzles[0]), "about_answers"):
        for line in pages.wrap(words.text(key, page=layout.first_answer_page), 13, body.width):
            pages.write(line, rest, 13, CENTER)
            rest = rest.inset(top=19)
    if seed is not None:
        last_line = body.inset(top=body.height - 10)
        pages.write(words.text("book_seed", seed=seed), last_line, 8, CENTER, GREY)


def _about_captions(puzzle: Puzzle) -> str:
    purpose = puzzle.purpose
    if puzzle.instruction:
        return "about_labels"
    if not purpose.is_tailored:
        return "about_levels"
    return "about_ages" if purpose.is_for_a_child else "about_times"


def puzzle_pages(pages: Pages, layout: BookLayout, puzzles: Sequence[Puzzle]) -> None:
    """A page for each maze."""
    for number, puzzle in enumerate(puzzles, 1):
        heading = pages.words.text("maze", BOLD, number=number)
        body = _numbered_page(pages, layout, heading, puzzle.caption(pages.words))
        print_puzzle(pages, puzzle, body, ["choose a larger `trim`", "use easier mazes"])
        if layout.blank_backs:
            pages.new_page()


def answer_pages(pages: Pages, layout: BookLayout, puzzles: Sequence[Puzzle]) -> None:
    """The answers, and then a blank page if the page count would be odd."""
    for index, puzzle in enumerate(puzzles):
        place = index % layout.keys_per_page
        if place == 0:
            heading = pages.words.text("answers", BOLD)
            cells = _numbered_page(pages, layout, heading, "").cells(layout.keys_per_page, gap=16)
        caption = pages.words.text("maze", number=index + 1)
        print_answer(pages, puzzle, caption, cells[place], INK)
    if pages.count % 2:
        pages.new_page()


def _numbered_page(pages: Pages, layout: BookLayout, heading: Text, note: Text | str) -> Box:
    """Begin a page with a heading and its number at the outer corner, and return what is left."""
    number = pages.new_page()
    body = layout.body(number)
    pages.write(heading, body, 18)
    pages.write(note, body.inset(top=6), 11, RIGHT, GREY)
    pages.write(str(number), body.inset(top=body.height - 12), 10, RIGHT if number % 2 else LEFT)
    return body.inset(top=HEADER, bottom=FOOTER)
