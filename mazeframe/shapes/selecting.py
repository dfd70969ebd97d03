"""Whole rooms under a shape, with corridors of rooms between its separate pieces."""

from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Bools
from mazeframe.geometry.vectors import norms
from mazeframe.graphs import components, kruskal
from mazeframe.graphs.bfs import depths, flood
from mazeframe.model.topology import Topology


def select_rooms(topology: Topology, area: Any) -> Topology:
    """The rooms whose centres are in the area, and enough more to connect them."""
    keep = shapely.contains_xy(area, *topology.centers.T)
    for part in shapely.get_parts(area):
        if part.area < 6:  # The dot of an i may fall between the centres.
            inside = shapely.get_coordinates(part.point_on_surface())
            keep[norms(topology.centers - inside).argmin()] = True
    return topology.subset(keep | _corridors(topology, keep))


def _corridors(topology: Topology, keep: Bools) -> Bools:
    """Flood outwards from every piece at once, and join the pieces where floods meet soonest."""
    pairs, count = topology.wall_rooms, topology.room_count
    came_from, visited = flood(topology.adjacency, np.flatnonzero(keep).astype(np.int32), -1)
    flooded = np.column_stack([visited, came_from[visited]])
    territory = components(count, np.vstack([pairs[keep[pairs].all(axis=1)], flooded]))
    meetings = pairs[territory[pairs[:, 0]] != territory[pairs[:, 1]]]
    lengths = depths(came_from, visited)[meetings].sum(axis=1)

    corridors = np.zeros(count, np.bool_)
    for room in meetings[kruskal(count, territory[meetings], lengths)].ravel().tolist():
        while came_from[room] not in (room, -1):
            corridors[room] = True
            room = came_from[room]
    return corridors
