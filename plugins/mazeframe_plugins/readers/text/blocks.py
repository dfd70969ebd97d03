"""Mazes in which every character is a tile, of wall or of floor."""

from collections import Counter
from dataclasses import replace

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers._assembly import Marks, from_tiles
from mazeframe_plugins.readers.text.figure import SIGNS, Figure, Frame, box_round

SURELY_WALL = "#█▓■⬛"
MAYBE_WALL = "Xx@%"
FLOOR = " .·0_░□⬜"
ROUTE = "*+o•"


def read_blocks(figure: Figure, walls: str | None) -> Reading:
    """Unless the user names the walls, a character that could be either is refused."""
    if not walls:
        walls = _wall_character(figure)
        advice = f"could be wall or floor; name all the walls, as in --walls '{walls}'"
        figure.refuse(~figure.among(walls + FLOOR + ROUTE + SIGNS), advice)
    if not figure.among(walls).any():
        raise FileError(f"it has no {walls!r}, which --walls names")
    figure = _single_width(figure, walls)
    frame = box_round(~figure.among(" " + SIGNS) | figure.among(walls))
    floor = ~figure.among(walls)
    marks = figure.marks(frame)
    _refuse_ragged(figure, frame, floor, marks)
    return from_tiles(floor[frame], marks)


def _wall_character(figure: Figure) -> str:
    drawn = figure.characters[box_round(figure.characters != " ")]
    border = np.concatenate([drawn[0], drawn[-1], drawn[:, 0], drawn[:, -1]])
    border = border[border != " "].tolist()
    commonest, count = Counter(border).most_common(1)[0]
    if commonest not in FLOOR + SIGNS and count >= 0.7 * len(border):
        return str(commonest)
    for character in SURELY_WALL:
        if figure.among(character).any():
            return character
    figure.refuse(figure.among(MAYBE_WALL), "could be wall or floor; name the walls with --walls")
    raise FileError(
        f"no walls surround the drawing at line {figure.numbers[0]}; name them with --walls"
    )


def _single_width(figure: Figure, walls: str) -> Figure:
    """One character to a tile, where each was doubled or followed by a space to look square."""
    left = box_round(figure.among(walls))[1].start % 2
    padded = np.pad(figure.characters, ((0, 0), (left, 1)), constant_values=" ")
    first, second = padded[:, :-1:2], padded[:, 1::2]
    is_wall = np.isin(first, list(walls))
    spaced, doubled = (second == " ").all(), (is_wall == np.isin(second, list(walls))).all()
    if not (spaced or doubled) or is_wall.shape[1] < 3:
        return figure
    tiles = np.where(np.isin(first, list(SIGNS)) | spaced, first, second)
    return replace(figure, characters=tiles, lengths=[(n + left + 1) // 2 for n in figure.lengths])


def _refuse_ragged(figure: Figure, frame: Frame, floor: Bools, marks: Marks) -> None:
    """A short line is a gap whose spaces were stripped, but only where a gap makes sense."""
    lengths = np.minimum(figure.lengths[frame[0]], frame[1].stop)
    usual = Counter(lengths.tolist()).most_common(1)[0][0]
    odd = np.flatnonzero(lengths != usual)
    dotted = (figure.characters[frame] == ".").sum() > (figure.characters[frame] == " ").sum()
    walled = not (floor & ~figure.among(SIGNS))[frame][:, 0].any()
    if len(odd) and (dotted or lengths.max() > usual or (walled and all(marks))):
        line, length = figure.numbers[frame[0]][odd[0]], lengths[odd[0]]
        raise FileError(f"line {line} ends at column {length}, where most end at {usual}")
