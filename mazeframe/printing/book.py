"""A puzzle book, ready for Amazon KDP."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mazeframe import limits
from mazeframe.analysis.levels import Level, parse_range
from mazeframe.errors import OptionError, unknown
from mazeframe.io.files import PathLike, write_files
from mazeframe.io.fonts import BLACK, BOLD, REGULAR
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.printing import interior, kdp
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import INCH
from mazeframe.printing.layout.text import wording
from mazeframe.printing.puzzles import Series, has_own_size, stored_files
from mazeframe.registry.options import between, whole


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
    layout = interior.Layout(kdp.trim_named(trim), count, blank_backs, keys_per_page, outer)
    front = (
        wording(title, BLACK, font),
        wording(subtitle, REGULAR, font),
        wording(author, BOLD, font),
    )
    pages = Pages(layout.size, kdp.SMALLEST_TEXT)
    interior.title_page(pages, layout.body(1), *front)
    if difficulty is None and not has_own_size(options):
        difficulty = "2..8"
    if difficulty is not None and (levels := parse_range(difficulty))[0] > levels[1]:
        raise OptionError(
            f"a book's difficulty rises; use --difficulty {levels[1]:g}..{levels[0]:g}"
        )

    seed = chosen_seed(seed)
    lettering = {"font": font} if options.get("text") else {}
    series = Series.of(count, difficulty, layout.space, seed, options | lettering)
    puzzles = sorted(series.puzzles(jobs, progress), key=lambda puzzle: puzzle.effort)

    interior.how_to_play(pages, layout, seed)
    interior.puzzle_pages(pages, layout, puzzles)
    interior.answer_pages(pages, layout, puzzles)
    pdf = pages.finish()
    kdp.check(pages, pdf)
    write_files([(path, pdf), *stored_files(puzzles, save_mazes)])
    return Book(layout.pages, round(layout.pages * kdp.SPINE_INCHES_A_PAGE[stock], 4), seed)
