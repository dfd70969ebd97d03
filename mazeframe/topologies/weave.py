"""Weaving: turning some rooms into crossings, where one passage goes under another.

   C               A crossing's room X keeps only its walls to C and D, which makes it
A  X  B            a bridge. Its walls to A and B become one link from A to B, which
   D               goes under it. All three are required, so it is always a true crossing.
"""

import math

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.errors import OptionError
from mazeframe.geometry.vectors import cross, dot, norms, unit
from mazeframe.graphs import Adjacency, components, find, lightest_first, union
from mazeframe.kernels import kernel
from mazeframe.model.links import UNDER, Links
from mazeframe.model.mesh import OUTSIDE, match_pairs
from mazeframe.model.topology import Topology
from mazeframe.remarks import remark
from mazeframe.seeds import random_weights

MOST_WALLS = 8
"""A room with more walls than this is too irregular for a bridge."""

NARROWEST_SIDE = 0.55
"""A bridge, and the passage under it, are at least this wide."""

STRAIGHT = 0.94
"""The cosine of 20 degrees. A passage bends by no more, and meets a side as squarely as this."""

CROSSWISE = 0.6
"""The cosine of 53 degrees. The two passages cross at no sharper an angle."""


def woven(
    flat: Topology, share: float, ends: tuple[int, int], rng: np.random.Generator
) -> Topology:
    """The topology with this share of as many crossings as it has space for, and none at `ends`."""
    sides = _Sides(flat)
    rooms, walls = _possible_crossings(flat, sides, ends, rng)
    neighbors = flat.wall_rooms[walls].sum(axis=2) - rooms[:, None]  # A, B, C and D.

    order = lightest_first(random_weights(rng, len(rooms)))
    order = order[match_pairs(neighbors[order, :2], flat.wall_rooms) < 0]  # A and B do not touch.
    chosen = _compatible(flat.adjacency, flat.wall_rooms[flat.required], rooms, neighbors, order)
    chosen = chosen[: math.ceil(share * len(chosen))]

    while True:
        topology = _with_crossings(flat, sides, rooms[chosen], walls[chosen], neighbors[chosen])
        # A crossing parts A and B from C and D. In a narrow place that can cut the maze in two.
        part = components(topology.room_count, topology.wall_rooms)
        if part.min() == part.max():
            break
        chosen = chosen[~_touches_other_part(flat, part)[rooms[chosen]]]

    if not len(chosen):
        remark("no room has the space for a bridge", advice=["use a larger `size`"])
    return topology.changed(ends=ends)


def require_four_sides(sample: Topology) -> None:
    """Refuse a kind of topology in which no room could ever be a crossing."""
    if sample.outlines.counts.max() < 4:
        raise OptionError(
            "`weave` needs rooms with four sides or more, and this `topology` has triangles",
            advice=["use grid, hex, polar or voronoi"],
        )


class _Sides:
    """The side that each wall's two rooms share. A curved side is several pieces of the mesh."""

    def __init__(self, topology: Topology) -> None:
        pieces = np.flatnonzero(topology.piece_walls >= 0)
        self._walls = topology.piece_walls[pieces]
        self._segments = topology.mesh.segments(pieces)
        self._wall_count = topology.wall_count

        starts, stops = self._segments[:, 0], self._segments[:, 1]
        # Pieces run clockwise around their own first room, which may be the wall's second.
        is_forward = topology.mesh.rooms[pieces, 0] == topology.wall_rooms[self._walls, 0]
        self.chords = self._sum((stops - starts) * np.where(is_forward, 1, -1)[:, None])
        piece_counts = np.bincount(self._walls, minlength=self._wall_count)
        self.middles = self._sum((starts + stops) / 2) / np.maximum(piece_counts, 1)[:, None]
        self._is_curved = piece_counts > 1

    def ports(self, walls: Ints) -> Floats:
        """The middle of each of these walls, moved onto the wall if that is curved."""
        ports: Floats = self.middles.copy()
        pieces = np.flatnonzero(self._is_curved[self._walls] & np.isin(self._walls, walls))
        starts, stops = self._segments[pieces, 0], self._segments[pieces, 1]
        points = np.vstack([starts, stops, (starts + stops) / 2])
        owners = np.tile(self._walls[pieces], 3)
        nearest_first = np.argsort(norms(points - self.middles[owners]), kind="stable")
        curved_walls, firsts = np.unique(owners[nearest_first], return_index=True)
        ports[curved_walls] = points[nearest_first[firsts]]
        return ports[walls]

    def _sum(self, vectors: Floats) -> Floats:
        """For each wall, the sum of its pieces' vectors."""
        sums = [np.bincount(self._walls, values, self._wall_count) for values in vectors.T]
        return np.column_stack(sums)


def _possible_crossings(
    flat: Topology, sides: _Sides, ends: tuple[int, int], rng: np.random.Generator
) -> tuple[Ints, Ints]:
    """Each room that could be a crossing, and its walls to A, B, C and D, turned at random."""
    graph = flat.adjacency
    rooms = np.flatnonzero(_is_free(flat, ends) & (graph.degrees >= 4))
    rooms = rooms[graph.degrees[rooms] <= MOST_WALLS]
    degrees = graph.degrees[rooms, None]

    # These tables have a row for each room and a column for each of its walls. A room with fewer
    # walls than the others repeats some.
    columns = np.arange(degrees.max(initial=1))
    walls = graph.edges[graph.offsets[rooms, None] + columns % degrees]
    directions = unit(sides.middles[walls] - flat.centers[rooms, None])
    chords = sides.chords[walls]
    widths = norms(chords)
    is_clear = (widths >= NARROWEST_SIDE) & (abs(cross(directions, chords)) >= STRAIGHT * widths)

    opposite = np.full(walls.shape, -1)
    for column in columns:
        faces_away = dot(directions, directions[:, column, None]) <= -STRAIGHT
        opposite[faces_away & is_clear & is_clear[:, column, None]] = column

    row = np.arange(len(rooms))
    has_opposite = opposite >= 0
    under = _random_column(has_opposite, rng)
    can_go_over = has_opposite & (abs(dot(directions, directions[row, under, None])) <= CROSSWISE)
    over = _random_column(can_go_over, rng)
    picks = np.column_stack([under, opposite[row, under], over, opposite[row, over]])
    is_possible = can_go_over.any(axis=1)
    return rooms[is_possible], walls[row[:, None], picks][is_possible]


def _is_free(flat: Topology, ends: tuple[int, int]) -> Bools:
    """For each room, whether it is off the outline, and has no end, link or required wall."""
    is_free = np.ones(flat.room_count, np.bool_)
    is_free[flat.mesh.rooms[flat.mesh.rooms[:, 1] == OUTSIDE, 0]] = False
    is_free[list(ends)] = False
    is_free[flat.wall_rooms[flat.links.walls]] = False
    is_free[flat.wall_rooms[flat.required]] = False
    return is_free


def _random_column(allowed: Bools, rng: np.random.Generator) -> Ints:
    """For each row, one of the columns that are allowed."""
    columns: Ints = np.where(allowed, rng.random(allowed.shape), -1).argmax(axis=1)
    return columns


@kernel
def _compatible(
    graph: Adjacency, required_rooms: Ints, rooms: Ints, neighbors: Ints, order: Ints
) -> Ints:
    """Take each crossing in order, unless it is beside another or its passages close a loop."""
    offsets, targets, _ = graph
    forest = np.full(len(offsets) - 1, -1, np.int32)
    for wall in range(len(required_rooms)):
        union(forest, required_rooms[wall, 0], required_rooms[wall, 1])

    is_beside_crossing = np.zeros(len(forest), np.bool_)
    chosen = np.empty(len(order), np.int64)
    count = 0
    for crossing in order:
        room = rooms[crossing]
        if is_beside_crossing[room]:
            continue
        a = find(forest, neighbors[crossing, 0], compress=True)
        b = find(forest, neighbors[crossing, 1], compress=True)
        c = find(forest, neighbors[crossing, 2], compress=True)
        d = find(forest, neighbors[crossing, 3], compress=True)
        if a == b or c == d or (a == c and b == d) or (a == d and b == c):
            continue
        union(forest, a, b)
        union(forest, c, d)
        is_beside_crossing[targets[offsets[room] : offsets[room + 1]]] = True
        chosen[count] = crossing
        count += 1
    return chosen[:count]


def _with_crossings(
    flat: Topology, sides: _Sides, rooms: Ints, walls: Ints, neighbors: Ints
) -> Topology:
    """The topology with these rooms as crossings. `walls` lead to the `neighbors` A, B, C and D."""
    under_walls, deck_walls = walls[:, :2], walls[:, 2:].ravel()
    is_crossing = np.zeros(flat.room_count, np.bool_)
    is_crossing[rooms] = True
    is_kept = ~(is_crossing[flat.wall_rooms[:, 0]] | is_crossing[flat.wall_rooms[:, 1]])
    is_kept[deck_walls] = True

    new_ids = np.cumsum(is_kept) - 1
    tunnels = np.count_nonzero(is_kept) + np.arange(len(rooms))
    old_links = Links(new_ids[flat.links.walls], flat.links.kinds, flat.links.ports)
    return flat.changed(
        wall_rooms=np.vstack([flat.wall_rooms[is_kept], neighbors[:, :2]]),
        links=Links.joined([old_links, Links(tunnels, UNDER, sides.ports(under_walls))]),
        required=np.concatenate([new_ids[flat.required], new_ids[deck_walls], tunnels]),
    )


def _touches_other_part(flat: Topology, part: Ints) -> Bools:
    """For each room, whether it had a wall to a room that is now cut off from it."""
    a, b = flat.wall_rooms.T
    touches = np.zeros(flat.room_count, np.bool_)
    touches[flat.wall_rooms[part[a] != part[b]]] = True
    return touches
