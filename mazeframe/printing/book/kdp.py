"""Amazon KDP's rules for a paperback and its cover. Its previewer has the last word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from mazeframe.errors import OptionError, unknown
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import INCH, Box, paper_size

FEWEST_PAGES = 24
_SMALLER_TRIMS = (
    *("5x8", "5.06x7.81", "5.25x8", "5.5x8.5", "6x9", "6.14x9.21"),
    *("6.69x9.61", "7x10", "7.44x9.69", "7.5x9.25", "8x10"),
)
MOST_PAGES = {
    **{trim: {"white": 828, "cream": 776, "color": 828} for trim in _SMALLER_TRIMS},
    "8.25x6": {"white": 800, "cream": 750, "color": 800},
    "8.25x8.25": {"white": 800, "cream": 750, "color": 800},
    "8.27x11.69": {"white": 780, "cream": 730, "color": 590},
    "8.5x11": {"white": 590, "cream": 550, "color": 590},
    "8.5x8.5": {"white": 590, "cream": 550, "color": 590},
}
GUTTER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
"""The least inside margin, for up to so many pages."""

SPINE_INCHES_A_PAGE = {"white": 0.002252, "cream": 0.0025, "color": 0.002347}
"""`color` is the paper for premium colour ink."""
LEAST_MARGIN = 0.25 * INCH
THINNEST_LINE = 0.75
SMALLEST_TEXT = 7
MOST_BLANKS_IN_A_ROW = 2
MOST_BYTES = 650_000_000

BLEED = 0.125 * INCH
TRIM_CLEARANCE, FOLD_CLEARANCE = 0.125 * INCH, 0.0625 * INCH
FEWEST_PAGES_FOR_SPINE_TEXT = 80
BARCODE_WIDTH, BARCODE_HEIGHT, BARCODE_MARGIN = 2 * INCH, 1.2 * INCH, 0.25 * INCH


def trim_named(trim: str) -> str:
    """KDP's name for a trim size, however it was spelt."""
    width, height = paper_size(trim)
    for name in MOST_PAGES:
        across, down = paper_size(name)
        if max(abs(across - width), abs(down - height)) < 0.5:
            return name
    raise unknown("trim size", trim, MOST_PAGES, option="trim")


def spine_inches(pages: int, stock: str) -> float:
    """How thick a book is."""
    return pages * SPINE_INCHES_A_PAGE[stock]


def gutter(pages: int) -> float:
    """The least inside margin."""
    enough = (inches for most, inches in GUTTER_INCHES.items() if pages <= most)
    return next(enough, max(GUTTER_INCHES.values())) * INCH


def within_margins(size: tuple[float, float], number: int, inside: float, other: float) -> Box:
    """What the margins leave of a page. Odd pages are on the right, and so bound on their left."""
    left, right = (inside, other) if number % 2 else (other, inside)
    return Box(0, 0, *size).inset(left, other, right, other)


def check(pages: Pages, pdf: bytes, most_pages: int = max(GUTTER_INCHES)) -> None:
    """Refuse a finished interior that breaks a rule, going by what was really drawn."""
    fault = next(_faults(pages, pdf, most_pages), None)
    if fault:
        raise OptionError(f"KDP would refuse this book: {fault}")


def _faults(pages: Pages, pdf: bytes, most_pages: int) -> Iterator[str]:
    if pages.count > most_pages:
        yield f"it has {pages.count} pages, and the most is {most_pages}; lower `count`"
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


@dataclass(frozen=True)
class Wrap:
    """The parts of the cover of a book with so many pages. The boxes are as they are trimmed."""

    trim: str
    stock: str
    pages: int

    @property
    def size(self) -> tuple[float, float]:
        """The sheet's width and height, with the bleed."""
        return self.front.right + BLEED, self.front.top + BLEED

    @property
    def back(self) -> Box:
        width, height = paper_size(self.trim)
        return Box(BLEED, BLEED, BLEED + width, BLEED + height)

    @property
    def spine(self) -> Box:
        back, width = self.back, spine_inches(self.pages, self.stock) * INCH
        return replace(back, left=back.right, right=back.right + width)

    @property
    def front(self) -> Box:
        fold = self.spine.right
        return replace(self.back, left=fold, right=fold + self.back.width)

    @property
    def has_spine_text(self) -> bool:
        return self.pages >= FEWEST_PAGES_FOR_SPINE_TEXT

    @property
    def spine_text(self) -> Box:
        """Where text may go on the spine."""
        return self.spine.inset(FOLD_CLEARANCE, TRIM_CLEARANCE, FOLD_CLEARANCE, TRIM_CLEARANCE)

    @property
    def barcode(self) -> Box:
        """Where KDP prints the barcode."""
        right, bottom = self.back.right - BARCODE_MARGIN, self.back.bottom + BARCODE_MARGIN
        return Box(right - BARCODE_WIDTH, bottom, right, bottom + BARCODE_HEIGHT)


def check_cover(wrap: Wrap, cover: Pages, foreground: Sequence[Box]) -> None:
    """Refuse a finished cover that breaks a rule. The `foreground` is all but its backdrop."""
    fault = next(_cover_faults(wrap, cover, foreground), None)
    if fault:
        raise OptionError(f"KDP would refuse this cover: {fault}")


def _cover_faults(wrap: Wrap, cover: Pages, foreground: Sequence[Box]) -> Iterator[str]:
    safe_areas = [wrap.back.shrunk(TRIM_CLEARANCE), wrap.front.shrunk(TRIM_CLEARANCE)]
    if wrap.has_spine_text:
        safe_areas.append(wrap.spine_text)
    if not all(any(area.covers(box) for area in safe_areas) for box in cover.written):
        yield "some text is too near an edge or a fold"
    if not all(any(area.covers(box) for area in safe_areas) for box in foreground):
        yield "a picture is too near an edge or a fold"
    if any(map(wrap.barcode.overlaps, foreground)):
        yield "something is in the barcode's place"
    if cover.thinnest_line < THINNEST_LINE:
        yield f"a line is thinner than {THINNEST_LINE} pt"
    if cover.smallest_text < SMALLEST_TEXT:
        yield f"some text is smaller than {SMALLEST_TEXT} pt"
