"""Rooms, and the walls that could be opened between them."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Bools, Floats, Ints, frozen
from mazeframe.errors import OptionError
from mazeframe.geometry.vectors import norms
from mazeframe.graphs import Adjacency, adjacency, components, kruskal
from mazeframe.model.mesh import DECIMALS, Mesh, match_pairs
from mazeframe.model.polylines import Polylines

Place: TypeAlias = int | str | tuple[int, int]
"""A room's id, a word such as `top-left`, or on a grid a row and a column."""

CORNER_TO_CORNER = ("top-left", "bottom-right")

NARROWEST_DOOR = 0.36
"""A door in a shorter wall would be too small to see, so such a wall stays closed."""


class Topology:
    """The unchanging plan that a maze is carved from.

    Rooms and walls are numbered from 0. `wall_rooms[wall]` is the two rooms that a wall separates.
    `outlines` gives each room's corners. It may be a function that returns them, which is called
    only if the maze is drawn. `ends` is the default start and finish.
    """

    def __init__(
        self,
        centers: ArrayLike,
        wall_rooms: ArrayLike,
        outlines: Polylines | Callable[[], Polylines],
        *,
        ends: tuple[Place, Place] = CORNER_TO_CORNER,
    ) -> None:
        self._centers = frozen(np.asarray(centers, np.float64).round(DECIMALS).reshape(-1, 2))
        self._outlines = outlines
        self.room_count = len(self._centers)
        self.wall_rooms: Ints = frozen(np.array(wall_rooms, np.int32, order="C").reshape(-1, 2))
        self.ends = ends
        if not self.room_count or not np.isfinite(self._centers).all():
            raise OptionError("a topology needs at least one room, and a finite centre for each")
        if ((self.wall_rooms < 0) | (self.wall_rooms >= self.room_count)).any():
            raise OptionError("a wall names a room that does not exist")
        if (self.wall_rooms[:, 0] == self.wall_rooms[:, 1]).any():
            raise OptionError("a wall has the same room on both sides")

    @staticmethod
    def from_outlines(
        outlines: Polylines | Iterable[ArrayLike],
        centers: ArrayLike | None = None,
        *,
        ends: tuple[Place, Place] = CORNER_TO_CORNER,
    ) -> "Topology":
        """A topology with a room for each polygon. Neighbours must have corners in common."""
        rings = outlines if isinstance(outlines, Polylines) else Polylines.of(outlines)
        mesh = Mesh.of(rings)
        touching_rooms, wall_lengths = mesh.shared_walls()
        wall_rooms = wide_enough(len(rings), touching_rooms, wall_lengths)
        centers = rings.centroids() if centers is None else centers
        topology = Topology(centers, wall_rooms, rings, ends=ends)
        topology.mesh = mesh  # Fill the cache, so that the mesh is not built again.
        return topology

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle only what defines the topology, and none of the cached arrays.
        return Topology, (self.centers, self.wall_rooms, self.outlines), {"ends": self.ends}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.room_count} rooms, {self.wall_count} walls>"

    @property
    def wall_count(self) -> int:
        """How many walls could be opened."""
        return len(self.wall_rooms)

    @property
    def centers(self) -> Floats:
        """Each room's (x, y)."""
        return self._centers

    @cached_property
    def adjacency(self) -> Adjacency:
        """The rooms' neighbours as arrays, for kernels."""
        return adjacency(self.room_count, self.wall_rooms)

    @property
    def is_connected(self) -> bool:
        """Whether opening every wall would join all the rooms."""
        labels = components(self.room_count, self.wall_rooms)
        return bool(labels.min() == labels.max())

    @cached_property
    def distances(self) -> Floats:
        """For each wall, how far apart its rooms' centres are."""
        a, b = self.wall_rooms.T
        return frozen(norms(self.centers.take(a, axis=0) - self.centers.take(b, axis=0)))

    @cached_property
    def outlines(self) -> Polylines:
        """Each room's ring of corners."""
        rings = self._outlines() if callable(self._outlines) else self._outlines
        return Polylines(frozen(np.round(rings.points, DECIMALS)), rings.offsets)

    @cached_property
    def mesh(self) -> Mesh:
        """The straight pieces of all the outlines, including the outer boundary."""
        return Mesh.of(self.outlines)

    @cached_property
    def piece_walls(self) -> Ints:
        """For each piece of the mesh, the wall that it is part of, or -1 if it never opens."""
        return frozen(match_pairs(self.mesh.rooms, self.wall_rooms))

    def neighbors(self, room: int) -> list[tuple[int, int]]:
        """The (wall, room beyond it) pairs of a room."""
        return self.adjacency.around(room)

    def room_near(self, across: float, down: float) -> int:
        """The room nearest to a point, given as fractions of the width and the height."""
        x, y = self.centers.T
        target_x = x.min() + across * (x.max() - x.min())
        target_y = y.min() + down * (y.max() - y.min())
        return int(np.argmin((x - target_x) ** 2 + (y - target_y) ** 2))

    def subset(self, keep: Bools) -> "Topology":
        """A topology of only the rooms for which `keep` is true, renumbered from 0."""
        kept_walls = self.wall_rooms[keep[self.wall_rooms].all(axis=1)]
        new_ids = np.cumsum(keep) - 1
        lazy_outlines = partial(self.outlines.select, keep)
        return Topology(self.centers[keep], new_ids[kept_walls], lazy_outlines)


def wide_enough(room_count: int, pairs: Ints, widths: Floats) -> Ints:
    """The pairs of rooms whose wall is wide enough for a door.

    A narrower wall is kept too if the rooms cannot all be connected without it.
    """
    usable = widths >= NARROWEST_DOOR
    # A minimum spanning tree by shortfall takes a narrow wall only when it must, widest first.
    shortfall = np.maximum(NARROWEST_DOOR - widths, 0)
    integer_weights = (shortfall * 1e9).astype(np.uint32)
    usable[kruskal(room_count, pairs, integer_weights)] = True
    return pairs[usable]
