"""The whole cover: its parts are drawn, and then checked against KDP's rules."""

from collections.abc import Sequence

from mazeframe.drawing.layers import WALL
from mazeframe.printing.artwork import TALL_LEADING, fill, is_tall, mixed, paint_layers, rounded
from mazeframe.printing.book import kdp
from mazeframe.printing.book.design import Design
from mazeframe.printing.cover.back import back_cover
from mazeframe.printing.cover.playful import playful_front
from mazeframe.printing.cover.sober import sober_front
from mazeframe.printing.layout.pages import LEFT, RIGHT, Pages
from mazeframe.printing.layout.papers import INCH, Box
from mazeframe.printing.maze_figures import PAPER
from mazeframe.printing.placement import Placement
from mazeframe.printing.puzzles import Puzzle
from mazeframe.remarks import remark

BACKDROP_ROOM = 0.42 * INCH
LARGEST_SPINE_TEXT = 22
LATIN_HEIGHT = 1.1


def cover_pdf(design: Design, wrap: kdp.Wrap, blurb: str, puzzles: Sequence[Puzzle]) -> bytes:
    """The cover's file. A few of the `puzzles` are shown on its back."""
    pages = Pages(wrap.size, kdp.SMALLEST_TEXT, design.words)
    pages.new_page()
    _backdrop(pages, design, wrap)
    fill(pages, rounded(wrap.barcode), PAPER)
    backdrop_count = len(pages.inked[0])

    back_cover(pages, design, wrap, blurb, puzzles)
    (playful_front if design.is_playful else sober_front)(pages, design, wrap.front)
    if wrap.has_spine_text:
        _spine_text(pages, design, wrap.spine_text)
    pdf = pages.finish()
    kdp.check_cover(wrap, pages, pages.inked[0][backdrop_count:])
    return pdf


def _backdrop(pages: Pages, design: Design, wrap: kdp.Wrap) -> None:
    """One faint maze over the whole sheet. No colour changes at a fold, since folds may shift."""
    palette, (width, height) = design.palette, wrap.size
    ground = palette.background if design.is_playful else palette.dark
    fill(pages, rounded(Box(0, 0, width, height)), ground)

    room = BACKDROP_ROOM if design.is_playful else 0.6 * BACKDROP_ROOM
    maze = design.maze_for_show(0, size=(int(height / room) + 2, int(width / room) + 2))
    tint = mixed(ground, PAPER, 0.3 if design.is_playful else 0.045)
    placement = Placement(room, (-room / 2, height + room / 2))
    paint_layers(pages, maze.layers, placement, {WALL: tint}, thinnest=room / 4.5)

    if design.is_playful:
        band = Box(0, 0, width, wrap.front.bottom + 0.1 * wrap.front.height)
        fill(pages, rounded(band), palette.dark)


def _spine_text(pages: Pages, design: Design, box: Box) -> None:
    """The title and the author, from the top down. What cannot be legible there is left off."""
    color = design.palette.dark if design.is_playful else design.palette.light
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
