"""Keeping the whole rooms under a shape, with corridors of rooms between its separate pieces."""

from typing import Any

import numpy as np
import shapely

from mazeframe import Topology
from mazeframe.graphs import components, depths, flood, kruskal
from mazeframe.kit import Bools, norms

SMALL_PIECE = 6
"""A piece with less area than this, such as the dot of an i, may miss every room's centre."""


def select_rooms(topology: Topology, area: Any) -> Topology:
    """The rooms whose centres are in the area, and enough other rooms to connect them."""
    keep = shapely.contains_xy(area, *topology.centers.T)
    for piece in shapely.get_parts(area):
        if piece.area < SMALL_PIECE:
            point_inside = shapely.get_coordinates(piece.point_on_surface())
            nearest_room = norms(topology.centers - point_inside).argmin()
            keep[nearest_room] = True
    return topology.subset(keep | _corridors(topology, keep))


def _corridors(topology: Topology, keep: Bools) -> Bools:
    """The rooms of the shortest corridors that join the kept rooms into one piece."""
    walls, room_count = topology.wall_rooms, topology.room_count

    # Search outwards from all pieces at once. A piece's territory is the rooms it reaches first.
    kept_rooms = np.flatnonzero(keep).astype(np.int32)
    came_from, visited = flood(topology.adjacency, kept_rooms, -1)
    search_steps = np.column_stack([visited, came_from[visited]])
    walls_within_pieces = walls[keep[walls].all(axis=1)]
    territory = components(room_count, np.vstack([walls_within_pieces, search_steps]))

    # A corridor could cross any wall between two territories. Take a minimum spanning tree.
    borders = walls[territory[walls[:, 0]] != territory[walls[:, 1]]]
    corridor_lengths = depths(came_from, visited)[borders].sum(axis=1)
    crossings = borders[kruskal(room_count, territory[borders], corridor_lengths)]

    # From each side of each crossing, walk back to the piece.
    corridors = np.zeros(room_count, np.bool_)
    for room in crossings.ravel().tolist():
        while came_from[room] not in (room, -1):
            corridors[room] = True
            room = came_from[room]
    return corridors
