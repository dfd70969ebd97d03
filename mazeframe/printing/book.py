"""The interior of a puzzle book, ready for Amazon KDP."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mazeframe import limits
from mazeframe.analysis.levels import Level, parse_range
from mazeframe.errors import OptionError, unknown
from mazeframe.files import PathLike, write_files
from mazeframe.fonts import BLACK, BOLD, REGULAR
from mazeframe.pipeline.generating import chosen_seed
from mazeframe.printing import kdp
from mazeframe.printing.pages import GREY, INK, Pages
from mazeframe.printing.papers import INCH, Box, paper_size
from mazeframe.printing.puzzles import Puzzle, Series, has_own_size, stored_files
from mazeframe.printing.wording import Wording, wording
from mazeframe.registry.options import between, whole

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
class Book:
    """What a cover needs to know of an interior, and the seed that makes it again."""

    pages: int
    spine_inches: float
    seed: int


def book(
    path: PathLike,
    *,
    count: int = 50,
    trim: str = "8.5x11",
    title: str = "Mazes",
    subtitle: str = "",
    author: str = "",
    difficulty: Level | tuple[Level, Level] | None = None,
    blank_backs: bool = False,
    keys_per_page: int = 4,
    margin: float = 0.5,
    stock: str = "white",
    font: PathLike | None = None,
    seed: int | None = None,
    save_mazes: PathLike | None = None,
    jobs: int | None = None,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> Book:
    """Write a title page, `count` puzzles whose measured difficulty never falls, and answers.

    `trim` and `margin` are in inches, and `stock` is white or cream paper. Further keywords are
    `generate`'s, and may list several generators, topologies and shapes to mix.
    """
    if stock not in kdp.SPINE_INCHES_A_PAGE:
        raise unknown("--stock", stock, kdp.SPINE_INCHES_A_PAGE)
    limits.PRINTED_MAZES.check(count := whole("count", count))
    least_margin = kdp.LEAST_MARGIN / INCH
    outer = between("margin", margin, least_margin, 1.25) * INCH
    layout = Layout(kdp.trim_named(trim), count, blank_backs, keys_per_page, outer)
    front = (
        wording(title, BLACK, font),
        wording(subtitle, REGULAR, font),
        wording(author, BOLD, font),
    )
    pages = Pages(layout.size, kdp.SMALLEST_TEXT)
    _title_page(pages, layout.body(1), *front)
    if difficulty is None and not has_own_size(options):
        difficulty = "2..8"
    if difficulty is not None and (levels := parse_range(difficulty))[0] > levels[1]:
        raise OptionError(
            f"a book's difficulty rises; use --difficulty {levels[1]:g}..{levels[0]:g}"
        )

    seed, space = chosen_seed(seed), layout.body(1).inset(top=HEADER + 17, bottom=FOOTER + 17)
    lettering = {"font": font} if options.get("text") else {}
    series = Series.of(count, difficulty, space, seed, options | lettering)
    puzzles = sorted(series.puzzles(jobs, progress), key=lambda puzzle: puzzle.effort)

    _how_to_play(pages, layout, seed)
    _puzzle_pages(pages, layout, puzzles)
    _answer_pages(pages, layout, puzzles)
    pdf = pages.finish()
    kdp.check(pages, pdf)
    write_files([(path, pdf), *stored_files(puzzles, save_mazes)])
    return Book(layout.pages, round(layout.pages * kdp.SPINE_INCHES_A_PAGE[stock], 4), seed)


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

    def body(self, number: int) -> Box:
        """What the margins leave of a page."""
        inside = max(kdp.gutter(self.pages) + CLEAR_OF_THE_FOLD, self.margin)
        return kdp.within_margins(self.size, number, inside, self.margin)

    def _pages_for(self, count: int) -> int:
        pages = 2 + count * (1 + self.blank_backs) + math.ceil(count / self.keys_per_page)
        return pages + pages % 2


def _title_page(
    pages: Pages, body: Box, title: Wording, subtitle: Wording, author: Wording
) -> None:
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


def _how_to_play(pages: Pages, layout: Layout, seed: int) -> None:
    body = layout.body(pages.turn())
    rest = body.inset(top=0.3 * body.height)
    pages.write(Wording("How to play", BOLD), rest, 20, align=0.5)
    for index, line in enumerate(HOW_TO_PLAY):
        text = line.format(answers=layout.first_answer)
        pages.write(text, rest.inset(top=40 + 19 * index), 13, align=0.5)
    pages.write(f"Seed {seed}", body.inset(top=body.height - 10), 8, align=0.5, color=GREY)


def _puzzle_pages(pages: Pages, layout: Layout, puzzles: Sequence[Puzzle]) -> None:
    for number, puzzle in enumerate(puzzles, 1):
        body = _numbered_page(pages, layout, f"Maze {number}", f"Level {puzzle.level:.0f}")
        pages.puzzle(puzzle, body, "use a larger --trim, or easier mazes")
        if layout.blank_backs:
            pages.turn()


def _answer_pages(pages: Pages, layout: Layout, puzzles: Sequence[Puzzle]) -> None:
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
