"""Square rooms in rows and columns."""

import math
from functools import cached_property
from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Bools, Floats, Ints, frozen
from mazeframe.errors import OptionError
from mazeframe.kernels import kernel
from mazeframe.model.mesh import OUTSIDE, Mesh
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import CORNER_TO_CORNER, Topology

SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


class Grid(Topology):
    """A grid of cells, of which `mask` may leave some out. Rooms are numbered row by row.

    In a `solid` grid, such as a tile map, the cells left out are drawn as blocks.
    """

    def __init__(
        self, rows: int, columns: int, mask: Bools | None = None, *, solid: bool = False
    ) -> None:
        limits.ROOMS.check(rows * columns)
        if min(rows, columns) < 1 or (mask is not None and not mask.any()):
            raise OptionError("a grid needs at least one room")
        self.rows, self.columns, self.solid = rows, columns, solid
        self.mask: Bools = np.ones((rows, columns), np.bool_)
        if mask is not None:
            self.mask[:] = mask
        self.room_count = int(np.count_nonzero(frozen(self.mask)))
        pairs = np.empty((2 * self.room_count, 2), np.int32)
        self.wall_rooms = frozen(_pair_rooms(self._number_rooms(), pairs))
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
    def room_ids(self) -> Ints:
        """The room at `[row, column]`, or -1."""
        return frozen(self._number_rooms())

    @cached_property
    def cells(self) -> Ints:
        """Each room's (row, column)."""
        return frozen(np.argwhere(self.mask))

    @property
    def east_walls(self) -> Ints:
        """The wall to the east of `[row, column]`, or -1 if it has no room on either side."""
        return self._number_walls[0]

    @property
    def south_walls(self) -> Ints:
        """The wall to the south of `[row, column]`, or -1 if it has no room on either side."""
        return self._number_walls[1]

    @cached_property
    def centers(self) -> Floats:
        """Each room's (x, y)."""
        centers = np.empty((self.room_count, 2))
        np.divmod(np.flatnonzero(self.mask), self.columns, out=(centers[:, 1], centers[:, 0]))
        centers += 0.5
        return frozen(centers)

    @cached_property
    def distances(self) -> Floats:
        """All ones, in no memory."""
        return np.broadcast_to(1.0, self.wall_count)

    @cached_property
    def outlines(self) -> Polylines:
        """Each room's four corners."""
        return Polylines.of(frozen(self.centers[:, None] + SQUARE))

    @cached_property
    def mesh(self) -> Mesh:
        """The sides of the cells: first the walls, in order, and then the outer boundary."""
        numbers = np.arange((self.rows + 1) * (self.columns + 1), dtype=np.int32)
        down, across = np.divmod(numbers, self.columns + 1)
        corner = numbers.reshape(self.rows + 1, -1)
        ring = corner[:-1, :-1], corner[:-1, 1:], corner[1:, 1:], corner[1:, :-1]
        padded = np.pad(self.mask, 1)
        beyond = padded[:-2, 1:-1], padded[1:-1, 2:], padded[2:, 1:-1], padded[1:-1, :-2]

        inner = np.empty((self.wall_count, 2), np.int32)
        for side, walls in ((1, self.east_walls), (2, self.south_walls)):
            at = walls >= 0
            inner[walls[at], 0], inner[walls[at], 1] = ring[side][at], ring[side + 1][at]
        ends, rooms = [inner], [self.wall_rooms]
        for side in range(4):
            at = self.mask & ~beyond[side]
            ends.append(np.column_stack([ring[side][at], ring[(side + 1) % 4][at]]))
            rooms.append(np.pad(self.room_ids[at, None], ((0, 0), (0, 1)), constant_values=OUTSIDE))
        corners = np.column_stack([across, down]).astype(np.float64)
        return Mesh(corners, np.concatenate(ends), np.concatenate(rooms))

    @cached_property
    def piece_walls(self) -> Ints:
        """For each piece of the mesh, the wall that it is, or -1 on the outer boundary."""
        walls = np.arange(len(self.mesh.ends))
        walls[self.wall_count :] = -1
        return frozen(walls)

    def room_near(self, across: float, down: float) -> int:
        """The room nearest a point given as shares of the width and the height."""
        if not self.is_full:
            return super().room_near(across, down)
        row, column = (
            math.ceil(min(max(share, 0), 1) * (count - 1) - 0.5)
            for share, count in ((down, self.rows), (across, self.columns))
        )
        return row * self.columns + column

    def subset(self, keep: Bools) -> "Grid":
        """Only the rooms for which `keep` is true, in the smallest grid that holds them."""
        cells = self.cells[keep] - self.cells[keep].min(axis=0)
        mask = np.zeros(cells.max(axis=0) + 1, np.bool_)
        mask[cells[:, 0], cells[:, 1]] = True
        return Grid(mask.shape[0], mask.shape[1], mask)

    def _number_rooms(self) -> Ints:
        if self.is_full:
            return np.arange(self.room_count, dtype=np.int32).reshape(self.mask.shape)
        ids = np.full(self.mask.shape, -1, np.int32)
        ids[self.mask] = np.arange(self.room_count)
        return ids

    @cached_property
    def _number_walls(self) -> tuple[Ints, Ints]:
        exists = np.zeros((self.rows, self.columns, 2), np.bool_)
        exists[:, :-1, 0] = self.mask[:, :-1] & self.mask[:, 1:]
        exists[:-1, :, 1] = self.mask[:-1] & self.mask[1:]
        ids = np.full(exists.shape, -1, np.int32)
        ids[exists] = np.arange(self.wall_count, dtype=np.int32)
        return frozen(ids[..., 0]), frozen(ids[..., 1])


@kernel
def _pair_rooms(ids: Ints, pairs: Ints) -> Ints:
    """Each room's east wall and then its south wall, room by room."""
    rows, columns = ids.shape
    count = 0
    for row in range(rows):
        for column in range(columns):
            room = ids[row, column]
            east = ids[row, column + 1] if column + 1 < columns else -1
            south = ids[row + 1, column] if row + 1 < rows else -1
            if room >= 0 and east >= 0:
                pairs[count, 0], pairs[count, 1] = room, east
                count += 1
            if room >= 0 and south >= 0:
                pairs[count, 0], pairs[count, 1] = room, south
                count += 1
    return pairs[:count]
