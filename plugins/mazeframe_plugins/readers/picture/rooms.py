"""Reading a picture as rooms, if it is certain, and asking where it is in doubt."""

import math
from dataclasses import replace
from typing import get_args

import numpy as np
from PIL import Image, ImageOps

from mazeframe import FileError
from mazeframe.kit import Bools, Pixel, Reading, limits
from mazeframe_plugins.readers import _assembly as assembly
from mazeframe_plugins.readers._assembly import ROOMS, Cell, Gap, Marks
from mazeframe_plugins.readers._tiles import shows_its_walls
from mazeframe_plugins.readers.picture.hints import Hints, Shade
from mazeframe_plugins.readers.picture.lattice import Lattice, is_perfect, middles
from mazeframe_plugins.readers.picture.marks import (
    LEAST_TINT,
    Hue,
    Mark,
    has_green,
    hues_of,
    possible_ends,
)
from mazeframe_plugins.readers.picture.matching import (
    SMALL_PICTURE_PIXELS,
    Match,
    cropped,
    matches_in,
)

MOST_WALL_SHARE, MOST_MARKED_SHARE = 0.72, 0.04
ROOMS_NEAR_A_DOOR = 1.5


def read_rooms(picture: Image.Image, hints: Hints) -> Reading | None:
    """The maze, or None if no lattice matches the picture."""
    matches: dict[Shade, Match] = {}
    for shade in [hints.shade] if hints.shade else get_args(Shade):
        dark_walls = picture if shade == "dark" else ImageOps.invert(picture)
        match = next(matches_in(dark_walls, hints), None)
        # Hardly any floor is the negative of a maze with thin walls.
        is_small = max(picture.size) <= SMALL_PICTURE_PIXELS
        if match and (hints.shade or is_small or match.ink.wall.mean() < MOST_WALL_SHARE):
            if hints.shade or _is_unmistakable(match.lattice):
                return _reading(picture, match, hints)
            matches[shade] = match
    evident = [match for match in matches.values() if _is_evident(match)]
    if len(evident) == 2:
        evident = [match for match in evident if is_perfect(match.lattice.floor)]
    if len(evident) == 1:
        return _reading(picture, evident[0], hints)
    if matches:
        raise FileError(
            "no outer wall shows which colour the walls are",
            advice=[
                f"give `wall_shade={shade}` if the walls are the {shade}er part"
                for shade in get_args(Shade)
            ],
        )
    return None


def _is_evident(match: Match) -> bool:
    """Colour counts as floor in either shade, so a route could join up what are really walls."""
    has_route = (match.ink.tint >= LEAST_TINT).mean() > MOST_MARKED_SHARE
    floor = match.lattice.floor
    return shows_its_walls(floor) and (is_perfect(floor) or not has_route)


def _is_unmistakable(lattice: Lattice) -> bool:
    """Thin lines are walls. So is a border with two doors round a floor that is joined up."""
    if lattice.has_posts and lattice.wall_share < 1 / 3:
        return True
    floor = lattice.floor
    return len(assembly.tile_gaps(floor)) == 2 and shows_its_walls(floor)


def _walls(match: Match, hints: Hints) -> Bools:
    """Doubtful tiles are settled by the user, or if only one choice makes a perfect maze."""
    strengths, doubtful = match.lattice.strengths, match.lattice.doubtful
    if hints.threshold is not None:
        return strengths >= hints.threshold
    surely_floor, likely, surely_wall = match.lattice.thresholds
    if not doubtful.any():
        return strengths >= likely
    choices = [strengths >= threshold for threshold in match.lattice.thresholds]
    perfect = [walls for walls in choices if is_perfect(~walls)]
    if perfect and np.array_equal(perfect[0], perfect[-1]):
        return perfect[0]
    x, y = match.lattice.center_of(*np.argwhere(doubtful)[0])
    place = Pixel(x + match.frame[1].start, y + match.frame[0].start)
    raise FileError(
        f"what is drawn at {place} could be wall or floor",
        advice=[
            f"give `wall_threshold={surely_floor}` if all such things are walls",
            f"`wall_threshold={surely_wall}` if all such things are floor",
        ],
    )


def _reading(picture: Image.Image, match: Match, hints: Hints) -> Reading:
    lattice, (rows, columns) = match.lattice, match.frame
    walls = _walls(match, hints)
    ys, xs = middles(lattice.row_edges), middles(lattice.column_edges)
    if lattice.has_posts:
        gaps = assembly.wall_gaps(walls)
        top, bottom, left, right = ys[0], ys[-1], xs[0], xs[-1]
    else:
        gaps = assembly.tile_gaps(~walls) if shows_its_walls(~walls) else []
        top, bottom, left, right = 0, lattice.row_edges[-1], 0, lattice.column_edges[-1]
    limits.ROOMS.check((~walls[ROOMS] if lattice.has_posts else ~walls).sum())

    height, width = match.ink.tint.shape
    centers = np.ix_(ys.astype(int).clip(0, height - 1), xs.astype(int).clip(0, width - 1))
    colors = Image.fromarray(np.asarray(cropped(picture, match.frame))[centers])
    marks = _marks(colors, ~walls & (match.ink.tint[centers] >= LEAST_TINT), lattice.has_posts)
    if not marks and len(gaps) == 2:
        marks = _green_door(picture, match, gaps)
    ends, doubt = _ends(marks, gaps, reach=0 if lattice.has_posts else 1)
    reading = (
        assembly.from_walls(walls, ends) if lattice.has_posts else assembly.from_tiles(~walls, ends)
    )
    if doubt:
        reading = replace(reading, starts=[], finishes=[], doubt=doubt)
    box = columns.start + left, rows.start + top, columns.start + right, rows.start + bottom
    return replace(reading, box=box, picture=picture)


def _marks(colors: Image.Image, is_colored: Bools, has_posts: bool) -> list[Mark[Cell]]:
    """The rooms whose colour at most one other has, unless it leads from room to room."""
    hues, marks = hues_of(colors), []
    for hue in Hue:
        has_hue = is_colored & (hues == hue)
        in_rooms = has_hue[ROOMS] if has_posts else has_hue
        in_doorways = has_hue[1:-1, 1:-1].sum() - in_rooms.sum() if has_posts else 0
        cells = assembly.cells_where(in_rooms) if in_rooms.sum() <= 2 and in_doorways < 2 else []
        if len(cells) == 1 or (cells and math.dist(*cells) > 1):
            marks += [Mark(hue, cell) for cell in cells]
    return marks


def _green_door(picture: Image.Image, match: Match, gaps: list[Gap]) -> list[Mark[Cell]]:
    """The door that alone has green near it, such as a ring round its room or an arrow outside."""
    lattice, (rows, columns) = match.lattice, match.frame
    tiles_to_a_room = 2 if lattice.has_posts else 1
    reach = ROOMS_NEAR_A_DOOR * tiles_to_a_room * np.diff(lattice.row_edges).mean()

    def surroundings(cell: Cell) -> Image.Image:
        x, y = lattice.center_of(*(tiles_to_a_room * index + lattice.has_posts for index in cell))
        x, y = x + columns.start, y + rows.start
        return picture.crop((x - reach, y - reach, x + reach, y + reach))

    marks = [Mark(Hue.GREEN, gap.cell) for gap in gaps if has_green(surroundings(gap.cell))]
    return marks if len(marks) == 1 else []


def _ends(marks: list[Mark[Cell]], gaps: list[Gap], reach: int) -> tuple[Marks, str]:
    """The marked ends, or why they are in doubt. A mark may be `reach` behind its door."""
    if not marks:
        return Marks(), ""
    doors = [gap.cell for gap in gaps if gap.width <= 2 or assembly.are_doors(gaps)]
    ends = possible_ends(marks, doors, lambda one, other: math.dist(one, other) <= reach)
    if len(ends) > 2:
        listed = "; ".join(
            f"{hue.name.lower()} at {row},{column}" for hue, (row, column) in ends[:6]
        )
        return Marks(), f"it has {len(ends)} marks and doors that could be its ends ({listed})"
    spots = [end.spot for end in ends]
    if len(ends) == 1 and ends[0].hue != Hue.GREEN:
        return Marks([], spots), ""
    return Marks(spots[:1], spots[1:]), ""
