"""Whether a drawing is whole, as far as its border shows.

Text that is cut short ends on an inner line of the maze, whose passages look like doors. So a
maze that is walled on three sides must not have more doors on the fourth than it has use for.
"""

from typing import NamedTuple

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools
from mazeframe_plugins.readers._assembly import Cell, Marks

WIDEST_DOOR_IN_TILES = 3


class Border(NamedTuple):
    """For each cell along each side, whether that side of the maze is open there."""

    bottom: Bools
    right: Bools
    top: Bools
    left: Bools


class Opening(NamedTuple):
    """A run of open cells on the side that has this name."""

    side: str
    cells: list[Cell]


def check_thin_border(horizontal: Bools, vertical: Bools, marks: Marks, lines: list[int]) -> None:
    """Refuse a maze of thin walls that is cut short. `lines` holds the numbers of its lines."""
    border = Border(~horizontal[-1], ~vertical[:, -1], ~horizontal[0], ~vertical[:, 0])
    has_two_doors = sum(map(np.count_nonzero, border)) == 2  # They may be side by side.
    if has_two_doors and not (marks.starts or marks.finishes):
        return
    if side := _damaged_side(border, marks, in_tiles=False):
        raise FileError(_describe(side, lines))


def tile_damage(floor: Bools, marks: Marks, lines: list[int]) -> str | None:
    """What shows that a maze of tiles is cut short, if anything does."""
    # The corners count once, with the top and the bottom.
    sides = np.zeros((len(floor), 2), np.bool_)
    sides[1:-1] = floor[1:-1, [0, -1]]
    border = Border(floor[-1], sides[:, 1], floor[0], sides[:, 0])
    side = _damaged_side(border, marks, in_tiles=True)
    return side and _describe(side, lines)


def _describe(side: str, line_numbers: list[int]) -> str:
    first, last = line_numbers[0], line_numbers[-1]
    place = {
        "top": f"line {first} begins the maze, but has",
        "bottom": f"line {last} ends the maze, but has",
        "right": f"the right border of lines {first} to {last} has",
    }[side]
    return f"{place} gaps that are not its entrance or exit, so the maze seems to be cut short"


def _damaged_side(border: Border, marks: Marks, in_tiles: bool) -> str | None:
    openings = _openings(border)
    marked = [*marks.starts, *marks.finishes]
    unmarked_ends = [bool(marks.starts), bool(marks.finishes)].count(False)

    def is_narrow(opening: Opening) -> bool:
        width, side_length = len(opening.cells), len(getattr(border, opening.side))
        widest = min(WIDEST_DOOR_IN_TILES, side_length // 4) if in_tiles else 1
        has_twin = any(len(each.cells) == width for each in openings if each.side != opening.side)
        return width <= max(widest, 1) or (has_twin and width <= side_length / 2)

    def is_marked(opening: Opening) -> bool:
        reach = 1 if in_tiles else 0  # Among tiles, a mark may stand just inside its door.
        return any(
            abs(row - mark_row) + abs(column - mark_column) <= reach
            for row, column in opening.cells
            for mark_row, mark_column in marked
        )

    def are_doors(some: list[Opening]) -> bool:
        return len(some) <= unmarked_ends and all(map(is_narrow, some))

    unexplained = [each for each in openings if not (is_narrow(each) and is_marked(each))]
    if are_doors(unexplained):
        return None
    for side in ("bottom", "right", "top"):
        here = [each for each in unexplained if each.side == side]
        if not are_doors([each for each in unexplained if each.side != side]):
            continue
        # A maze may have a spare exit or two. An inner line has many gaps, or wide ones.
        open_share = sum(len(each.cells) for each in here) / len(getattr(border, side))
        has_many = len(here) > 2 and (side == "bottom" or open_share > 1 / 8)
        if unmarked_ends == 0 or has_many or not all(map(is_narrow, here)):
            return side
    return None


def _openings(border: Border) -> list[Opening]:
    last_row, last_column = len(border.left) - 1, len(border.top) - 1
    openings = []
    for side, is_open in border._asdict().items():
        changes = np.flatnonzero(np.diff(is_open, prepend=False, append=False)).tolist()
        for begin, stop in zip(changes[::2], changes[1::2], strict=True):
            if side in ("top", "bottom"):
                row = 0 if side == "top" else last_row
                cells = [(row, column) for column in range(begin, stop)]
            else:
                column = 0 if side == "left" else last_column
                cells = [(row, column) for row in range(begin, stop)]
            openings.append(Opening(side, cells))
    return openings
