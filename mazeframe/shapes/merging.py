"""Merging cut rooms, until each is large enough to see and all can be reached by wide doors.

Each round measures the rooms and merges those that fail. A round leaves fewer rooms than it found,
and a single room cannot fail, so the rounds come to an end.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.graphs import components
from mazeframe.model.mesh import Mesh
from mazeframe.model.polygons import to_rings
from mazeframe.model.topology import Topology
from mazeframe.shapes.clipping import PRECISION
from mazeframe.shapes.doors import door_widths
from mazeframe.topologies.voronoi import reading_order

SMALLEST_ROOM = 0.45
NARROWEST_ROOM = 0.55
"""A cut room with less area or less width than these is a sliver."""

NEARLY_CENTRAL = 0.9
"""A room's centroid is its centre if it has this share of the most space that any point has."""

SLIT_WIDTH = 0.004
"""A room cannot have a hole, so a slit joins the hole to its edge. It is drawn as one wall."""


@dataclass(frozen=True)
class Rooms:
    """Parallel arrays. A room's radius is the distance from its centre to its nearest side."""

    polygons: Any
    centers: Floats
    radii: Floats
    is_whole: Bools

    @classmethod
    def whole(cls, polygons: Any) -> "Rooms":
        """Rooms as the topology made them. They are never taken for slivers."""
        count = len(polygons)
        centers = shapely.get_coordinates(shapely.centroid(polygons))
        return cls(polygons, centers, np.full(count, np.inf), np.ones(count, np.bool_))

    @classmethod
    def reshaped(cls, polygons: Any) -> "Rooms":
        """Rooms that were cut or merged, and so may have any form."""
        circles = shapely.maximum_inscribed_circle(polygons, tolerance=0.02)
        centroids = shapely.centroid(polygons)
        space_at_centroids = shapely.distance(centroids, shapely.boundary(polygons))
        has_space = (space_at_centroids - NEARLY_CENTRAL * shapely.length(circles)).round(6) >= 0
        is_central = has_space & shapely.contains(polygons, centroids)
        centers = np.where(is_central, centroids, shapely.get_point(circles, 0))
        radii = np.where(is_central, space_at_centroids, shapely.length(circles)).round(6)
        is_whole = np.zeros(len(polygons), np.bool_)
        return cls(polygons, shapely.get_coordinates(centers), radii, is_whole)

    def __len__(self) -> int:
        return len(self.polygons)

    def __getitem__(self, which: Ints | Bools) -> "Rooms":
        return Rooms(*(column[which] for column in vars(self).values()))

    def __add__(self, other: "Rooms") -> "Rooms":
        columns = zip(vars(self).values(), vars(other).values(), strict=True)
        return Rooms(*map(np.concatenate, columns))


def merge_until_walkable(whole_rooms: Any, fragments: Any, narrowest_door: float) -> Topology:
    """A connected topology of these polygons, with no sliver and no door narrower than given."""
    rooms = _with_added(Rooms.whole(whole_rooms), fragments)
    while True:
        rooms = rooms[reading_order(rooms.centers)]
        outlines = to_rings(rooms.polygons)
        mesh = Mesh.of(outlines)
        pairs, lengths = mesh.shared_walls()

        # A speck that rounding has parted from the rest has no neighbour to merge with.
        piece = components(len(rooms), pairs)
        areas = shapely.area(rooms.polygons).round(6)
        in_main_piece = piece == np.bincount(piece, areas).argmax()
        if not in_main_piece.all():
            rooms = rooms[in_main_piece]
            continue

        is_narrow = 2 * rooms.radii < max(NARROWEST_ROOM, narrowest_door)
        is_sliver = ~rooms.is_whole & (is_narrow | (areas < SMALLEST_ROOM))
        if is_sliver.any() and len(pairs):
            rooms = _merged(rooms, _sliver_merges(is_sliver, pairs, lengths, areas))
            continue

        with_every_wall = Topology(rooms.centers, pairs, outlines)
        with_every_wall.mesh = mesh  # Fill the cache, so that the mesh is not built again.
        widths = door_widths(with_every_wall, rooms.is_whole)
        doors = pairs[widths >= narrowest_door]
        region = components(len(rooms), doors)
        if (region == region[0]).all():
            return Topology(rooms.centers, doors, outlines)
        rooms = _merged(rooms, _region_merges(region, pairs, widths, areas))


def _sliver_merges(is_sliver: Bools, pairs: Ints, lengths: Floats, areas: Floats) -> Ints:
    """Each sliver with the neighbour that suits it: a small one, across a long wall."""
    both_ways = np.vstack([pairs, pairs[:, ::-1]])
    room, neighbour = both_ways.T
    scores = (np.tile(lengths, 2) / (2 + areas[neighbour])).round(4)
    best_first = np.lexsort((neighbour, -scores))
    best_first = best_first[is_sliver[room[best_first]]]
    _, best_of_each = np.unique(room[best_first], return_index=True)
    merges: Ints = both_ways[best_first[best_of_each]]
    return merges


def _region_merges(region: Ints, pairs: Ints, widths: Floats, areas: Floats) -> Ints:
    """Pairs of small rooms on the borders between regions that no wide door joins.

    A region takes part in one merge at most, because a merge may be enough to open it up. The
    largest region may take part in many, but each of its rooms in only one.
    """
    borders = np.flatnonzero(region[pairs[:, 0]] != region[pairs[:, 1]])
    scores = ((0.1 + widths[borders]) / areas[pairs[borders]].sum(axis=1)).round(3)
    in_largest = region == np.bincount(region).argmax()
    party = np.where(in_largest, np.arange(len(region)), -1 - region)

    merges, busy = [], set[int]()
    for pair in pairs[borders[np.argsort(-scores, kind="stable")]]:
        parties = party[pair].tolist()
        if busy.isdisjoint(parties):
            busy.update(parties)
            merges.append(pair)
    return np.array(merges)


def _merged(rooms: Rooms, merges: Ints) -> Rooms:
    """The rooms, with each of these pairs made into one."""
    group = components(len(rooms), merges)
    is_merging = np.bincount(group)[group] > 1
    polygons, group = rooms.polygons[is_merging], group[is_merging]
    unions = [
        shapely.union_all(polygons[group == label], grid_size=PRECISION)
        for label in np.unique(group)
    ]
    return _with_added(rooms[~is_merging], np.array(unions))


def _with_added(rooms: Rooms, polygons: Any) -> Rooms:
    """The rooms and some new ones, in which any hole is opened by a slit."""
    polygons = polygons.copy()
    for index in np.flatnonzero(shapely.get_num_interior_rings(polygons)):
        polygons[index] = slit = _without_holes(polygons[index])
        # A slit adds corners to the room's edge, and the room beyond it needs them too.
        for others in (polygons, rooms.polygons):
            touching = shapely.dwithin(slit, others, PRECISION)
            others[touching] = shapely.snap(others[touching], slit, PRECISION * 0.9)
    return rooms + Rooms.reshaped(polygons)


def _without_holes(room: Any) -> Any:
    while room.interiors:
        holes = shapely.multilinestrings(list(room.interiors))
        slit = shapely.shortest_line(holes, room.exterior).buffer(SLIT_WIDTH / 2, quad_segs=1)
        parts = shapely.get_parts(shapely.difference(room, slit, grid_size=PRECISION))
        room = parts[shapely.area(parts).argmax()]
    return room
