"""Finding the rooms that are large and regular enough to be a crossing."""

from typing import NamedTuple

import numpy as np

from mazeframe import Grid, Topology
from mazeframe.kit import OUTSIDE, Bools, Floats, Ints, cross, dot, match_pairs, norms, unit

MOST_WALLS = 8
"""A room with more walls than this is too irregular for a bridge."""

NARROWEST_SIDE = 0.55
"""A bridge, and the passage under it, are at least this wide."""

STRAIGHT = 0.94
"""The cosine of 20 degrees. A passage bends by no more, and meets a side as squarely as this."""

CROSSWISE = 0.6
"""The cosine of 53 degrees. The two passages cross at no sharper an angle."""


class Crossings(NamedTuple):
    """Some rooms, each with its `neighbors` A, B, C and D."""

    rooms: Ints
    neighbors: Ints

    def select(self, which: Ints) -> "Crossings":
        """The crossings at these indices."""
        return Crossings(*(array.take(which, axis=0) for array in self))


def possible_crossings(
    flat: Topology, ends: tuple[int, int], rng: np.random.Generator
) -> Crossings:
    """Each room that could be a crossing, with its passages turned at random."""
    if isinstance(flat, Grid) and flat.is_full:
        return _in_full_grid(flat, ends, rng)
    rooms, walls = _in_any_topology(flat, _Sides(flat), ends, rng)
    neighbors = flat.wall_rooms[walls].sum(axis=2) - rooms[:, None]
    a_touches_b = match_pairs(neighbors[:, :2], flat.wall_rooms) >= 0
    return Crossings(rooms, neighbors).select(np.flatnonzero(~a_touches_b))


def tunnel_ports(flat: Topology, crossings: Crossings) -> Floats:
    """The middles of each crossing's walls to A and B."""
    if isinstance(flat, Grid):
        centers = flat.centers.take(crossings.rooms, axis=0)
        return (centers[:, None] + flat.centers.take(crossings.neighbors[:, :2], axis=0)) / 2
    pairs = np.column_stack([crossings.rooms.repeat(2), crossings.neighbors[:, :2].ravel()])
    return _Sides(flat).ports(match_pairs(pairs, flat.wall_rooms).reshape(-1, 2))


def _in_full_grid(grid: Grid, ends: tuple[int, int], rng: np.random.Generator) -> Crossings:
    """Every inner square will do. Not measuring them makes a weave five times as fast."""
    inner_rooms = grid.room_ids[1:-1, 1:-1].ravel()
    rooms = inner_rooms[(inner_rooms != ends[0]) & (inner_rooms != ends[1])]
    runs_across = rng.random(len(rooms)) < 0.5
    west, east, north, south = -1, 1, -grid.columns, grid.columns
    steps = np.array([[north, south, west, east], [west, east, north, south]], np.int32)
    neighbors = steps.take(runs_across, axis=0)
    neighbors += rooms[:, None]
    return Crossings(rooms, neighbors)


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


def _in_any_topology(
    flat: Topology, sides: _Sides, ends: tuple[int, int], rng: np.random.Generator
) -> tuple[Ints, Ints]:
    """The rooms that have two pairs of wide, opposite walls, and those four walls of each."""
    graph = flat.adjacency
    rooms = np.flatnonzero(_is_free(flat, ends) & (graph.degrees >= 4))
    rooms = rooms[graph.degrees[rooms] <= MOST_WALLS]
    degrees = graph.degrees[rooms, None]

    # These tables have a row for each room and a column for each of its walls. A room with fewer
    # walls than the others repeats some.
    columns: Ints = np.arange(degrees.max(initial=1))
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
