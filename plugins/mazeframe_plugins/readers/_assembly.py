"""The last step of reading a grid maze: from its tiles or its walls to a `Reading`.

The start and the finish are the cells that the file marks. If it marks none, they are the gaps
in the outer wall.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from mazeframe import FileError, Grid
from mazeframe.kit import Bools, Ints, Reading

Cell: TypeAlias = tuple[int, int]
"""A row and a column."""

ROOMS = np.s_[1::2, 1::2]
"""Where the rooms are among tiles that have posts and thin walls between them."""

MOST_GAPS_LISTED = 6


class Marks(NamedTuple):
    """The cells that are marked as a start, and those that are marked as a finish."""

    starts: Sequence[Cell] = ()
    finishes: Sequence[Cell] = ()


class Gap(NamedTuple):
    """An opening in the outer wall: the cell at its middle, and how many cells wide it is."""

    cell: Cell
    width: int


def from_tiles(floor: Bools, marks: Marks) -> Reading:
    """A maze in which each floor tile is a room, open to all its neighbours."""
    if not floor.any():
        raise FileError("it is all wall")
    rows, columns = floor.shape
    grid = Grid(rows, columns, floor, solid=True)
    return _reading(grid, np.arange(grid.wall_count), marks, tile_gaps(floor))


def from_walls(walls: Bools, marks: Marks) -> Reading:
    """A maze with thin walls, from tiles that are posts, walls and rooms as in `Maze.to_array`.

    The marks are rooms, and not tiles. A room whose tile is wall is no part of the maze.
    """
    if walls[ROOMS].all():
        raise FileError("it is all wall")
    horizontal, vertical = walls[::2, 1::2], walls[1::2, ::2]
    rows, columns = walls[ROOMS].shape
    grid = Grid(rows, columns, ~walls[ROOMS])
    # A cell with no neighbour has the wall id -1, which lands in a spare slot at the end.
    is_open = np.zeros(grid.wall_count + 1, np.bool_)
    is_open[grid.east_walls] = ~vertical[:, 1:]
    is_open[grid.south_walls] = ~horizontal[1:]
    return _reading(grid, np.flatnonzero(is_open[:-1]), marks, wall_gaps(walls))


def wall_gaps(walls: Bools) -> list[Gap]:
    """The rooms at which the outer wall of a maze with thin walls is open, in reading order."""
    rows, columns = walls[ROOMS].shape
    is_open = ~_clockwise_border(walls[::2, 1::2], walls[1::2, ::2])
    # Two openings are the entrance and the exit, even if they are side by side.
    return _gaps(is_open, rows, columns, merge=is_open.sum() > 2)


def tile_gaps(floor: Bools) -> list[Gap]:
    """Each stretch of floor along the border, in reading order."""
    rows, columns = floor.shape
    return _gaps(_clockwise_border(floor, floor), rows, columns, merge=True)


def cells_where(chosen: Bools) -> list[Cell]:
    """The row and column of each true cell."""
    return [(row, column) for row, column in np.argwhere(chosen).tolist()]


def _clockwise_border(horizontal: np.ndarray, vertical: np.ndarray) -> np.ndarray:
    """The top and bottom of one array and the sides of another, clockwise from the top left."""
    top, bottom = horizontal[0], horizontal[-1]
    left, right = vertical[:, 0], vertical[:, -1]
    return np.concatenate([top, right, bottom[::-1], left[::-1]])


def _gaps(is_open: Bools, rows: int, columns: int, merge: bool) -> list[Gap]:
    """The gaps in a clockwise border. With `merge`, open places that touch make one gap."""
    if merge:
        # Start from a closed place, so that the ends of the array do not cut a gap in two.
        first_closed = int(is_open.argmin())
        rotated = np.roll(is_open, -first_closed)
        changes = np.flatnonzero(np.diff(rotated, prepend=False, append=False))
        begins, stops = changes[::2], changes[1::2]
        middles = ((begins + stops - 1) // 2 + first_closed) % len(is_open)
        widths = stops - begins
    else:
        middles = np.flatnonzero(is_open)
        widths = np.ones_like(middles)

    row_of, column_of = np.broadcast_arrays(*np.ogrid[:rows, :columns])
    gap_rows = _clockwise_border(row_of, row_of)[middles].tolist()
    gap_columns = _clockwise_border(column_of, column_of)[middles].tolist()
    return sorted(
        Gap((row, column), width)
        for row, column, width in zip(gap_rows, gap_columns, widths.tolist(), strict=True)
    )


def _reading(grid: Grid, opened: Ints, marks: Marks, gaps: list[Gap]) -> Reading:
    if are_doors(gaps):
        doors, doubt = [gap.cell for gap in gaps], ""
    else:
        doors, doubt = [], _describe_damage(gaps)
    starts, finishes = _start_and_finish(grid, marks, doors)
    start_rooms = [int(grid.room_ids[cell]) for cell in starts]
    finish_rooms = [int(grid.room_ids[cell]) for cell in finishes]
    return Reading(grid, opened, start_rooms, finish_rooms, doubt=doubt)


def are_doors(gaps: list[Gap]) -> bool:
    """A maze has at most two doors, of similar width. A much wider gap is a cropped border."""
    if len(gaps) != 2:
        return len(gaps) < 2
    narrower, wider = sorted(gap.width for gap in gaps)
    return wider <= 2 * narrower + 1


def _describe_damage(gaps: list[Gap]) -> str:
    listed = ", ".join(
        f"{width} wide at {row},{column}" for (row, column), width in gaps[:MOST_GAPS_LISTED]
    )
    return f"its border has {len(gaps)} gaps ({listed}), so it may be damaged"


def _start_and_finish(grid: Grid, marks: Marks, doors: list[Cell]) -> Marks:
    """The marked rooms. An unmarked door stands in for a missing mark."""

    def only_rooms(cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if grid.mask[cell]]

    if grid.room_count == 1:
        only_room = cells_where(grid.mask)
        return Marks(only_room, only_room)
    starts = only_rooms(sorted(set(marks.starts)))
    finishes = only_rooms(sorted(set(marks.finishes)))
    unmarked_doors = only_rooms(door for door in doors if door not in starts + finishes)
    if len(unmarked_doors) == 2 and not starts and not finishes:
        return Marks(unmarked_doors[:1], unmarked_doors[1:])
    if len(unmarked_doors) == 1 and (starts or finishes):
        return Marks(starts or unmarked_doors, finishes or unmarked_doors)
    return Marks(starts, finishes)
