"""The front of a cover for children: one large character at the heart of a round maze, at night."""

import math

import shapely

from mazeframe.kit.covers import (
    INCH,
    Block,
    Box,
    Design,
    Pages,
    Text,
    draw_maze,
    draw_picture,
    fill,
    mixed,
    rounded,
    star,
    write_in_middle,
)

MARGIN = 0.4 * INCH
RAYS = 18
ROOMS = 330

HUB_SHARE = 0.5
"""The disc for the character has this share of the maze's width."""


def backdrop(pages: Pages, design: Design, sheet: Box) -> None:
    """Stars, evenly strewn."""
    palette, pitch = design.palette, 0.8 * INCH
    stars = [
        star((pitch * (column + row % 2 / 2), pitch * row), 4 + 3 * ((row + 2 * column) % 3))
        for row in range(int(sheet.height / pitch) + 2)
        for column in range(int(sheet.width / pitch) + 2)
    ]
    fill(pages, shapely.MultiPolygon(stars), mixed(palette.dark, palette.background, 0.16))


def front(pages: Pages, design: Design, box: Box) -> None:
    """Draw it within the front's trimmed box."""
    palette, unit, body = design.palette, box.unit, box.shrunk(MARGIN)
    title = Block.fitting(
        design.typeset(design.title), body.width, 0.24 * body.height, 0.17 * unit, 1
    )
    rest = title.write(pages, body, palette.accent).inset(top=0.01 * unit)
    subtitle = Block.fitting(
        design.typeset(design.full_subtitle), body.width, 0.1 * unit, 0.045 * unit
    )
    rest = subtitle.write(pages, rest, palette.light).inset(top=0.025 * unit)

    row_height = 0.075 * unit
    if design.author:
        foot = rest.inset(top=rest.height - row_height)
        write_in_middle(pages, design.typeset(design.author), foot, 0.05 * unit, palette.light)
        rest = rest.inset(bottom=1.15 * row_height)
    labels = [design.heading("cover_count", count=design.count), *filter(None, [design.age_range])]
    _labels(pages, design, labels, rest.inset(top=rest.height - row_height))
    _ring(pages, design, rest.inset(bottom=row_height + 0.03 * unit))


def _labels(pages: Pages, design: Design, labels: list[Text], row: Box) -> None:
    for index, label in enumerate(labels):
        x = row.middle[0] + (index - (len(labels) - 1) / 2) * 0.46 * row.width
        pill = Box.around((x, row.middle[1]), 0.42 * row.width, row.height)
        fill(pages, rounded(pill, row.height / 2), design.palette.accent)
        write_in_middle(
            pages, label, pill.inset(left=9, right=9), 0.6 * row.height, design.palette.dark
        )


def _ring(pages: Pages, design: Design, box: Box) -> None:
    """A round maze whose middle is the character's disc, with a friend in each corner."""
    palette, (x, y), diameter = design.palette, box.middle, min(box.width, box.height)
    fill(pages, shapely.Point(x, y).buffer(diameter / 2, quad_segs=32), palette.background)
    hero = design.picture or next(iter(design.characters), None)
    maze = design.maze_for_show(1, topology="polar", rooms=ROOMS)
    inks = (
        {"wall": palette.dark} if hero else dict.fromkeys(["wall", "start", "finish"], palette.dark)
    )
    draw_maze(pages, maze, Box.around((x, y), diameter, diameter), inks, wall_width=0.26)
    if not hero:
        return
    hub = star((x, y), 0.58 * HUB_SHARE * diameter, tips=RAYS, depth=0.1)
    fill(pages, hub.buffer(0.012 * diameter), palette.dark)
    fill(pages, hub, palette.accent)
    draw_picture(pages, hero, (x, y), 0.78 * HUB_SHARE * diameter)
    size = 0.21 * diameter
    reach = diameter / 2 - 0.56 * size
    for corner, name in enumerate(design.characters_from(1, 4)):
        across, down = math.copysign(reach, corner % 2 - 0.5), math.copysign(reach, corner - 1.5)
        draw_picture(pages, name, (x + across, y + down), size, mirrored=across < 0)
