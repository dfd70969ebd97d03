"""Rooms, and the walls that could be opened between them."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Bools, Floats, Ints, frozen
from mazeframe.errors import OptionError
from mazeframe.geometry.matching import match_points
from mazeframe.geometry.vectors import norms
from mazeframe.graphs import Adjacency, adjacency, components, kruskal
from mazeframe.model.fields import Field
from mazeframe.model.links import NO_LINKS, SEAM, STAIRS, Links, Net
from mazeframe.model.mesh import DECIMALS, OUTSIDE, Mesh, match_pairs, pair_keys
from mazeframe.model.pieces import walls_of_pieces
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

    `links` declares the walls whose rooms share no side. `required` lists walls that are open in
    every maze, such as those of a crossing. `positions` says where the rooms truly are, in any
    number of dimensions, if that is not where they are on the page.

    `lettering` holds the rings of some letters, which stand in holes among the rooms: islands.
    `details` holds those of the holes that are drawn solid, such as a figure's eyes.
    """

    # A subclass that has its own constructor, as `Grid` does, is flat.
    links: Links = NO_LINKS
    required: Ints = frozen(np.empty(0, np.int32))
    net: Net | None = None
    lettering: Polylines | None = None
    details: Polylines | None = None
    _positions: Floats | None = None

    field: Field | None = None
    """It steers the carving, and is not stored."""

    def __init__(
        self,
        centers: ArrayLike,
        wall_rooms: ArrayLike,
        outlines: Polylines | Callable[[], Polylines],
        *,
        ends: tuple[Place, Place] = CORNER_TO_CORNER,
        links: Links | None = None,
        positions: ArrayLike | None = None,
        required: ArrayLike = (),
        net: Net | None = None,
        lettering: Polylines | None = None,
        details: Polylines | None = None,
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

        self.links, self.net, self.lettering = links or NO_LINKS, net, lettering
        self.details = details
        self.required = frozen(np.array(required, np.int32).reshape(-1))
        for name, walls in (("links", self.links.walls), ("required", self.required)):
            if ((walls < 0) | (walls >= self.wall_count)).any():
                raise OptionError(f"one of the {name} is a wall that does not exist")
        if positions is not None:
            self._positions = frozen(np.array(positions, np.float64, ndmin=2).round(DECIMALS))
            has_row_for_each_room = self._positions.shape[:-1] == (self.room_count,)
            if not has_row_for_each_room or not np.isfinite(self._positions).all():
                raise OptionError("positions must hold one row of finite numbers for each room")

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
        state = {name: getattr(self, name) for name in ("ends", "links", "required", "net")}
        state |= {
            "_positions": self._positions,
            "lettering": self.lettering,
            "details": self.details,
        }
        return Topology, (self.centers, self.wall_rooms, self.outlines), state

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.room_count} rooms, {self.wall_count} walls>"

    @property
    def wall_count(self) -> int:
        """How many walls could be opened."""
        return len(self.wall_rooms)

    @property
    def centers(self) -> Floats:
        """Each room's (x, y) on the page."""
        return self._centers

    @property
    def positions(self) -> Floats:
        """Where each room truly is. In a flat maze that is its centre."""
        return self.centers if self._positions is None else self._positions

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
    def floors(self) -> Ints:
        """Each room's floor, from 0. A floor is all that can be reached without using stairs."""
        level_walls = np.delete(self.wall_rooms, self.links.of_kind(STAIRS).walls, axis=0)
        labels = components(self.room_count, level_walls)
        _, first_rooms, groups = np.unique(labels, return_index=True, return_inverse=True)
        return frozen(np.searchsorted(np.sort(first_rooms), first_rooms)[groups])

    @cached_property
    def distances(self) -> Floats:
        """For each wall, how far one walks from one of its rooms' centres to the other."""
        a, b = self.wall_rooms.T
        distances = norms(self.centers.take(a, axis=0) - self.centers.take(b, axis=0))
        links = self.links
        to_ports = norms(links.ports - self.centers[self.wall_rooms[links.walls]])
        distances[links.walls] = to_ports.sum(axis=1) + links.hidden_lengths
        return frozen(distances)

    @cached_property
    def headings(self) -> Floats:
        """For each wall and each of its two rooms, a vector from the room's centre towards it.

        The shape is (walls, 2 rooms, xy). Stairs are at the centre, so their vectors are zero.
        """
        centers = self.centers[self.wall_rooms]
        targets = centers[:, ::-1].copy()
        targets[self.links.walls] = self.links.ports
        return frozen(targets - centers)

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
        return frozen(walls_of_pieces(self.mesh, self.wall_rooms, self.links))

    @cached_property
    def leads_out(self) -> Bools:
        """For each piece of the mesh, whether it is on the outer boundary, and not on an island."""
        is_outer: Bools = self.mesh.rooms[:, 1] == OUTSIDE
        if self.lettering:
            from mazeframe.model.islands import shores_of

            is_outer &= ~shores_of(self.mesh, self.lettering)
        return frozen(is_outer)

    @property
    def outer_middles(self) -> Floats:
        """The middle of each side of the outer boundary that is not part of a seam."""
        middles: Floats = self.mesh.segments(self._outer_pieces()).mean(axis=1)
        return middles

    def _outer_pieces(self) -> Ints:
        return np.flatnonzero((self.mesh.rooms[:, 1] == OUTSIDE) & (self.piece_walls < 0))

    def neighbors(self, room: int) -> list[tuple[int, int]]:
        """The (wall, room beyond it) pairs of a room."""
        return self.adjacency.around(room)

    def room_near(self, across: float, down: float) -> int:
        """The room nearest to a point, given as fractions of the width and the height."""
        x, y = self.centers.T
        target_x = x.min() + across * (x.max() - x.min())
        target_y = y.min() + down * (y.max() - y.min())
        return int(np.argmin((x - target_x) ** 2 + (y - target_y) ** 2))

    def free_memory(self) -> None:
        """Forget any huge arrays that are quick to compute again. By default there are none."""

    def changed(self, **changes: Any) -> "Topology":
        """A copy with other values for some of the constructor's arguments."""
        arguments = {
            "centers": self.centers,
            "wall_rooms": self.wall_rooms,
            "outlines": lambda: self.outlines,
            "ends": self.ends,
            "links": self.links,
            "positions": self._positions,
            "required": self.required,
            "net": self.net,
            "lettering": self.lettering,
            "details": self.details,
        }
        return Topology(**(arguments | changes))  # type: ignore[arg-type]

    def steered(self, field: Field | None) -> "Topology":
        """A copy whose passages should follow a field."""
        if field is self.field:
            return self
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), field=field)
        return copy

    def linked(self, rooms: ArrayLike, kind: str, ports: ArrayLike) -> "Topology":
        """A copy with a new link between each pair of `rooms`. The new walls come last."""
        pairs = np.array(rooms, np.int32).reshape(-1, 2)
        new_links = Links(self.wall_count + np.arange(len(pairs)), kind, ports)
        wall_rooms = np.vstack([self.wall_rooms, pairs])
        return self.changed(wall_rooms=wall_rooms, links=Links.joined([self.links, new_links]))

    def glued(self, here: ArrayLike, there: ArrayLike) -> "Topology":
        """A copy with a seam from each point of `here` to the same point of `there`.

        A pair is passed over unless both points are among the `outer_middles`, or if it would
        join a room to itself or to a room that is its neighbour already.

        >>> from mazeframe import Grid
        >>> strip = Grid(2, 5)
        >>> strip.glued(strip.outer_middles, strip.outer_middles + (5, 0)).links
        <Links: 2 seam>
        """
        middles = self.outer_middles
        sides = np.column_stack([match_points(here, middles), match_points(there, middles)])
        sides = sides[(sides >= 0).all(axis=1)]
        rooms = self.mesh.rooms[self._outer_pieces()[sides], 0]
        is_new = (rooms[:, 0] != rooms[:, 1]) & (match_pairs(rooms, self.wall_rooms) < 0)
        _, first_of_each_pair = np.unique(pair_keys(rooms), return_index=True)
        seams = np.intersect1d(np.flatnonzero(is_new), first_of_each_pair)
        return self.linked(rooms[seams], SEAM, middles[sides[seams]])

    def subset(self, keep: ArrayLike) -> "Topology":
        """A topology of only the rooms for which `keep` is true, renumbered from 0."""
        if self.links:
            raise OptionError(
                "a topology that has bridges, stairs or seams cannot be cut to a shape"
            )
        keep = np.asarray(keep, np.bool_)
        kept_walls = self.wall_rooms[keep[self.wall_rooms].all(axis=1)]
        new_ids = np.cumsum(keep) - 1
        lazy_outlines = partial(self.outlines.select, keep)
        return Topology(self.centers[keep], new_ids[kept_walls], lazy_outlines)


def wide_enough(
    room_count: int, pairs: Ints, widths: Floats, narrowest: float = NARROWEST_DOOR
) -> Ints:
    """The pairs of rooms whose wall is wide enough for a door.

    A narrower wall is kept too if the rooms cannot all be connected without it.
    """
    usable = widths >= narrowest
    # A minimum spanning tree by shortfall takes a narrow wall only when it must, widest first.
    shortfall = np.maximum(narrowest - widths, 0)
    integer_weights = (shortfall * 1e9).astype(np.uint32)
    usable[kruskal(room_count, pairs, integer_weights)] = True
    return pairs[usable]
