"""From the tiles or walls that a reader saw to a maze, with ends from its marks or its gaps."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from mazeframe import FileError, Grid
from mazeframe.kit import Bools, Reading

Cell: TypeAlias = tuple[int, int]


class Marks(NamedTuple):
    """The (row, column) of each cell that is marked as a start, and as a finish."""

    starts: Sequence[Cell] = ()
    finishes: Sequence[Cell] = ()


class Gap(NamedTuple):
    """A stretch of open border: the cell at its middle, and how many cells wide it is."""

    cell: Cell
    width: int


def from_tiles(floor: Bools, marks: Marks) -> Reading:
    """Each floor tile is a room, open to all its neighbours."""
    if not floor.any():
        raise FileError("it is all wall")
    grid = Grid(floor.shape[0], floor.shape[1], floor, solid=True)
    return _reading(grid, np.ones(grid.wall_count, np.bool_), marks, tile_gaps(floor))


def from_walls(level: Bools, upright: Bools, marks: Marks, mask: Bools | None = None) -> Reading:
    """`level[r, c]` says whether a wall stands above a cell, and `upright[r, c]` to its left."""
    grid = Grid(upright.shape[0], level.shape[1], mask)
    is_open = np.zeros(grid.wall_count + 1, np.bool_)
    is_open[grid.east_walls], is_open[grid.south_walls] = ~upright[:, 1:], ~level[1:]
    sides = ~level[0], ~upright[:, -1], ~level[-1, ::-1], ~upright[::-1, 0]
    gaps = _gaps(sides, merge=np.concatenate(sides).sum() > 2)
    return _reading(grid, is_open[:-1], marks, gaps)


def tile_gaps(floor: Bools) -> list[Gap]:
    """Each stretch of floor along the border, in reading order."""
    return _gaps((floor[0], floor[:, -1], floor[-1, ::-1], floor[::-1, 0]), merge=True)


def cells_where(chosen: Bools) -> list[Cell]:
    """The (row, column) of each true cell."""
    return [(row, column) for row, column in np.argwhere(chosen).tolist()]


def _gaps(sides: Sequence[Bools], merge: bool) -> list[Gap]:
    """`sides` runs clockwise from the top left, and is true where the border is open."""
    width, height = len(sides[0]), len(sides[1])
    across, down = np.arange(width), np.arange(height)
    rows = np.concatenate([0 * across, down, 0 * across + height - 1, down[::-1]])
    columns = np.concatenate([across, 0 * down + width - 1, across[::-1], 0 * down])
    ring = np.concatenate(sides)
    places, widths = np.flatnonzero(ring), np.ones(ring.sum(), int)
    if merge:
        wall = int(ring.argmin())  # Go round from a wall, so that no stretch is cut in two.
        edges = np.flatnonzero(np.diff(np.roll(ring, -wall), prepend=False, append=False))
        places = ((edges[::2] + edges[1::2] - 1) // 2 + wall) % len(ring)
        widths = edges[1::2] - edges[::2]
    cells = zip(rows[places].tolist(), columns[places].tolist(), strict=True)
    return sorted(map(Gap, cells, widths.tolist()))


def _reading(grid: Grid, is_open: Bools, marks: Marks, gaps: list[Gap]) -> Reading:
    starts, finishes = (sorted({cell for cell in end if grid.mask[cell]}) for end in marks)
    spare = [cell for cell, _ in gaps if cell not in (*starts, *finishes) and grid.mask[cell]]
    widths = [width for _, width in gaps]
    # A door is about as wide as the other. A much wider gap is a border that was cut off.
    doors = len(gaps) <= 2 and max(widths, default=0) <= 2 * min(widths, default=0) + 1
    if grid.room_count == 1:
        starts = finishes = cells_where(grid.mask)
    elif not starts and not finishes and len(spare) == 2 and doors:
        starts, finishes = spare[:1], spare[1:]
    elif len(spare) == 1 and doors and (starts or finishes):
        starts, finishes = starts or spare, finishes or spare
    first, last = ([int(grid.room_ids[cell]) for cell in end] for end in (starts, finishes))
    listed = ", ".join(f"{width} wide at {row},{column}" for (row, column), width in gaps[:6])
    doubt = "" if doors else f"its border has {len(gaps)} gaps ({listed}), so it may be damaged"
    return Reading(grid, np.flatnonzero(is_open), first, last, doubt=doubt)
