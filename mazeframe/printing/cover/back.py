"""The back of a cover: the blurb, and a few of the book's own puzzles."""

import math
from collections.abc import Sequence
from dataclasses import replace

from mazeframe.drawing.layers import FLOOR, ROLES, ROUTE
from mazeframe.io.fonts import BOLD, REGULAR
from mazeframe.printing.artwork import (
    Block,
    draw_picture,
    fill,
    outline,
    paint_layers,
    rounded,
    write_in_middle,
)
from mazeframe.printing.book import kdp
from mazeframe.printing.book.design import Design
from mazeframe.printing.dressing.coloring import paint_picture
from mazeframe.printing.layout.pages import INK, PAPER, Pages
from mazeframe.printing.layout.papers import INCH, Box
from mazeframe.printing.placement import Placement
from mazeframe.printing.puzzles import Puzzle

MARGIN = 0.45 * INCH
SAMPLE_INKS = dict.fromkeys(set(ROLES) - {ROUTE, FLOOR}, INK)
SAMPLE_ASPECT = 0.74


def back_cover(
    pages: Pages,
    design: Design,
    wrap: kdp.Wrap,
    blurb: str,
    puzzles: Sequence[Puzzle],
    is_dark: bool,
) -> None:
    """Draw it, clear of the barcode."""
    unit, body = wrap.back.unit, wrap.back.shrunk(MARGIN)
    gap = 0.035 * unit
    above = Box(body.left, wrap.barcode.top + gap, body.right, body.top)
    card_width = (above.width - 2 * gap) / 3
    card_height = min(card_width / SAMPLE_ASPECT, 0.42 * above.height)
    caption_height = 0.06 * unit

    samples = above.inset(top=above.height - card_height - caption_height)
    _blurb(pages, design, blurb, above.inset(bottom=samples.height + gap), unit)
    ink = design.palette.light if is_dark else design.palette.dark
    shown = [puzzles[0], puzzles[len(puzzles) // 2], puzzles[-1]] if puzzles else []
    for index, puzzle in enumerate(shown):
        left = samples.left + index * (card_width + gap)
        column = Box(left, samples.bottom, left + card_width, samples.top)
        _sample(pages, design, puzzle, column.inset(bottom=caption_height))
        caption = design.typeset(puzzle.caption(design.words).text, BOLD)
        write_in_middle(pages, caption, column.inset(top=card_height), 0.03 * unit, ink)

    beside = Box(body.left, wrap.barcode.bottom, wrap.barcode.left - gap, wrap.barcode.top)
    size = 0.85 * beside.height
    for index, name in enumerate(design.characters_from(6, int(beside.width / size / 1.15))):
        center = beside.left + (1.15 * index + 0.55) * size, beside.middle[1] + 0.05 * size
        draw_picture(pages, name, center, size)


def _blurb(pages: Pages, design: Design, blurb: str, box: Box, unit: float) -> None:
    """The title and the blurb on a panel. Each line of the blurb is a paragraph."""
    palette, padding = design.palette, 0.05 * unit
    inner = box.shrunk(padding)
    title = Block.fitting(
        design.typeset(design.title), inner.width, 0.3 * inner.height, 0.085 * unit, leading=1.05
    )
    text = blurb or design.words.say("blurb", count=design.count)
    paragraphs = [design.typeset(line, REGULAR) for line in text.splitlines() if line.strip()]
    letters = sum(len(paragraph.text) + 40 for paragraph in paragraphs)
    space = inner.height - title.height
    size = 0.042 * unit
    for paragraph in paragraphs:  # Each has its share of the space, and all take the least size.
        share = 0.8 * space * (len(paragraph.text) + 40) / letters
        size = min(size, Block.fitting(paragraph, inner.width, share, size, leading=1.35).size)
    blocks = [Block.fitting(each, inner.width, space, size, leading=1.35) for each in paragraphs]
    gap = min(0.8 * size, 0.2 * space / max(len(blocks), 1))

    height = title.height + sum(gap + block.height for block in blocks)
    content = Box.around(box.middle, inner.width, height)
    panel = rounded(content.shrunk(-padding), 0.04 * unit if design.is_playful else 0)
    fill(pages, panel, palette.light if design.is_playful else palette.dark)
    if design.is_playful:
        outline(pages, panel, palette.dark, 0.007 * unit)
    else:
        outline(pages, panel, palette.accent, 1.2)
    rest = title.write(pages, content, palette.dark if design.is_playful else palette.accent)
    for block in blocks:
        ink = palette.dark if design.is_playful else palette.light
        rest = block.write(pages, rest.inset(top=gap), ink)


def _sample(pages: Pages, design: Design, puzzle: Puzzle, card: Box) -> None:
    """A puzzle in small, on a white card."""
    area = rounded(card, 0.06 * card.width if design.is_playful else 0)
    fill(pages, area, PAPER)
    if design.is_playful:
        outline(pages, area, design.palette.dark, 0.018 * card.width)
    box = card.shrunk(0.05 * card.width)
    placement = Placement.filling(puzzle, box)
    if (scene := puzzle.scene) and scene.scale:
        stage = scene.stage
        scale = min(box.width / stage.width, box.height / stage.height)
        page = Box.around(box.middle, scale * stage.width, scale * stage.height)
        corner = Placement(scale, (page.left, page.top))
        paint_layers(pages, scene.art, corner, SAMPLE_INKS, kdp.THINNEST_LINE)
        for name, spot in scene.pictures:
            small = spot._replace(center=scale * spot.center, size=scale * spot.size)
            paint_picture(pages, name, small, corner.origin, in_black=not design.is_in_color)
        if scene.caption:  # It is too small to count as text, so it is part of the picture.
            banner = stage.caption_box(Box(0, -stage.height, stage.width, 0))
            size = min(stage.caption_size, banner.width / pages.measure(scene.caption, 1))
            caption = Block([scene.caption], scale * size, 0)
            fill(pages, caption.area(page.inset(top=-scale * banner.top)), INK)
        x, y = scene.origin
        placement = Placement(scale * scene.scale, (page.left + scale * x, page.top - scale * y))
    # Lettering is part of the picture at this size, as the caption is.
    layers = [replace(layer, text_size=math.inf) for layer in puzzle.layers]
    paint_layers(pages, layers, placement, SAMPLE_INKS, kdp.THINNEST_LINE)
