"""The pages of a worksheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from mazeframe.drawing.style import Style
from mazeframe.io.fonts import BOLD
from mazeframe.printing.edition import PLAIN, Edition
from mazeframe.printing.layout.pages import GREY, RIGHT, Pages
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text
from mazeframe.printing.maze_figures import (
    GAP_BETWEEN_ANSWERS,
    answer_pages,
    print_answer,
    print_puzzle,
)
from mazeframe.printing.puzzles import Puzzle, notes_for
from mazeframe.printing.words import DEFAULT_WORDS, Words

MARGIN = 13 * MM
FOOTER = 14
ANSWERS_HEADER = 34
GAP_BETWEEN_PUZZLES = 26
SMALLEST_TEXT = 5


@dataclass(frozen=True)
class SheetLayout:
    """Where things go on a worksheet's pages. With no `seed`, none is printed."""

    title: Text
    size: tuple[float, float]
    per_page: int
    keys_per_page: int
    seed: int | None
    words: Words = DEFAULT_WORDS
    edition: Edition = PLAIN

    @property
    def puzzle_box(self) -> Box:
        """What the heading leaves for a maze and its labels."""
        return self._under_heading(self._puzzle_cells[0])

    def pages(
        self, puzzles: Sequence[Puzzle], pupils: Sequence[Text], *, mazes: bool, answers: bool
    ) -> Pages:
        """The puzzles, their answers, or both."""
        pages = Pages(self.size, SMALLEST_TEXT, self.words, self.edition)
        if mazes:
            self._print_puzzles(pages, puzzles, pupils)
        if answers:
            self._print_answers(pages, puzzles, pupils)
        return pages

    @property
    def _within_margins(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN, MARGIN, MARGIN, MARGIN)

    @property
    def _body(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN, MARGIN + FOOTER, MARGIN, MARGIN)

    @property
    def _puzzle_cells(self) -> list[Box]:
        return self._body.cells(self.per_page, GAP_BETWEEN_PUZZLES)

    @property
    def _type_size(self) -> float:
        """The size of ordinary text, from 8 to 14 points, to suit a puzzle's cell."""
        cell = self._puzzle_cells[0]
        proportional = min(cell.width / 32, cell.height / 36)
        return self.edition.type_size(min(max(proportional, 8), 14))

    def _under_heading(self, cell: Box) -> Box:
        return cell.inset(top=5.2 * self._type_size)

    def _print_puzzles(
        self, pages: Pages, puzzles: Sequence[Puzzle], pupils: Sequence[Text]
    ) -> None:
        advice = ["lower `rooms`", "choose a larger `paper`", "try `landscape`"]
        if self.per_page > 1:
            advice = ["lower `rooms`", "lower `per_page`"]
        for index, cell in zip(range(len(puzzles)), cycle(self._puzzle_cells)):
            if index % self.per_page == 0:
                self._new_page(pages)
                self._print_notes(pages, puzzles[index : index + self.per_page])
            pages.of_puzzles.append(pages.count)
            self._print_heading(pages, cell, index + 1, pupils[index])
            print_puzzle(pages, puzzles[index], self._under_heading(cell), advice)

    def _print_notes(self, pages: Pages, puzzles: Sequence[Puzzle]) -> None:
        """A line at the foot of the page, where it takes no room from the mazes."""
        line = Box(MARGIN, 0, 0.72 * self.size[0], MARGIN + FOOTER - 2)
        for key in notes_for(puzzles):
            pages.write(self.words.text(key), line, 10)
            line = line.inset(top=11)

    def _print_answers(
        self, pages: Pages, puzzles: Sequence[Puzzle], pupils: Sequence[Text]
    ) -> None:
        body, heading = self._body.inset(top=ANSWERS_HEADER), self.words.text("answers", BOLD)
        for count, indices in answer_pages(puzzles, body, self.keys_per_page):
            self._new_page(pages)
            pages.write(heading, self._within_margins, 18)
            beside = self._within_margins.inset(left=pages.measure(heading, 18) + 12, top=5)
            pages.write(self.title, beside, 12, RIGHT, GREY)
            for index, cell in zip(indices, body.cells(count, GAP_BETWEEN_ANSWERS), strict=False):
                name, font = pupils[index]
                caption = Text(f"{index + 1}. {name}", font)
                if not name:
                    caption = self.words.text("maze", BOLD, number=index + 1)
                print_answer(pages, puzzles[index], caption, cell, Style.route_color)

    def _new_page(self, pages: Pages) -> None:
        pages.new_page()
        if self.seed is not None:
            footer = Box(MARGIN, MARGIN, self.size[0] - MARGIN, MARGIN + 8.5)
            pages.write(self.words.text("sheet_seed", seed=self.seed), footer, 7, RIGHT, GREY)

    def _print_heading(self, pages: Pages, cell: Box, number: int, name: Text) -> None:
        """The title, and beneath it a line for the name and a line for the date."""
        size = self._type_size
        maze_name = self.words.text("maze", number=number)
        name_width = pages.measure(maze_name, 0.9 * size)
        pages.write(self.title, cell.inset(right=name_width + 1.5 * size), 1.7 * size)
        pages.write(maze_name, cell.inset(top=0.72 * size), 0.9 * size, RIGHT, GREY)

        row = cell.inset(top=3 * size)
        date_left = cell.left + 0.66 * cell.width
        name_right = date_left - size
        name_label, date_label = self.words.text("name"), self.words.text("date")
        blanks = (name_label, row.left, name_right), (date_label, date_left, row.right)
        for label, left, right in blanks:
            pages.write(label, Box(left, row.bottom, right, row.top), size, color=GREY)
            pages.rule(left + pages.measure(label, size) + size / 2, right, row.top - 1.2 * size)
        if name.text:
            name_left = row.left + pages.measure(name_label, size) + 0.8 * size
            on_the_line = Box(name_left, row.bottom, name_right, row.top + 0.18 * size)
            pages.write(name, on_the_line, 1.2 * size)
