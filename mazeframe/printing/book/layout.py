"""Which page of a book holds what, and where its margins lie."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mazeframe.errors import OptionError
from mazeframe.printing.book import kdp
from mazeframe.printing.layout.papers import INCH, Box, paper_size
from mazeframe.printing.maze_figures import answers_per_page
from mazeframe.printing.puzzles import Puzzle

HEADER, FOOTER = 34, 24
RULES_PER_PAGE = 2
CLEAR_OF_THE_FOLD = 0.25 * INCH
"""The inside margin is this much more than KDP's least, so that a pencil can reach every room.

It also keeps the margin within the rules when large answers add pages to the book.
"""


@dataclass(frozen=True, kw_only=True)
class BookLayout:
    """The plan of a book's pages. `chapters` holds the mazes of each chapter, if there are any.

    `rules` are the names of those to explain.
    """

    trim: str
    stock: str
    count: int
    blank_backs: bool
    keys_per_page: int
    margin: float
    has_copyright: bool = False
    has_belongs_to: bool = False
    has_certificate: bool = False
    chapters: Sequence[range] = ()
    rules: Sequence[str] = ()

    @property
    def size(self) -> tuple[float, float]:
        """The page's width and height."""
        return paper_size(self.trim)

    @cached_property
    def front_pages(self) -> list[str]:
        """What comes before the mazes. A blank page makes them begin on the right."""
        wanted = {
            "title": True,
            "copyright": self.has_copyright,
            "belongs_to": self.has_belongs_to,
            "contents": bool(self.chapters),
            "how_to_play": True,
        }
        names = [name for name, is_wanted in wanted.items() if is_wanted]
        names += ["rules"] * math.ceil(len(self.rules) / RULES_PER_PAGE)
        if len(names) % 2:
            names.insert(3 if self.has_copyright else 1, "blank")
        return names

    def chapter_page(self, index: int) -> int:
        """The number of the page that opens a chapter."""
        return self._page_after(self.chapters[index].start + index)

    @property
    def first_answer_page(self) -> int:
        """The number of the page on which the answers begin."""
        return self._page_after(self.count + len(self.chapters))

    def page_count(self, answer_pages: int | None = None) -> int:
        """How many pages there are. By default, no answer needs more room than was asked for."""
        answer_pages = answer_pages or math.ceil(self.count / self.keys_per_page)
        pages = self.first_answer_page - 1 + answer_pages
        return pages + pages % 2 + (2 if self.has_certificate else 0)

    def require_printable(self, answer_pages: int | None = None) -> None:
        """Refuse a book with fewer or more pages than KDP prints."""
        allowed = range(kdp.FEWEST_PAGES, kdp.MOST_PAGES[self.trim][self.stock] + 1)
        if self.page_count(answer_pages) in allowed:
            return
        share = answer_pages / self.count if answer_pages else 0
        counts = [
            count
            for count in range(1, allowed.stop)
            if replace(self, count=count).page_count(math.ceil(share * count)) in allowed
        ]
        raise OptionError(
            f"`count={self.count}` makes {self.page_count(answer_pages)} pages, and KDP prints "
            f"{allowed[0]} to {allowed[-1]} at {self.trim} on {self.stock} paper",
            advice=[f"use a `count` from {counts[0]} to {counts[-1]}"],
        )

    def answers_per_page(self, puzzles: Sequence[Puzzle]) -> int:
        """The most answers that can share a page which begins with these, and still be read."""
        return answers_per_page(puzzles, self.puzzle_box, self.keys_per_page)

    @property
    def puzzle_box(self) -> Box:
        """What the heading and the page number leave for a maze and its labels."""
        return self.body(1).inset(top=HEADER, bottom=FOOTER)

    def body(self, page_number: int) -> Box:
        """What the margins leave of a page."""
        inside = max(kdp.gutter(self.page_count()) + CLEAR_OF_THE_FOLD, self.margin)
        return kdp.within_margins(self.size, page_number, inside, self.margin)

    def _page_after(self, mazes_and_openers: int) -> int:
        return len(self.front_pages) + mazes_and_openers * (2 if self.blank_backs else 1) + 1
