"""Mending cut rooms, until each is large enough to see and all can be reached by wide doors.

Rooms that wide doors join form a region. Each round merges two rooms on the border between two
regions. Where that is not enough, it merges the rooms around them too, and divides them afresh.
"""

import numpy as np

from mazeframe import OutOfReachError, Topology
from mazeframe.graphs import components
from mazeframe.kit import Bools, Floats, Ints, Mesh, reading_order
from mazeframe.kit.areas import to_rings
from mazeframe_plugins.modifiers.outline.bridging import passage_for
from mazeframe_plugins.modifiers.outline.doors import door_widths, wide_doors
from mazeframe_plugins.modifiers.outline.rooms import Rooms
from mazeframe_plugins.modifiers.outline.splitting import cut_off_fingers, split_long_rooms

SMALLEST_ROOM = 0.45
NARROWEST_ROOM = 0.55
"""A cut room with less area or less width than these is a sliver."""

MOST_ROUNDS = 20
"""Most shapes need one. Thin ones with very wide doors can need a dozen."""

SPACINGS = (1.1, 1.3, 1.2, 1.5, 1.0)
"""How far apart the parts of a split room are. It varies, so that no failure is repeated."""


def mended(rooms: Rooms, narrowest_door: float) -> Topology:
    """A connected topology of these rooms, with no sliver and no door narrower than given."""
    least_width = max(NARROWEST_ROOM, narrowest_door)
    rooms, _ = _without_slivers(rooms, least_width)
    rooms = cut_off_fingers(rooms)  # Merging slivers makes fingers too, so this comes after it.
    for attempt in range(MOST_ROUNDS):
        rooms, topology = _without_slivers(rooms, least_width)
        pairs, widths = topology.wall_rooms, door_widths(topology, rooms.is_whole)
        doors = wide_doors(topology, rooms, widths, narrowest_door)
        region = components(len(rooms), doors)
        if (region == region[0]).all():
            return Topology(topology.centers, doors, topology.outlines)

        merges = _border_merges(region, pairs, widths, rooms.areas)
        if attempt >= 2 and attempt % 2 == 0:
            merges = _with_cut_neighbours(merges, pairs, rooms.is_whole)
        spacing = SPACINGS[attempt % len(SPACINGS)]
        rooms = split_long_rooms(rooms.merged(merges), passage_for(narrowest_door), spacing)
    raise OutOfReachError("the shape is too fine for its doors")


def _without_slivers(rooms: Rooms, least_width: float) -> tuple[Rooms, Topology]:
    """The rooms once slivers are merged, and their topology with a wall wherever two touch."""
    while True:
        rooms = rooms[reading_order(rooms.centers)]
        outlines = to_rings(rooms.polygons)
        mesh, areas = Mesh.of(outlines), rooms.areas
        pairs, lengths = mesh.shared_walls()

        piece = components(len(rooms), pairs)
        in_main_piece = piece == np.bincount(piece, areas).argmax()
        is_sliver = ~rooms.is_whole & ((2 * rooms.radii < least_width) | (areas < SMALLEST_ROOM))
        if not in_main_piece.all():
            # A speck that rounding has parted from the rest has no neighbour to merge with.
            rooms = rooms[in_main_piece]
        elif is_sliver.any() and len(pairs):
            rooms = rooms.merged(_sliver_merges(is_sliver, pairs, lengths, areas))
        else:
            topology = Topology(rooms.centers, pairs, outlines)
            topology.mesh = mesh  # Fill the cache, so that the mesh is not built again.
            return rooms, topology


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


def _border_merges(region: Ints, pairs: Ints, widths: Floats, areas: Floats) -> Ints:
    """Pairs of small rooms on the borders between regions.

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


def _with_cut_neighbours(merges: Ints, pairs: Ints, is_whole: Bools) -> Ints:
    """These merges, and one for each wall between a cut room in them and another cut room."""
    is_added = np.isin(pairs, merges).any(axis=1) & ~is_whole[pairs].any(axis=1)
    return np.vstack([merges, pairs[is_added]])
