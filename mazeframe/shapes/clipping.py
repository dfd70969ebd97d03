"""Rooms cut to a shape, so that its edge is smooth."""

from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.graphs import components, kruskal
from mazeframe.model.mesh import DECIMALS, Mesh
from mazeframe.model.polygons import to_rings, voronoi_cells
from mazeframe.model.topology import Topology, wide_enough
from mazeframe.topologies.voronoi import reading_order

CORRIDOR = 1.0
SMALLEST_ROOM = 0.42
NARROWEST_ROOM = 0.42
PRECISION = 10.0**-DECIMALS
SETTLINGS = 4


def clip_rooms(topology: Topology, area: Any) -> Topology:
    """The Voronoi cells of a topology's centres, cut to the area. Slivers join a neighbour."""
    area, bridges = _in_one_piece(area)
    shapely.prepare(area)
    cells = _settled_cells(topology.centers, area, bridges)
    whole = shapely.contains_properly(area, cells)
    crossing = cells[shapely.intersects(area, cells) & ~whole]
    cut = shapely.get_parts(shapely.intersection(crossing, area, grid_size=PRECISION))
    cut = shapely.polygons(shapely.get_exterior_ring(cut[shapely.area(cut) > 0]))
    rooms = _merge_slivers(np.concatenate([cut, cells[whole]]), len(cut))

    centers = shapely.get_coordinates(shapely.centroid(rooms))
    dented = _convexity(rooms) < 0.97
    centers[dented] = shapely.get_coordinates(_widest_circles(rooms[dented]))[::2]
    order = reading_order(centers)
    clipped = _with_clear_doors(rooms[order], centers[order])
    pieces = components(clipped.room_count, clipped.wall_rooms)
    main = pieces == np.bincount(pieces).argmax()
    return clipped if main.all() else clipped.subset(main)


def _in_one_piece(area: Any) -> tuple[Any, Any]:
    """The area with no neck too narrow to walk through, and the lines of the corridors
    that join its pieces."""
    cores = shapely.get_parts(area.buffer(-0.3, join_style="mitre", mitre_limit=2))
    wide = shapely.union_all(cores).buffer(0.3, join_style="mitre", mitre_limit=2) & area
    first, second = np.triu_indices(len(cores), 1)
    gaps = shapely.distance(cores[first], cores[second]).round(6)
    chosen = kruskal(len(cores), np.column_stack([first, second]), gaps)
    bridges = shapely.shortest_line(cores[first[chosen]], cores[second[chosen]])
    joined = shapely.union_all([wide, *shapely.buffer(bridges, CORRIDOR / 2, quad_segs=4)])
    return joined.simplify(0.005), bridges


def _settled_cells(centers: Floats, area: Any, bridges: Any) -> Any:
    """Cells whose sites have moved clear of the edge, so that walls meet it squarely."""
    along = np.unique(shapely.get_coordinates(shapely.segmentize(bridges, 1.2)).round(6), axis=0)
    paths = shapely.union_all(shapely.buffer(bridges, 0.7))
    kept = shapely.contains_xy(area, *centers.T) & ~shapely.contains_xy(paths, *centers.T)
    sites = (
        np.vstack([centers[kept], along])
        if kept.any()
        else shapely.get_coordinates(area.point_on_surface())
    )
    for _ in range(SETTLINGS + 1):
        cells = voronoi_cells(sites, area.envelope)
        sites = shapely.get_coordinates(shapely.centroid(cells))
        crossing = np.flatnonzero(~shapely.contains_properly(area, cells))
        parts, owners = shapely.get_parts(
            shapely.intersection(cells[crossing], area), return_index=True
        )
        largest_last = np.argsort(shapely.area(parts).round(6), kind="stable")
        largest_last = largest_last[~shapely.is_empty(parts[largest_last])]
        sites[crossing[owners[largest_last]]] = shapely.get_coordinates(
            shapely.centroid(parts[largest_last])
        )
        sites = np.unique(sites.round(6), axis=0)
    return cells


def _with_clear_doors(rooms: Any, centers: Floats) -> Topology:
    """Beside a jutting corner a long wall can be a narrow door, so go by the way through it."""
    rings = to_rings(rooms)
    pairs, widths = Mesh.of(rings).shared_walls()
    odd = np.flatnonzero((_convexity(rooms) < 0.999)[pairs].any(axis=1))
    a, b = pairs[odd].T
    walls = shapely.intersection(
        shapely.boundary(rooms[a]), shapely.boundary(rooms[b]), grid_size=PRECISION
    )
    doors = shapely.get_coordinates(shapely.centroid(walls))
    ways = shapely.linestrings(np.stack([centers[a], doors, centers[b]], axis=1))
    around = shapely.boundary(shapely.union(rooms[a], rooms[b], grid_size=PRECISION))
    widths[odd] = np.minimum(widths[odd], 2.2 * shapely.distance(ways, around).round(6))
    return Topology(centers, wide_enough(len(rooms), pairs, widths), rings)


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
