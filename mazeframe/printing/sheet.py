"""Worksheets: a maze for each pupil, and the answers."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeframe import limits
from mazeframe.analysis.levels import Level
from mazeframe.drawing.style import Style
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import PathLike, decode, read_bytes, reading, write_files
from mazeframe.io.fonts import BOLD, REGULAR
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.printing.layout.pages import GREY, Pages
from mazeframe.printing.layout.papers import MM, Box, paper_size
from mazeframe.printing.layout.text import Wording, wording
from mazeframe.printing.names import parse_names
from mazeframe.printing.puzzles import Puzzle, Series, has_own_size, stored_files
from mazeframe.registry.options import whole

MARGIN = 13 * MM
FOOTER = 14
SMALLEST_TEXT = 5
DEFAULT_TITLE = "Find your way"


@dataclass(frozen=True)
class Sheet:
    """The names that were printed, and the seed that makes the same mazes again."""

    names: list[str]
    seed: int


def sheet(
    path: PathLike,
    *,
    names: PathLike | Sequence[str] | None = None,
    column: str | None = None,
    count: int | None = None,
    difficulty: Level | tuple[Level, Level] | None = None,
    title: str = DEFAULT_TITLE,
    paper: str = "A4",
    landscape: bool = False,
    per_page: int = 1,
    key: bool | PathLike = True,
    keys_per_page: int = 4,
    font: PathLike | None = None,
    seed: int | None = None,
    save_mazes: PathLike | None = None,
    jobs: int | None = None,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> Sheet:
    """Write a PDF with a different maze for each name, or `count` mazes.

    `names` is a file or a list. A range of `difficulty`, such as `"easy..hard"`, rises through
    it. `key` puts the answers at the back, in a file of their own, or with False nowhere.
    Further keywords are `generate`'s, and may list several generators, topologies and shapes.
    """
    pupils = _pupils(names, column, count, font)
    separate = None if isinstance(key, bool) else key
    if separate and Path(separate).resolve() == Path(path).resolve():
        raise OptionError("--key names the sheet's own file; give it another")
    seed = chosen_seed(seed)
    layout = Layout.of(wording(title, BOLD, font), paper, landscape, per_page, keys_per_page, seed)
    if difficulty is None and not has_own_size(options):
        difficulty = "easy"
    lettering = {"font": font} if options.get("text") else {}
    series = Series.of(len(pupils), difficulty, layout.space, seed, options | lettering)
    puzzles = series.puzzles(jobs, progress)

    files = [(path, layout.pdf(puzzles, pupils, mazes=True, answers=key is True))]
    if separate:
        files.append((separate, layout.pdf(puzzles, pupils, mazes=False, answers=True)))
    write_files([*files, *stored_files(puzzles, save_mazes)])
    return Sheet([pupil.text for pupil in pupils if pupil.text], seed)


@dataclass(frozen=True)
class Layout:
    """Where things go on a worksheet's pages."""

    title: Wording
    size: tuple[float, float]
    cells: list[Box]
    key_cells: list[Box]
    seed: int | None

    @classmethod
    def of(
        cls,
        title: Wording,
        paper: str = "A4",
        landscape: bool = False,
        per_page: int = 1,
        keys_per_page: int = 4,
        seed: int | None = None,
    ) -> "Layout":
        """The layout that these options of `sheet` give."""
        width, height = sorted(paper_size(paper), reverse=True) if landscape else paper_size(paper)
        body = Box(0, 0, width, height).inset(MARGIN, MARGIN + FOOTER, MARGIN, MARGIN)
        keys = body.inset(top=34).cells(keys_per_page, "--keys-per-page")
        return cls(title, (width, height), body.cells(per_page, "--per-page", 26), keys, seed)

    @property
    def space(self) -> Box:
        """About what the heading and the labels leave for a maze."""
        return self.cells[0].inset(top=6.5 * self._type_size)

    def pdf(
        self, puzzles: Sequence[Puzzle], pupils: Sequence[Wording], *, mazes: bool, answers: bool
    ) -> bytes:
        """The puzzles, their answers, or the one and then the other."""
        pages = Pages(self.size, SMALLEST_TEXT)
        for index, cell in self._places(pages, self.cells, len(puzzles) if mazes else 0):
            self._heading(pages, cell, index + 1, pupils[index])
            advice = "use fewer --rooms, or " + (
                "fewer --per-page" if len(self.cells) > 1 else "larger --paper, or --landscape"
            )
            pages.puzzle(puzzles[index], cell.inset(top=5.2 * self._type_size), advice)
        for index, cell in self._places(pages, self.key_cells, len(puzzles) if answers else 0):
            if cell is self.key_cells[0]:
                head = Box(0, 0, *self.size).inset(MARGIN, MARGIN, MARGIN, MARGIN)
                pages.write(Wording("Answers", BOLD), head, 18)
                pages.write(self.title, head.inset(left=80, top=5), 12, align=1, color=GREY)
            name, font = pupils[index]
            caption = Wording(f"{index + 1}. {name}" if name else f"Maze {index + 1}", font)
            pages.answer(
                puzzles[index], caption, cell, Style.route_color, "use fewer --keys-per-page"
            )
        return pages.finish()

    @property
    def _type_size(self) -> float:
        return min(max(min(self.cells[0].width / 32, self.cells[0].height / 36), 8), 14)

    def _places(self, pages: Pages, cells: list[Box], count: int) -> Iterator[tuple[int, Box]]:
        """A cell for each of so many things, turning pages as they fill."""
        for index in range(count):
            if index % len(cells) == 0:
                pages.turn()
                foot = Box(MARGIN, MARGIN, self.size[0] - MARGIN, MARGIN + 8.5)
                pages.write(f"mazeframe \u00b7 seed {self.seed}", foot, 7, align=1, color=GREY)
            yield index, cells[index % len(cells)]

    def _heading(self, pages: Pages, cell: Box, number: int, name: Wording) -> None:
        size = self._type_size
        pages.write(self.title, cell.inset(right=5 * size), 1.7 * size)
        pages.write(f"Maze {number}", cell.inset(top=0.72 * size), 0.9 * size, align=1, color=GREY)
        row, split = cell.inset(top=3 * size), cell.left + 0.66 * cell.width
        for label, left, right in (("Name", cell.left, split - size), ("Date", split, cell.right)):
            pages.write(label, Box(left, row.bottom, right, row.top), size, color=GREY)
            pages.rule(left + pages.measure(label, size) + size / 2, right, row.top - 1.2 * size)
        if name.text:
            place = Box(cell.left + 3.3 * size, row.bottom, split - size, row.top + 0.18 * size)
            pages.write(name, place, 1.2 * size)


def _pupils(
    names: PathLike | Sequence[str] | None,
    column: str | None,
    count: int | None,
    font: PathLike | None,
) -> list[Wording]:
    """A name for each maze. Past the end of the list they are blank."""
    pupils = []
    if isinstance(names, str | os.PathLike):
        data = read_bytes(names, limits.NAMES_BYTES)
        with reading(names):
            listed = parse_names(decode(data), column)
        limits.PRINTED_MAZES.check(len(listed))
        for line, name in listed.items():
            try:
                pupils.append(wording(name, REGULAR, font))
            except OptionError as error:
                raise FileError(f"{names}: line {line}: {error}") from error
    elif names is not None:
        pupils = [wording(str(name), REGULAR, font) for name in names]
    total = max(len(pupils), 1) if count is None else whole("count", count)
    limits.PRINTED_MAZES.check(total)
    if total < len(pupils):
        raise OptionError(f"--count {total} is too few for {len(pupils)} names; leave it out")
    return pupils + [Wording("", REGULAR)] * (total - len(pupils))
