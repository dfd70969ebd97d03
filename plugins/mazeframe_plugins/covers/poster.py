"""The front of a cover for adults: a swirling maze with its answer, over large capitals."""

from mazeframe.kit import fonts
from mazeframe.kit.covers import (
    INCH,
    Block,
    Box,
    Design,
    Pages,
    draw_maze,
    draw_picture,
    fill,
    rounded,
    write_in_middle,
)

MARGIN = 0.45 * INCH
ROOMS = 1100


def front(pages: Pages, design: Design, box: Box) -> None:
    """Draw it within the front's trimmed box."""
    palette, unit, body = design.palette, box.unit, box.shrunk(MARGIN)
    art = body.inset(bottom=0.36 * body.height)
    _art(pages, design, art)

    rest = body.inset(top=art.height + 0.035 * unit, bottom=0.075 * unit)
    title = design.typeset(design.title.upper(), fonts.BLACK)
    title_block = Block.fitting(title, rest.width, 0.7 * rest.height, 0.16 * unit, leading=0.95)
    subtitle = design.typeset(design.full_subtitle, fonts.REGULAR)
    block = Block.fitting(subtitle, rest.width, 0.27 * rest.height, 0.045 * unit)
    rest = rest.inset(top=(rest.height - title_block.height - block.height) / 3)
    block.write(pages, title_block.write(pages, rest, palette.dark), palette.dark)

    foot = body.inset(top=body.height - 0.065 * unit)
    fill(pages, rounded(foot), palette.dark)
    count = design.words.text("cover_count_with_answers", fonts.BOLD, count=design.count)
    texts = [count, *([design.typeset(design.author, fonts.BOLD)] if design.author else [])]
    for index, text in enumerate(texts):
        width = foot.width / len(texts)
        cell = foot.inset(left=index * width + 6, right=foot.width - (index + 1) * width + 6)
        write_in_middle(pages, text, cell, 0.034 * unit, palette.light)


def _art(pages: Pages, design: Design, box: Box) -> None:
    palette = design.palette
    fill(pages, rounded(box), palette.dark)
    if design.picture:
        draw_picture(pages, design.picture, box.middle, 0.88 * min(box.width, box.height))
        return
    aspect = 1.1 * box.width / box.height  # The arrows take some of the height.
    maze = design.maze_for_show(
        1,
        generator="kruskal",
        topology="voronoi",
        flow="swirl",
        rooms=ROOMS,
        aspect=aspect,
        look="flowing",
    )
    inks = {"wall": palette.background} | dict.fromkeys(
        ["route", "start", "finish"], palette.accent
    )
    draw_maze(pages, maze, box.shrunk(4), inks, wall_width=0.17)
