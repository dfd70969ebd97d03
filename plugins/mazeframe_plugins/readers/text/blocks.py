"""Mazes in which every character is a tile, of wall or of floor.

#######
S.#...#
#...#.F
#######
"""

from collections import Counter

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers._assembly import Marks, from_tiles
from mazeframe_plugins.readers.text.figure import MARKS, Figure, Frame, bounding_frame

SURELY_WALL = "#█▓■⬛"
MAYBE_WALL = "Xx@%"
FLOOR = " .·0_░□⬜"
ROUTE = "*+o•"


def read_blocks(figure: Figure, walls: str | None) -> Reading:
    """Read tiles. Unless the user names the walls, a character that could be either is refused."""
    if not walls:
        walls = _guess_wall_character(figure)
        is_unknown = ~figure.where(walls + FLOOR + ROUTE + MARKS)
        advice = f"name all the wall characters, as in `walls='{walls}'`"
        figure.refuse_any(is_unknown, "could be wall or floor", [advice])
    if not figure.where(walls).any():
        raise FileError(f"`walls` names {walls!r}, but the file has none")

    figure = _one_character_per_tile(figure, walls)
    is_wall = figure.where(walls)
    frame = bounding_frame(is_wall | ~figure.where(" " + MARKS))  # Marks may stand outside it.
    marks = figure.marks(frame)
    _check_line_lengths(figure, frame, is_wall, marks)
    return from_tiles(~is_wall[frame], marks)


def _guess_wall_character(figure: Figure) -> str:
    """The character that makes up most of the border, or else one that is always a wall."""
    drawn = figure.characters[bounding_frame(figure.characters != " ")]
    border = np.concatenate([drawn[0], drawn[-1], drawn[:, 0], drawn[:, -1]])
    border = border[border != " "].tolist()
    [(commonest, count)] = Counter(border).most_common(1)
    if commonest not in FLOOR + MARKS and count >= 0.7 * len(border):
        return str(commonest)
    for character in SURELY_WALL:
        if figure.where(character).any():
            return character
    advice = ["name the wall characters with `walls`"]
    figure.refuse_any(figure.where(MAYBE_WALL), "could be wall or floor", advice)
    first_line = figure.line_numbers[0]
    raise FileError(f"no walls surround the drawing at line {first_line}", advice=advice)


def _one_character_per_tile(figure: Figure, walls: str) -> Figure:
    """To make tiles look square, people double each character or put a space after it."""
    # Pad the rows so that each tile begins at an even column, and has a second character.
    shift = bounding_frame(figure.where(walls)).columns.start % 2
    padded = np.pad(figure.characters, ((0, 0), (shift, 1)), constant_values=" ")
    first, second = padded[:, :-1:2], padded[:, 1::2]

    is_spaced = (second == " ").all()
    is_doubled = np.array_equal(np.isin(first, list(walls)), np.isin(second, list(walls)))
    tiles_across = first.shape[1]
    if not (is_spaced or is_doubled) or tiles_across < 3:
        return figure
    # A mark may be either character of a doubled tile.
    tiles = np.where(is_spaced | np.isin(first, list(MARKS)), first, second)
    lengths = [(shift + length + 1) // 2 for length in figure.line_lengths]
    return Figure(tiles, figure.line_numbers, lengths)


def _check_line_lengths(figure: Figure, frame: Frame, is_wall: Bools, marks: Marks) -> None:
    """Refuse a line of odd length, unless it may end in a door whose spaces were stripped."""
    lengths = np.minimum(figure.line_lengths[frame.rows], frame.columns.stop)
    [(usual_length, _)] = Counter(lengths.tolist()).most_common(1)
    odd_rows = np.flatnonzero(lengths != usual_length)
    if not len(odd_rows):
        return

    has_long_line = lengths.max() > usual_length
    floor_is_dots = figure.where(".")[frame].sum() > figure.where(" ")[frame].sum()
    left_side_is_closed = (is_wall | figure.where(MARKS))[frame][:, 0].all()
    needs_no_door = left_side_is_closed and marks.starts and marks.finishes
    if has_long_line or floor_is_dots or needs_no_door:
        row = odd_rows[0]
        line = figure.line_numbers[frame.rows][row]
        raise FileError(
            f"line {line} ends at column {lengths[row]}, where most end at {usual_length}"
        )
