"""Amazon KDP's rules for a paperback's interior in black ink. Its previewer has the last word."""

from typing import TYPE_CHECKING

from mazeframe.errors import OptionError, unknown
from mazeframe.printing.layout.papers import INCH, Box, paper_size

if TYPE_CHECKING:
    from mazeframe.printing.layout.pages import Pages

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
    raise unknown("trim size", trim, MOST_PAGES)


def gutter(pages: int) -> float:
    """The least inside margin."""
    return next(inches for most, inches in GUTTER_INCHES.items() if pages <= most) * INCH


def within_margins(size: tuple[float, float], number: int, inside: float, other: float) -> Box:
    """What the margins leave of a page. Odd pages are on the right, and so bound on their left."""
    left, right = (inside, other) if number % 2 else (other, inside)
    return Box(0, 0, *size).inset(left, other, right, other)


def check(pages: "Pages", pdf: bytes) -> None:
    """Refuse a finished interior that breaks a rule, going by what was really drawn."""
    count = len(pages.inked)
    blanks = "".join(" " if boxes else "b" for boxes in pages.inked).split()
    faults = {
        "it has an odd number of pages": count % 2,
        "it has too many blank pages in a row": any(
            len(run) > MOST_BLANKS_IN_A_ROW for run in blanks
        ),
        f"a line is thinner than {THINNEST_LINE} pt": pages.thinnest < THINNEST_LINE,
        f"some text is smaller than {SMALLEST_TEXT} pt": pages.smallest < SMALLEST_TEXT,
        "the file is over 650 MB; use fewer or easier mazes": len(pdf) > MOST_BYTES,
    }
    for number, boxes in enumerate(pages.inked, 1):
        allowed = within_margins(pages.size, number, gutter(count), LEAST_MARGIN)
        faults[f"page {number} prints in its margin"] = not all(map(allowed.covers, boxes))
    for fault, found in faults.items():
        if found:
            raise OptionError(f"KDP would refuse this book: {fault}")
