"""A book's interior, page by page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from mazeframe.drawing.style import Style
from mazeframe.io.fonts import BOLD
from mazeframe.printing.book import kdp, matter
from mazeframe.printing.book.design import Design
from mazeframe.printing.book.examples import rules_page
from mazeframe.printing.book.layout import FOOTER, HEADER, RULES_PER_PAGE, BookLayout
from mazeframe.printing.edition import Edition
from mazeframe.printing.layout.pages import CENTER, GREY, INK, LEFT, RIGHT, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.layout.text import Text
from mazeframe.printing.maze_figures import (
    GAP_BETWEEN_ANSWERS,
    answer_pages,
    print_answer,
    print_puzzle,
)
from mazeframe.printing.puzzles import Puzzle


@dataclass(frozen=True, kw_only=True)
class Interior:
    """How a book's puzzles are to be printed. With no `seed`, none is shown."""

    design: Design
    layout: BookLayout
    edition: Edition
    seed: int | None
    year: int | None
    isbn: str
    has_example: bool

    def pages(self, puzzles: Sequence[Puzzle]) -> Pages:
        """The whole book."""
        pages = Pages(self.layout.size, kdp.SMALLEST_TEXT, self.design.words, self.edition)
        self._front_matter(pages, puzzles)
        self._puzzle_pages(pages, puzzles)
        self._answer_pages(pages, puzzles)
        if pages.count % 2:
            pages.new_page()
        if self.layout.has_certificate:  # It has a leaf of its own, so that it can be cut out.
            matter.certificate_page(pages, self.design, self._next_body(pages))
            pages.new_page()
        return pages

    def _front_matter(self, pages: Pages, puzzles: Sequence[Puzzle]) -> None:
        design, layout = self.design, self.layout
        rules = iter(layout.rules)
        printers: dict[str, Callable[[Box], None]] = {
            "title": lambda body: matter.title_page(pages, design, body),
            "copyright": lambda body: matter.copyright_page(
                pages, design, body, self.year, self.isbn
            ),
            "belongs_to": lambda body: matter.belongs_to_page(pages, design, body),
            "contents": lambda body: matter.contents_page(pages, design, body, layout, puzzles),
            "how_to_play": lambda body: self._how_to_play(pages, body, puzzles),
            "rules": lambda body: rules_page(pages, design, body, islice(rules, RULES_PER_PAGE)),
            "blank": lambda _: None,
        }
        for name in layout.front_pages:
            printers[name](self._next_body(pages))

    def _how_to_play(self, pages: Pages, body: Box, puzzles: Sequence[Puzzle]) -> None:
        answers = self.layout.first_answer_page
        matter.how_to_play_page(
            pages, self.design, body, puzzles, answers, has_example=self.has_example
        )
        if self.seed is not None:
            last_line = body.inset(top=body.height - 10)
            pages.write(pages.words.text("book_seed", seed=self.seed), last_line, 8, CENTER, GREY)

    def _puzzle_pages(self, pages: Pages, puzzles: Sequence[Puzzle]) -> None:
        """A page for each maze, and one before each chapter."""
        chapters = self.layout.chapters
        chapter_at = {chapter.start: number for number, chapter in enumerate(chapters)}
        for index, puzzle in enumerate(puzzles):
            if (number := chapter_at.get(index)) is not None:
                own_puzzles = puzzles[index : chapters[number].stop]
                body = self._next_body(pages)
                matter.chapter_opener(pages, self.design, body, number, len(chapters), own_puzzles)
                self._back_of_page(pages)
            heading = self._heading("maze", number=index + 1)
            body = self._numbered_page(pages, heading, puzzle.caption(pages.words))
            pages.of_puzzles.append(pages.count)
            print_puzzle(pages, puzzle, body, ["choose a larger `trim`", "use easier mazes"])
            self._back_of_page(pages)

    def _answer_pages(self, pages: Pages, puzzles: Sequence[Puzzle]) -> None:
        """The answers. Fewer share a page where they would be too small to read."""
        layout, route_color = self.layout, Style.route_color if self.edition.palette else INK
        for count, indices in answer_pages(puzzles, layout.puzzle_box, layout.keys_per_page):
            body = self._numbered_page(pages, self._heading("answers"), "")
            cells = body.cells(count, GAP_BETWEEN_ANSWERS)
            for index, cell in zip(indices, cells, strict=False):
                caption = pages.words.text("maze", number=index + 1)
                print_answer(pages, puzzles[index], caption, cell, route_color)

    def _heading(self, key: str, **values: object) -> Text:
        font = self.design.font if self.design.theme else BOLD
        return self.design.words.text(key, font, **values)

    def _next_body(self, pages: Pages) -> Box:
        return self.layout.body(pages.new_page())

    def _back_of_page(self, pages: Pages) -> None:
        if self.layout.blank_backs:
            pages.new_page()

    def _numbered_page(self, pages: Pages, heading: Text, note: Text | str) -> Box:
        """Begin a page with a heading and its number at the outer corner. Return what is left."""
        body = self._next_body(pages)
        note_size, number_size = map(self.edition.type_size, (11, 10))
        pages.write(heading, body.inset(right=pages.measure(note, note_size) + 8), note_size + 7)
        pages.write(note, body.inset(top=6), note_size, RIGHT, GREY)
        outer_side = RIGHT if pages.count % 2 else LEFT
        pages.write(
            str(pages.count),
            body.inset(top=body.height - 1.2 * number_size),
            number_size,
            outer_side,
        )
        return body.inset(top=HEADER, bottom=FOOTER)
