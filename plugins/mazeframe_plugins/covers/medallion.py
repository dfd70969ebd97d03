"""The front of a cover for adults: a round maze in gold, under a title in a serif."""

import shapely

from mazeframe.kit import fonts
from mazeframe.kit.covers import (
    INCH,
    PAPER,
    Block,
    Box,
    Design,
    Pages,
    draw_maze,
    draw_picture,
    faint_maze,
    fill,
    mixed,
    outline,
    rounded,
    write_in_middle,
)

BORDER = 0.38 * INCH
ROOMS = 620


def backdrop(pages: Pages, design: Design, sheet: Box) -> None:
    """A fine maze that is barely seen."""
    faint_maze(pages, design, sheet, 0.25 * INCH, mixed(design.palette.dark, PAPER, 0.045))


def front(pages: Pages, design: Design, box: Box) -> None:
    """Draw it within the front's trimmed box."""
    palette, unit = design.palette, box.unit
    frame = box.shrunk(BORDER)
    outline(pages, rounded(frame), palette.accent, 1.6)
    outline(pages, rounded(frame.shrunk(4)), palette.accent, 0.8)
    body = frame.shrunk(0.055 * unit)

    title = Block.fitting(
        design.typeset(design.title), body.width, 0.25 * box.height, 0.15 * unit, leading=1.02
    )
    rest = title.write(pages, body, palette.light).inset(top=0.015 * unit)
    subtitle = design.typeset(design.full_subtitle, fonts.REGULAR)
    block = Block.fitting(subtitle, body.width, 0.09 * box.height, 0.042 * unit)
    rest = block.write(pages, rest, palette.accent).inset(top=0.025 * unit)

    author_height = 0.085 * unit if design.author else 0
    foot = rest.inset(top=rest.height - author_height)
    write_in_middle(pages, design.typeset(design.author), foot, 0.052 * unit, palette.light)
    rest = rest.inset(bottom=author_height)

    badge_height = 0.06 * unit
    _count_badge(pages, design, rest.inset(top=rest.height - badge_height))
    _medallion(pages, design, rest.inset(bottom=badge_height + 0.03 * unit))


def _medallion(pages: Pages, design: Design, box: Box) -> None:
    """A round maze that can be solved, on a clear disc."""
    palette, diameter = design.palette, min(box.width, box.height)
    if design.picture:
        draw_picture(pages, design.picture, box.middle, 0.9 * diameter)
        return
    fill(pages, shapely.Point(box.middle).buffer(diameter / 2, quad_segs=32), palette.dark)
    maze = design.maze_for_show(1, topology="polar", rooms=ROOMS)
    inks = {"wall": palette.accent, "start": palette.light, "finish": palette.light}
    draw_maze(pages, maze, box, inks, wall_width=0.24)


def _count_badge(pages: Pages, design: Design, row: Box) -> None:
    """How many mazes there are, on a ribbon."""
    text = design.words.text("cover_count_with_answers", fonts.BOLD, count=design.count)
    block = Block.fitting(text, 0.85 * row.width, 0.9 * row.height, 0.55 * row.height)
    ribbon = Box.around(row.middle, block.width + 1.3 * row.height, row.height)
    fill(pages, rounded(ribbon, row.height / 2), design.palette.accent)
    block.write(pages, block.centered_in(row), design.palette.dark)
