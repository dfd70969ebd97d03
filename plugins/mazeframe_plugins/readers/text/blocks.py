"""Mazes in which every character is a tile, of wall or of floor.

#######
S.#...#
#...#.F
#######
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading, remark
from mazeframe_plugins.readers._assembly import from_tiles
from mazeframe_plugins.readers.text.border import tile_damage
from mazeframe_plugins.readers.text.figure import MARKS, ROUTE, Figure, Frame, bounding_frame
from mazeframe_plugins.readers.text.wall_character import (
    check_the_rest_is_floor,
    find_wall_character,
)

SMALLEST_LATTICE = 70
"""In a drawing with fewer tiles, a lattice of posts may be chance."""


def read_blocks(figure: Figure, named_walls: str | None) -> Reading:
    """Read tiles. If the user names the walls, a sign of damage is a warning and not a refusal."""
    walls = named_walls or find_wall_character(figure)
    if not figure.where(walls).any():
        raise FileError(f"`walls` names {walls!r}, but the file has none")

    figure = _one_character_per_tile(figure, walls)
    is_wall = figure.where(walls)
    frame = bounding_frame(is_wall | ~figure.where(" " + MARKS))  # Marks may stand outside it.
    floor, marks, lines = ~is_wall[frame], figure.marks(frame), figure.line_numbers[frame.rows]
    _check_line_lengths(figure, frame, is_wall)

    damage = (
        tile_damage(floor, marks, lines)
        or _wrong_size(floor, figure.header)
        or _broken_lattice(floor, lines)
    )
    if damage and not named_walls:
        raise FileError(damage)
    if damage:
        remark(damage)
    if not named_walls:
        check_the_rest_is_floor(figure, frame, walls)
    return from_tiles(floor, marks)


def _one_character_per_tile(figure: Figure, walls: str) -> Figure:
    """To make tiles look square, people double each character or put a space after it."""
    # Pad the rows so that each tile begins at an even column, and has a second character.
    shift = bounding_frame(figure.where(walls)).columns.start % 2
    padded = np.pad(figure.characters, ((0, 0), (shift, 1)), constant_values=" ")
    first, second = padded[:, :-1:2], padded[:, 1::2]

    spaced_rows = (second == " ").all(axis=1)
    doubled_rows = (np.isin(first, list(walls)) == np.isin(second, list(walls))).all(axis=1)
    doubled_rows &= not walls.isdigit()  # In a matrix, each number is a tile.
    paired_rows = max(spaced_rows, doubled_rows, key=np.count_nonzero)
    is_border = np.isin(first, list(walls)).mean(axis=1) > 0.5
    has_paired_border = (paired_rows & is_border)[[0, -1]].any()
    odd_rows = np.flatnonzero(~paired_rows)
    if first.shape[1] < 3:
        return figure
    if has_paired_border and 0 < len(odd_rows) <= min(2, len(paired_rows) // 5):
        line = figure.line_numbers[odd_rows[0]]
        raise FileError(f"line {line} is out of step with the others, whose tiles are two wide")
    if len(odd_rows):
        return figure
    is_spaced = spaced_rows.all()
    # A mark may be either character of a doubled tile.
    tiles = np.where(is_spaced | np.isin(first, list(MARKS)), first, second)
    lengths = [(shift + length + 1) // 2 for length in figure.line_lengths]
    return replace(figure, characters=tiles, line_lengths=lengths)


def _check_line_lengths(figure: Figure, frame: Frame, is_wall: Bools) -> None:
    """Refuse a line of odd length, unless it may end in floor whose spaces were stripped."""
    lengths = np.minimum(figure.line_lengths, frame.columns.stop)
    is_inside = np.zeros(len(lengths), np.bool_)
    is_inside[frame.rows] = True
    [(usual_length, _)] = Counter(lengths[is_inside & (lengths > 0)].tolist()).most_common(1)
    figure.refuse_line_lengths(is_inside & (lengths > usual_length), usual_length)

    is_short = is_inside & (lengths < usual_length)
    is_written = np.arange(is_wall.shape[1]) < np.c_[lengths]
    blank_count = (figure.where(" ") & is_written)[frame].sum()
    drawn_floor_count = (~is_wall & ~figure.where(" " + MARKS + ROUTE))[frame].sum()
    has_drawn_route_only = blank_count == 0 and figure.where(ROUTE).any()
    if drawn_floor_count > blank_count or has_drawn_route_only:
        figure.refuse_line_lengths(is_short, usual_length)
    if is_wall[frame][0].mean() > 0.5 and is_short.sum() <= 2:
        # In a walled maze, a door is never in a corner and never leads straight into a wall.
        leads_nowhere = (lengths == usual_length - 1) & is_wall[:, usual_length - 2]
        leads_nowhere[frame.rows.stop - 1] = True
        figure.refuse_line_lengths(is_short & leads_nowhere, usual_length)


def _wrong_size(floor: Bools, header: Sequence[int]) -> str | None:
    """If one of two numbers in a header is the width, the other should be the height."""
    height, width = floor.shape
    if len(header) != 2 or width not in header:
        return None
    is_in_rooms = sorted(2 * number + 1 for number in header) == sorted(floor.shape)
    stated_height = sum(header) - width
    if is_in_rooms or stated_height == height:
        return None
    return f"its header gives {stated_height} rows, but it has {height}"


def _broken_lattice(floor: Bools, lines: list[int]) -> str | None:
    """Most mazes have rows of posts and rows of rooms in turn. Say where that fails just once."""
    height, width = floor.shape
    if floor.size < SMALLEST_LATTICE or width < 7 or width % 2 == 0 or height % 2 == 1:
        return None
    could_be_posts, could_be_rooms = ~floor[:, ::2].any(axis=1), floor[:, 1::2].all(axis=1)
    is_even = np.arange(height) % 2 == 0
    fits_from_top = np.where(is_even, could_be_posts, could_be_rooms)
    fits_from_bottom = np.where(is_even, could_be_rooms, could_be_posts)
    first_misfit = int(fits_from_top.argmin())
    has_thick_border = (floor[0] == floor[1]).all() or (floor[-1] == floor[-2]).all()
    if has_thick_border or not fits_from_bottom[first_misfit:].all():
        return None
    return f"line {lines[first_misfit]} is out of step; is a line missing or repeated?"
