"""Square rooms in rows and columns."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeframe import limits
from mazeframe.arrays import Bools, Floats, Ints, frozen
from mazeframe.errors import OptionError
from mazeframe.kernels import kernel
from mazeframe.model.mesh import OUTSIDE, Mesh
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import CORNER_TO_CORNER, Topology

SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
"""A cell's corners relative to its centre, clockwise from the top left."""

HUGE_ROOMS = 4_000_000
"""From this size on, memory matters more than the time to list the walls again."""


class Grid(Topology):
    """A grid of cells. A cell is a room where `mask[row, column]` is true: by default, everywhere.

    Rooms are numbered row by row. Walls follow the same order, with each room's east wall before
    its south wall. In a `solid` grid, such as a tile map, the other cells are drawn as blocks.
    """

    def __init__(
        self, rows: int, columns: int, mask: ArrayLike | None = None, *, solid: bool = False
    ) -> None:
        # Topology.__init__ is not called, because a grid computes its geometry only on demand.
        limits.ROOMS.check(rows * columns)
        if min(rows, columns) < 1 or (mask is not None and not np.any(mask)):
            raise OptionError("a grid needs at least one room")
        self.rows, self.columns, self.solid = rows, columns, solid
        self.mask: Bools = np.ones((rows, columns), np.bool_)
        if mask is not None:
            self.mask[:] = mask
        self.mask = frozen(self.mask)
        self.room_count = int(np.count_nonzero(self.mask))
        self.ends = CORNER_TO_CORNER

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (self.rows, self.columns, self.mask), {"solid": self.solid, "ends": self.ends}

    @property
    def is_full(self) -> bool:
        """Whether every cell is a room."""
        return self.room_count == self.mask.size

    @property
    def is_connected(self) -> bool:
        """Whether opening every wall would join all the rooms."""
        return self.is_full or super().is_connected

    @cached_property
    def wall_count(self) -> int:
        """How many walls could be opened. Counting them is quicker than listing them."""
        mask = self.mask
        east_count = np.count_nonzero(mask[:, :-1] & mask[:, 1:])
        south_count = np.count_nonzero(mask[:-1] & mask[1:])
        return int(east_count + south_count)

    @cached_property
    def wall_rooms(self) -> Ints:  # type: ignore[override]
        """The two rooms that each wall separates."""
        wall_rooms = np.empty((self.wall_count, 2), np.int32)
        _list_walls(self._number_rooms(), wall_rooms)
        return frozen(wall_rooms)

    @cached_property
    def room_ids(self) -> Ints:
        """The room at `[row, column]`, or -1 where the cell is not a room."""
        return frozen(self._number_rooms())

    @cached_property
    def cells(self) -> Ints:
        """Each room's (row, column)."""
        return frozen(np.argwhere(self.mask))

    @property
    def east_walls(self) -> Ints:
        """The wall to the east of `[row, column]`, or -1 unless both sides are rooms."""
        return self._east_and_south_walls[0]

    @property
    def south_walls(self) -> Ints:
        """The wall to the south of `[row, column]`, or -1 unless both sides are rooms."""
        return self._east_and_south_walls[1]

    @cached_property
    def closed_tiles(self) -> NDArray[np.uint8]:
        """The tiles of `Maze.to_array` while every wall is closed."""
        tiles = np.ones((2 * self.rows + 1, 2 * self.columns + 1), np.uint8)
        tiles[1::2, 1::2] = ~self.mask
        return frozen(tiles)

    @cached_property
    def wall_tiles(self) -> Ints:
        """Each wall's index in those tiles, counted row by row. It lies between its rooms'."""
        room_tiles = np.flatnonzero(self.closed_tiles == 0).astype(np.int32)
        a, b = self.wall_rooms.T
        wall_tiles: Ints = (room_tiles[a] + room_tiles[b]) // 2
        return frozen(wall_tiles)

    @cached_property
    def centers(self) -> Floats:
        """Each room's (x, y)."""
        centers = np.empty((self.room_count, 2))
        x, y = centers.T  # These are views, so divmod writes straight into `centers`.
        np.divmod(np.flatnonzero(self.mask), self.columns, out=(y, x))
        centers += 0.5
        return frozen(centers)

    @cached_property
    def distances(self) -> Floats:
        """The distance across each wall, which is always 1. Broadcasting stores it only once."""
        return np.broadcast_to(1.0, self.wall_count)

    @cached_property
    def outlines(self) -> Polylines:
        """Each room's four corners."""
        return Polylines.of(frozen(self.centers[:, None] + SQUARE))

    @cached_property
    def mesh(self) -> Mesh:
        """The sides of the cells: first the walls, in order, and then the outer boundary."""
        corner_ids = np.arange((self.rows + 1) * (self.columns + 1), dtype=np.int32)
        corners = np.empty((self.rows + 1, self.columns + 1, 2))
        corners[..., 0] = np.arange(self.columns + 1)
        corners[..., 1] = np.arange(self.rows + 1)[:, None]

        # Each of these arrays holds one corner of every cell, by [row, column].
        lattice = corner_ids.reshape(self.rows + 1, self.columns + 1)
        top_left, top_right = lattice[:-1, :-1], lattice[:-1, 1:]
        bottom_left, bottom_right = lattice[1:, :-1], lattice[1:, 1:]

        wall_corners = np.empty((self.wall_count + 1, 2), np.int32)  # A spare row absorbs id -1.
        for walls, first_corner, second_corner in (
            (self.east_walls, top_right, bottom_right),
            (self.south_walls, bottom_right, bottom_left),
        ):
            wall_corners[walls, 0], wall_corners[walls, 1] = first_corner, second_corner

        piece_corners, piece_rooms = [wall_corners[:-1]], [self.wall_rooms]
        is_room = np.pad(self.mask, 1)
        for has_neighbor, first_corner, second_corner in (
            (is_room[:-2, 1:-1], top_left, top_right),  # North
            (is_room[1:-1, 2:], top_right, bottom_right),  # East
            (is_room[2:, 1:-1], bottom_right, bottom_left),  # South
            (is_room[1:-1, :-2], bottom_left, top_left),  # West
        ):
            exposed = self.mask & ~has_neighbor
            rooms = self.room_ids[exposed]
            piece_corners.append(np.column_stack([first_corner[exposed], second_corner[exposed]]))
            piece_rooms.append(np.column_stack([rooms, np.full_like(rooms, OUTSIDE)]))
        return Mesh(
            corners.reshape(-1, 2), np.concatenate(piece_corners), np.concatenate(piece_rooms)
        )

    @cached_property
    def piece_walls(self) -> Ints:
        """For each piece of the mesh, the wall that it is, or -1 on the outer boundary."""
        walls = np.arange(len(self.mesh.piece_corners))
        walls[self.wall_count :] = -1
        return frozen(walls)

    def room_near(self, across: float, down: float) -> int:
        """The room nearest to a point, given as fractions of the width and the height."""
        if not self.is_full:
            return super().room_near(across, down)
        row, column = _nearest_index(down, self.rows), _nearest_index(across, self.columns)
        return row * self.columns + column

    def subset(self, keep: ArrayLike) -> "Grid":
        """Only the rooms for which `keep` is true, in the smallest grid that holds them."""
        cells = self.cells[np.asarray(keep)]
        cells = cells - cells.min(axis=0)
        rows, columns = (cells.max(axis=0) + 1).tolist()
        mask = np.zeros((rows, columns), np.bool_)
        mask[cells[:, 0], cells[:, 1]] = True
        return Grid(rows, columns, mask)

    def free_memory(self) -> None:
        """In a huge grid, forget the lists of walls until they are next used."""
        if self.room_count >= HUGE_ROOMS:
            for name in ("wall_rooms", "adjacency", "_east_and_south_walls"):
                vars(self).pop(name, None)

    def _number_rooms(self) -> Ints:
        """Compute `room_ids` without caching it, which saves memory in a huge maze."""
        if self.is_full:
            return np.arange(self.room_count, dtype=np.int32).reshape(self.mask.shape)
        ids = np.full(self.mask.shape, -1, np.int32)
        ids[self.mask] = np.arange(self.room_count)
        return ids

    @cached_property
    def _east_and_south_walls(self) -> tuple[Ints, Ints]:
        ids = np.empty((2, self.rows, self.columns), np.int32)
        _number_walls(self.mask, *ids)
        east_walls, south_walls = frozen(ids)
        return east_walls, south_walls


def _nearest_index(fraction: float, count: int) -> int:
    """The index that is this fraction of the way from 0 to `count - 1`. A tie rounds down."""
    position = min(max(fraction, 0), 1) * (count - 1)
    return math.ceil(position - 0.5)


@kernel
def _number_walls(mask: Bools, east_walls: Ints, south_walls: Ints) -> None:
    """Write the id of the wall to the east and to the south of each cell, or -1."""
    rows, columns = mask.shape
    count = 0
    for row in range(rows):
        for column in range(columns):
            east_walls[row, column] = south_walls[row, column] = -1
            if mask[row, column] and column + 1 < columns and mask[row, column + 1]:
                east_walls[row, column] = count
                count += 1
            if mask[row, column] and row + 1 < rows and mask[row + 1, column]:
                south_walls[row, column] = count
                count += 1


@kernel
def _list_walls(room_ids: Ints, wall_rooms: Ints) -> None:
    """Write the two rooms of each wall."""
    rows, columns = room_ids.shape
    count = 0
    for row in range(rows):
        for column in range(columns):
            room = room_ids[row, column]
            east = room_ids[row, column + 1] if column + 1 < columns else -1
            south = room_ids[row + 1, column] if row + 1 < rows else -1
            if room >= 0 and east >= 0:
                wall_rooms[count, 0], wall_rooms[count, 1] = room, east
                count += 1
            if room >= 0 and south >= 0:
                wall_rooms[count, 0], wall_rooms[count, 1] = room, south
                count += 1
