"""Telling which character is the wall in a maze of blocks. The border shows it, or custom does."""

from collections import Counter

import numpy as np

from mazeframe import FileError
from mazeframe_plugins.readers._tiles import rim, shows_its_walls
from mazeframe_plugins.readers.text.figure import MARKS, NO_MAZE, ROUTE, Figure, bounding_frame

SURELY_WALL, OFTEN_WALL = "#█▓■⬛", "Xx@%"
SURELY_FLOOR, OFTEN_FLOOR = " .·_░-", "0□⬜"

MOST_KINDS_OF_TILE = 12


def find_wall_character(whole: Figure) -> str:
    """One that is always a wall, or else the one that draws an unmistakable outer wall."""
    figure = whole.part(*bounding_frame(~whole.where(" ")))
    if figure.where(" ")[:, 1::2].all():
        figure = figure.part(slice(None), slice(None, None, 2))
    tiles = figure.characters
    if "1" in tiles and figure.where("01").mean() > 0.7:
        figure.refuse_any(figure.where(" "), "leaves an empty cell where a number should be")

    [(border, _)] = Counter(rim(tiles).tolist()).most_common(1)
    # Beside a sure floor, the border need not be whole. Its damage is named later.
    has_sure_floor = figure.where(SURELY_FLOOR).any() and (rim(tiles) == border).mean() > 0.7
    if border not in SURELY_FLOOR + OFTEN_FLOOR and has_sure_floor:
        return str(border)
    for character in SURELY_WALL:
        if character in tiles:
            return character
    may_be_a_margin = border in OFTEN_FLOOR and (rim(tiles) == border).all()
    if border not in SURELY_FLOOR and not may_be_a_margin and shows_its_walls(tiles != border):
        return str(border)

    # Naming the walls helps only if the drawing is a grid of a few kinds of tile.
    if not 2 <= len(np.unique(tiles)) <= min(MOST_KINDS_OF_TILE, max((tiles != " ").sum() / 2, 3)):
        raise FileError(NO_MAZE)
    raise FileError(
        f"the drawing at line {figure.lines[0]} has no border to show which character is wall",
        advice=["name the wall characters with `walls`"],
    )


def check_floor(figure: Figure, wall: str) -> None:
    """Refuse a character that could be a second kind of wall. A lone other kind is the floor."""
    is_other = ~figure.where(wall + MARKS)
    kinds = set(np.unique(figure.characters[is_other]).tolist()) - set(ROUTE)
    is_lone_kind = len(kinds) == 1 and kinds.isdisjoint(SURELY_WALL + OFTEN_WALL)
    if is_lone_kind and figure.where(ROUTE)[is_other].mean() < 0.7:
        return
    advice = ["name all the wall characters with `walls`"]
    if wall in SURELY_WALL:
        advice = [f"give `walls='{wall}'` if it is floor", "add it to `walls` if it is wall"]
    floors = SURELY_FLOOR.replace("-", "") + OFTEN_FLOOR + ROUTE + ("1" if wall == "0" else "")
    figure.refuse_any(is_other & ~figure.where(floors), "could be wall or floor", advice)
