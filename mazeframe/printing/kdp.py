"""Amazon KDP's rules for a paperback's interior in black ink. Its previewer has the last word."""

from collections.abc import Iterator
from itertools import groupby

from mazeframe.errors import OptionError, unknown
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import INCH, Box, paper_size

FEWEST_PAGES = 24
MOST_PAGES = {
    **dict.fromkeys(
        ["5x8", "5.25x8", "5.5x8.5", "6x9", "6.14x9.21", "7x10", "7.5x9.25", "8x10"], 828
    ),
    **dict.fromkeys(["8.25x6", "8.25x8.25"], 800),
    "8.27x11.69": 780,
    **dict.fromkeys(["8.5x11", "8.5x8.5"], 590),
}
GUTTER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
"""The least inside margin, for up to so many pages."""

SPINE_INCHES_A_PAGE = {"white": 0.002252, "cream": 0.0025}
LEAST_MARGIN = 0.25 * INCH
THINNEST_LINE = 0.75
SMALLEST_TEXT = 7
MOST_BLANKS_IN_A_ROW = 2
MOST_BYTES = 650_000_000


def trim_named(trim: str) -> str:
    """KDP's name for a trim size, however it was spelt."""
    width, height = paper_size(trim)
    for name in MOST_PAGES:
        across, down = paper_size(name)
        if max(abs(across - width), abs(down - height)) < 0.5:
            return name
    raise unknown("trim size", trim, MOST_PAGES, option="trim")


def gutter(pages: int) -> float:
    """The least inside margin."""
    return next(inches for most, inches in GUTTER_INCHES.items() if pages <= most) * INCH


def within_margins(size: tuple[float, float], number: int, inside: float, other: float) -> Box:
    """What the margins leave of a page. Odd pages are on the right, and so bound on their left."""
    left, right = (inside, other) if number % 2 else (other, inside)
    return Box(0, 0, *size).inset(left, other, right, other)


def check(pages: Pages, pdf: bytes) -> None:
    """Refuse a finished interior that breaks a rule, going by what was really drawn."""
    fault = next(_faults(pages, pdf), None)
    if fault:
        raise OptionError(f"KDP would refuse this book: {fault}")


def _faults(pages: Pages, pdf: bytes) -> Iterator[str]:
    if pages.count % 2:
        yield "it has an odd number of pages"
    for is_inked, run in groupby(pages.inked, key=bool):
        if not is_inked and len(list(run)) > MOST_BLANKS_IN_A_ROW:
            yield "it has too many blank pages in a row"
    if pages.thinnest_line < THINNEST_LINE:
        yield f"a line is thinner than {THINNEST_LINE} pt"
    if pages.smallest_text < SMALLEST_TEXT:
        yield f"some text is smaller than {SMALLEST_TEXT} pt"
    if len(pdf) > MOST_BYTES:
        yield "the file is over 650 MB; use fewer or easier mazes"
    for number, boxes in enumerate(pages.inked, 1):
        allowed = within_margins(pages.size, number, gutter(pages.count), LEAST_MARGIN)
        if not all(map(allowed.covers, boxes)):
            yield f"page {number} prints in its margin"
