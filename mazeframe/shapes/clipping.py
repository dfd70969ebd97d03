"""Rooms cut to a shape, so that its edge is smooth."""

from typing import Any

import numpy as np
import shapely

from mazeframe.graphs import components, kruskal
from mazeframe.model.mesh import DECIMALS
from mazeframe.model.polygons import to_polygons, to_rings
from mazeframe.model.topology import Topology

CORRIDOR = 0.9
SMALLEST_ROOM = 0.42
NARROWEST_ROOM = 0.42
PRECISION = 10.0**-DECIMALS


def clip_rooms(topology: Topology, area: Any) -> Topology:
    """The parts of rooms that lie in the area. Slivers become part of a neighbour."""
    area = _in_one_piece(area)
    cells = to_polygons(topology.outlines)
    shapely.prepare(area)
    whole = shapely.contains_properly(area, cells)
    crossing = cells[shapely.intersects(area, cells) & ~whole]
    cut = shapely.get_parts(shapely.intersection(crossing, area, grid_size=PRECISION))
    cut = shapely.polygons(shapely.get_exterior_ring(cut[shapely.area(cut) > 0]))
    rooms = _merge_slivers(np.concatenate([cut, cells[whole]]), len(cut))

    centers = shapely.get_coordinates(shapely.centroid(rooms))
    dented = _convexity(rooms) < 0.97
    centers[dented] = shapely.get_coordinates(_widest_circles(rooms[dented]))[::2]
    x, y = centers.round(DECIMALS).T
    order = np.lexsort((y, x, np.floor(y)))
    clipped = Topology.from_outlines(to_rings(rooms[order]), centers[order])
    pieces = components(clipped.room_count, clipped.wall_rooms)
    main = pieces == np.bincount(pieces).argmax()
    return clipped if main.all() else clipped.subset(main)


def _in_one_piece(area: Any) -> Any:
    """The area with no neck too narrow to walk through, and corridors between its pieces."""
    cores = shapely.get_parts(area.buffer(-0.3, join_style="mitre", mitre_limit=2))
    wide = shapely.union_all(cores).buffer(0.3, join_style="mitre", mitre_limit=2) & area
    first, second = np.triu_indices(len(cores), 1)
    gaps = shapely.distance(cores[first], cores[second]).round(6)
    chosen = kruskal(len(cores), np.column_stack([first, second]), gaps)
    bridges = shapely.shortest_line(cores[first[chosen]], cores[second[chosen]])
    return shapely.union_all([wide, *shapely.buffer(bridges, CORRIDOR / 2, quad_segs=4)]).simplify(
        0.005
    )


def _merge_slivers(rooms: Any, cut_count: int) -> Any:
    """Give each sliver among the first rooms to the neighbour that it leaves the best shaped."""
    index = shapely.STRtree(rooms.copy())
    heir = np.arange(len(rooms))
    for sliver in np.argsort(shapely.area(rooms[:cut_count]).round(6), kind="stable"):
        room = rooms[sliver]
        if room.area >= SMALLEST_ROOM and 2 * _widest_circles(room).length >= NARROWEST_ROOM:
            continue
        others = np.setdiff1d(heir[index.query(room)], sliver)
        unions = shapely.union(rooms[others], room, grid_size=PRECISION)
        simple = shapely.get_type_id(unions) == shapely.GeometryType.POLYGON
        simple &= shapely.get_num_interior_rings(unions) == 0
        if simple.any():
            merit = _convexity(unions) - 0.05 * shapely.area(unions)
            best = np.where(simple, merit.round(6), -np.inf).argmax()
            rooms[others[best]] = unions[best]
            heir[heir == sliver] = others[best]
    return rooms[np.unique(heir)]


def _convexity(rooms: Any) -> Any:
    return shapely.area(rooms) / shapely.area(shapely.convex_hull(rooms))


def _widest_circles(rooms: Any) -> Any:
    """For each room, a line from the centre to the edge of the largest circle that fits in it."""
    return shapely.maximum_inscribed_circle(rooms, 0.02)
