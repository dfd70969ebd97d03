"""Telling which character is the wall in a maze of blocks. The border shows it, or custom does."""

from collections import Counter
from typing import NoReturn

import numpy as np

from mazeframe import FileError
from mazeframe_plugins.readers.text.figure import (
    MARKS,
    NO_MAZE,
    ROUTE,
    Figure,
    Frame,
    bounding_frame,
)

SURELY_WALL = "#█▓■⬛"
OFTEN_WALL = "Xx@%"
FLOOR = " .·0_░□⬜"

EITHER_WAY = "01□⬜"
"""People use these for wall as often as for floor, so only a closed border makes one a wall."""

MOST_KINDS_OF_TILE = 12


def find_wall_character(figure: Figure) -> str:
    """The character that makes up the border, or else one that is always a wall."""
    tiles = figure.characters[bounding_frame(figure.characters != " ")]
    if (tiles[:, 1::2] == " ").all():
        tiles = tiles[:, ::2]
    is_matrix = "0" in tiles and "1" in tiles and np.isin(tiles, ["0", "1"]).mean() > 0.7
    if is_matrix and " " in tiles:
        line = figure.line_numbers[(tiles == " ").any(axis=1).argmax()]
        raise FileError(f"line {line} has an empty cell where a number should be")
    # The last line is left out, because it is no border if the text is cut short.
    border = np.concatenate([tiles[0], tiles[1:-1, 0], tiles[1:-1, -1]])
    drawn = [tile for tile in border.tolist() if tile not in " " + MARKS] or [" "]
    [(commonest, count)] = Counter(drawn).most_common(1)
    is_closed = len(drawn) - count <= max(2, len(drawn) / 10) and count > len(drawn) / 2
    is_closed &= bool((tiles[0, [0, -1]] == commonest).all()) or commonest in SURELY_WALL
    sure_walls = [character for character in SURELY_WALL if character in tiles]

    if commonest in EITHER_WAY:
        if is_closed and not sure_walls and _encloses_a_maze(tiles, commonest):
            return str(commonest)
        is_in_doubt = is_closed and commonest not in "01" and count < len(drawn)
        if is_in_doubt or not sure_walls:
            _refuse(figure, "its border does not show which character is the wall")
    elif commonest not in FLOOR + "-":
        has_plain_floor = np.isin(tiles, list(FLOOR)).any() and not sure_walls
        if is_closed or (has_plain_floor and count >= 0.7 * len(drawn)):
            return str(commonest)
    if not sure_walls:
        _refuse(figure, f"no walls surround the drawing at line {figure.line_numbers[0]}")
    return sure_walls[0]


def check_the_rest_is_floor(figure: Figure, frame: Frame, wall: str) -> None:
    """Refuse a character that could be a second kind of wall. A lone other kind is the floor."""
    others = figure.characters[frame][~figure.where(wall + MARKS)[frame]]
    kinds = set(np.unique(others).tolist())
    is_lone_kind = len(kinds - set(ROUTE)) == 1 and not kinds & set(
        FLOOR + SURELY_WALL + OFTEN_WALL
    )
    if is_lone_kind and np.isin(others, list(ROUTE)).mean() < 0.7:
        return
    floor = FLOOR + ("1" if wall == "0" else "")
    is_unknown = ~figure.where(wall + floor + ROUTE + MARKS)
    advice = ["name all the wall characters with `walls`"]
    if wall in SURELY_WALL:
        advice = [f"give `walls='{wall}'` if it is floor", "add it to `walls` if it is wall"]
    figure.refuse_any(is_unknown, "could be wall or floor", advice)


def _encloses_a_maze(tiles: np.ndarray, wall: str) -> bool:
    """Whether a border of this character is a wall, and not open ground round some obstacles."""
    if wall == "1":
        return True
    is_floor = tiles != wall
    joins = (is_floor[1:] & is_floor[:-1]).sum() + (is_floor[:, 1:] & is_floor[:, :-1]).sum()
    # Connected floor has about as many joins as tiles. Scattered obstacles have far fewer.
    is_connected = joins >= 0.9 * (is_floor.sum() - 1)
    if min(tiles.shape) < 3 or not is_floor.any() or not is_connected:
        return False
    # A margin round a maze has no door, and what it holds has all four corners.
    held = is_floor[bounding_frame(is_floor)]
    rim = np.concatenate([held[0], held[-1], held[:, 0], held[:, -1]])
    has_door = is_floor[[0, -1]].any() or is_floor[:, [0, -1]].any()
    return bool(has_door or (~rim).sum() > 2)


def _refuse(figure: Figure, cause: str) -> NoReturn:
    """Naming the walls helps only if the drawing is a rectangle of a few kinds of tile."""
    kinds = len(np.unique(figure.characters))
    [(usual_length, count)] = Counter(figure.line_lengths).most_common(1)
    is_rectangle = count > len(figure.line_lengths) / 2
    if not 2 <= kinds <= MOST_KINDS_OF_TILE or not is_rectangle or usual_length < 2:
        raise FileError(NO_MAZE)
    has_blank_floor = any(" " in "".join(row).strip() for row in figure.characters[:3].tolist())
    if not has_blank_floor:
        figure.refuse_line_lengths(np.array(figure.line_lengths) != usual_length, usual_length)
    raise FileError(cause, advice=["name the wall characters with `walls`"])
