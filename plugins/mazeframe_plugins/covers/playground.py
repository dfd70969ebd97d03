"""The front of a cover for children: a bold title, a maze that is begun, and the characters."""

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.ops import substring

from mazeframe.kit import Layer, Polylines
from mazeframe.kit.covers import (
    INCH,
    PAPER,
    Block,
    Box,
    Design,
    Pages,
    Text,
    draw_maze,
    draw_picture,
    faint_maze,
    fill,
    mixed,
    rounded,
    star,
    write_in_middle,
)

CRAYON = "#e8403a"
MARGIN = 0.4 * INCH
SHARE_SOLVED = 0.45


def backdrop(pages: Pages, design: Design, sheet: Box) -> None:
    """A pale maze, and a dark band along the foot."""
    palette = design.palette
    faint_maze(pages, design, sheet, 0.42 * INCH, mixed(palette.background, PAPER, 0.3))
    fill(pages, rounded(sheet.inset(top=0.9 * sheet.height - 0.1 * INCH)), palette.dark)


def front(pages: Pages, design: Design, box: Box) -> None:
    """Draw it within the front's trimmed box. The dark band at its foot is already there."""
    palette, unit = design.palette, box.unit
    body = box.shrunk(MARGIN)
    rest = _title(pages, design, body, unit)
    rest = _subtitle(pages, design, rest, unit)

    band_top = box.bottom + 0.1 * box.height
    band = Box(body.left, box.bottom + 0.2 * INCH, body.right, band_top - 2)
    byline = design.typeset(design.author) if design.author else design.heading("cover_answers")
    write_in_middle(pages, byline, band, 0.052 * unit, palette.light)

    stage = Box(body.left, band_top + 0.04 * unit, body.right, rest.top - 0.03 * unit)
    size = min(0.235 * unit, 0.42 * stage.height)
    if friends := design.characters_from(1, 5):
        _parade(pages, design, friends, stage.inset(bottom=-0.04 * unit), 0.66 * size)
        stage = stage.inset(bottom=0.58 * size)
    _maze_card(pages, design, stage, size)

    radius = 0.49 * size
    count = design.heading("cover_count", count=design.count)
    _seal(pages, design, count, (stage.left + radius, stage.bottom + radius), radius, CRAYON)
    if ages := design.age_range:
        center = stage.right - radius, stage.top - radius
        _seal(pages, design, ages, center, radius, palette.accent)


def _title(pages: Pages, design: Design, box: Box, unit: float) -> Box:
    """White letters with a thick edge and a shadow. It returns the rest of the box."""
    text = design.typeset(design.title)
    block = Block.fitting(text, 0.94 * box.width, 0.31 * box.height, 0.19 * unit, leading=0.98)
    edge = block.area(box).buffer(0.085 * block.size)
    shadow = edge | translate(edge, 0, -0.07 * block.size)
    fill(pages, shadow.buffer(0.05 * block.size), design.palette.accent)
    fill(pages, shadow, design.palette.dark)
    return block.write(pages, box, PAPER).inset(top=0.14 * block.size)


def _subtitle(pages: Pages, design: Design, box: Box, unit: float) -> Box:
    if not design.full_subtitle:
        return box
    text, padding = design.typeset(design.full_subtitle), 0.014 * unit
    block = Block.fitting(text, 0.88 * box.width, 0.11 * unit, 0.042 * unit)
    height = block.height + 2 * padding
    ribbon = Box.around((box.middle[0], box.top - height / 2), block.width + 5 * padding, height)
    fill(pages, rounded(ribbon, 0.04 * unit), design.palette.dark)
    block.write(pages, box.inset(top=padding), PAPER)
    return box.inset(top=height)


def _maze_card(pages: Pages, design: Design, stage: Box, size: float) -> None:
    """A maze on a card, with a character of this size at its start and the goal at its finish."""
    palette = design.palette
    card = stage.inset(left=0.55 * size, right=0.55 * size, top=0.1 * size, bottom=0.1 * size)
    area = rounded(card, 0.2 * size)
    fill(pages, translate(area, 0, -0.04 * size).buffer(0.035 * size), palette.dark)
    fill(pages, area.buffer(0.035 * size), palette.dark)
    fill(pages, area, palette.light)

    if design.picture:
        draw_picture(pages, design.picture, card.middle, 0.88 * min(card.width, card.height))
        return
    floor = card.inset(left=0.48 * size, right=0.48 * size, top=0.04 * size, bottom=0.04 * size)
    rows = min(max(round(floor.height / (0.27 * size)) - 1, 4), 9)
    columns = max(int((rows + 1.8) * floor.width / floor.height), 4)
    maze = design.maze_for_show(1, size=(rows, columns), transform="wind")
    inks = {"wall": palette.dark, "start": CRAYON, "finish": CRAYON}
    placement = draw_maze(pages, maze, floor, inks, wall_width=0.2)

    route = next(layer for layer in maze.layers if layer.role == "route")
    begun = substring(shapely.LineString(route.lines.points), 0, SHARE_SOLVED, normalized=True)
    crayon = Layer("route", Polylines.of([np.array(begun.coords)]), CRAYON, 0.24, role="route")
    pages.paint([crayon], *placement)

    if design.pairing:
        character, goal, _ = design.pairing
        inset = 0.45 * size
        # Most of the drawings face left, and the maze is on the character's right.
        draw_picture(pages, character, (stage.left + inset, stage.top - inset), size, mirrored=True)
        draw_picture(pages, goal, (stage.right - inset, stage.bottom + inset), 0.9 * size)


def _parade(pages: Pages, design: Design, names: list[str], box: Box, size: float) -> None:
    """Characters in a row, standing on the bottom of a box."""
    for index, name in enumerate(names):
        center = box.left + (index + 0.5) * box.width / len(names), box.bottom + 0.42 * size
        draw_picture(pages, name, center, size)


def _seal(
    pages: Pages, design: Design, text: Text, center: tuple[float, float], radius: float, color: str
) -> None:
    seal = star(center, radius, tips=14, depth=0.13)
    fill(pages, seal.buffer(0.06 * radius), design.palette.dark)
    fill(pages, seal, color)
    ink = PAPER if color == CRAYON else design.palette.dark
    write_in_middle(pages, text, Box.around(center, 1.3 * radius, 1.2 * radius), 0.55 * radius, ink)
