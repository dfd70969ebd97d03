"""The whole cover: its parts are drawn, and then checked against KDP's rules."""

import math
from collections.abc import Sequence

from mazeframe.drawing.layers import WALL
from mazeframe.errors import FileError
from mazeframe.printing.artwork import TALL_LEADING, fill, is_tall, paint_layers, rounded
from mazeframe.printing.book import kdp
from mazeframe.printing.book.design import Design
from mazeframe.printing.cover.back import back_cover
from mazeframe.printing.dressing.pictures import DPI, picture
from mazeframe.printing.edition import Edition
from mazeframe.printing.layout.pages import LEFT, PAPER, RIGHT, Pages
from mazeframe.printing.layout.papers import INCH, Box
from mazeframe.printing.placement import Placement
from mazeframe.printing.puzzles import Puzzle
from mazeframe.registry.stage import Stage
from mazeframe.remarks import remark

LEAST_PICTURE = 0.4
"""A picture for the front must be able to take this share of its width."""

LARGEST_SPINE_TEXT = 22
LATIN_HEIGHT = 1.1


def cover_pdf(
    front: Stage, design: Design, wrap: kdp.Wrap, blurb: str, puzzles: Sequence[Puzzle]
) -> bytes:
    """The cover's file. A few of the `puzzles` are shown on its back."""
    if design.picture and picture(design.picture).largest < LEAST_PICTURE * wrap.front.unit:
        needed = math.ceil(LEAST_PICTURE * wrap.front.unit / INCH * DPI)
        raise FileError(
            f"{design.picture} needs a side of {needed} pixels for {DPI} DPI on this cover",
            option="cover_picture",
            advice=["use a larger picture"],
        )
    palette, is_dark = design.palette, front.has("dark")
    pages = Pages(wrap.size, kdp.SMALLEST_TEXT, design.words, Edition(palette))
    pages.new_page()
    # No colour changes at a fold, since folds may shift.
    fill(pages, rounded(Box(0, 0, *wrap.size)), palette.dark if is_dark else palette.background)
    front.ask("backdrop", pages, design, Box(0, 0, *wrap.size))
    fill(pages, rounded(wrap.barcode), PAPER)
    backdrop_count = len(pages.inked[0])

    back_cover(pages, design, wrap, blurb, puzzles, is_dark)
    front.run(pages, design, wrap.front)
    if wrap.has_spine_text:
        _spine_text(pages, design, wrap.spine_text, palette.light if is_dark else palette.dark)
    pdf = pages.finish()
    kdp.check_cover(wrap, pages, pages.inked[0][backdrop_count:])
    return pdf


def faint_maze(pages: Pages, design: Design, sheet: Box, room: float, color: str) -> None:
    """A backdrop: one maze over the whole sheet, with rooms of so many points."""
    size = int(sheet.height / room) + 2, int(sheet.width / room) + 2
    placement = Placement(room, (-room / 2, sheet.height + room / 2))
    layers = design.maze_for_show(0, size=size).layers
    paint_layers(pages, layers, placement, {WALL: color}, thinnest=room / 4.5)


def _spine_text(pages: Pages, design: Design, box: Box, color: str) -> None:
    """The title and the author, from the top down. What cannot be legible there is left off."""
    box = box.inset(top=0.05 * box.height, bottom=0.11 * box.height)
    title, author = design.typeset(design.title), design.typeset(design.author)
    for lines in ([title, author], [title]):
        length_in_ems = sum(pages.measure(line, 1) for line in lines) + 3
        height_in_ems = TALL_LEADING if any(map(is_tall, lines)) else LATIN_HEIGHT
        size = min(box.width / height_in_ems, box.height / length_in_ems, LARGEST_SPINE_TEXT)
        if size >= kdp.SMALLEST_TEXT:
            for line, align in zip(lines, (LEFT, RIGHT), strict=False):
                pages.write_downwards(line, box, size, align, color)
            return
    remark(
        f"the spine is left plain, because the title would be under {kdp.SMALLEST_TEXT} pt there"
    )
