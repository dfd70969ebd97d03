"""Cutting rooms to a shape, so that the maze has the shape's own smooth edge.

A room is about 1 wide. Measurements are rounded before they are compared or sorted, so that tiny
differences between machines cannot change the maze.
"""

from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.graphs import components, kruskal
from mazeframe.model.mesh import DECIMALS, Mesh
from mazeframe.model.polygons import to_rings, voronoi_cells
from mazeframe.model.topology import Topology, wide_enough
from mazeframe.topologies.voronoi import reading_order

PRECISION = 10.0**-DECIMALS

NARROWEST_NECK = 0.6
"""A part of the shape that is narrower than this is removed."""

BRIDGE_WIDTH = 1.0
"""The width of a bridge, which is a corridor between two separate pieces of the shape."""

BRIDGE_SITE_SPACING = 1.2
BRIDGE_CLEARANCE = 0.7
"""A bridge gets a row of sites of its own. Other sites this close to its middle are dropped."""

SMALLEST_ROOM = 0.42
NARROWEST_ROOM = 0.42
"""A cut room with less area or less width than these is a sliver."""

RELAXATION_ROUNDS = 4


def clip_rooms(topology: Topology, area: Any) -> Topology:
    """The Voronoi cells of a topology's centres, cut to the area. Slivers join a neighbour."""
    area, bridges = _in_one_piece(area)
    shapely.prepare(area)
    cells = relaxed_cells(topology.centers, area, bridges)

    is_inside = shapely.contains_properly(area, cells)
    on_edge = cells[shapely.intersects(area, cells) & ~is_inside]
    parts = shapely.get_parts(shapely.intersection(on_edge, area, grid_size=PRECISION))
    parts = parts[shapely.area(parts) > 0]
    cut_rooms = shapely.polygons(shapely.get_exterior_ring(parts))  # A room cannot have a hole.
    rooms = _merge_slivers(cut_rooms, cells[is_inside])

    centers = _room_centers(rooms)
    order = reading_order(centers)
    return _largest_component(_with_wide_doors(rooms[order], centers[order]))


def _in_one_piece(area: Any) -> tuple[Any, Any]:
    """The area without its narrow necks and with its pieces bridged, and the bridges' lines."""
    # Shrinking the area and growing it back removes the necks.
    radius = NARROWEST_NECK / 2
    cores = shapely.get_parts(area.buffer(-radius, join_style="mitre", mitre_limit=2))
    wide_parts = shapely.union_all(cores).buffer(radius, join_style="mitre", mitre_limit=2) & area

    # The bridges are a minimum spanning tree of the pieces.
    first, second = np.triu_indices(len(cores), 1)
    gaps = shapely.distance(cores[first], cores[second]).round(6)
    tree = kruskal(len(cores), np.column_stack([first, second]), gaps)
    bridges = shapely.shortest_line(cores[first[tree]], cores[second[tree]])
    corridors = shapely.buffer(bridges, BRIDGE_WIDTH / 2, quad_segs=4)
    return shapely.union_all([wide_parts, *corridors]).simplify(0.005), bridges


def _first_sites(centers: Floats, area: Any, bridges: Any) -> Any:
    """The centres that lie in the area, with a row of sites along each bridge."""
    near_bridges = shapely.union_all(shapely.buffer(bridges, BRIDGE_CLEARANCE))
    keep = shapely.contains_xy(area, *centers.T) & ~shapely.contains_xy(near_bridges, *centers.T)
    if not keep.any():
        return shapely.get_coordinates(area.point_on_surface())
    on_bridges = shapely.get_coordinates(shapely.segmentize(bridges, BRIDGE_SITE_SPACING))
    return np.vstack([centers[keep], np.unique(on_bridges.round(6), axis=0)])


def relaxed_cells(centers: Floats, area: Any, bridges: Any) -> Any:
    """The Voronoi cells after Lloyd's relaxation, which makes walls meet the edge squarely."""
    cells = voronoi_cells(_first_sites(centers, area, bridges), area.envelope)
    for _ in range(RELAXATION_ROUNDS):
        sites = np.unique(_centroids_within(cells, area).round(6), axis=0)
        cells = voronoi_cells(sites, area.envelope)
    return cells


def _centroids_within(cells: Any, area: Any) -> Any:
    """For each cell, the centroid of its largest part inside the area."""
    centroids = _centroids(cells)
    on_edge = np.flatnonzero(~shapely.contains_properly(area, cells))
    parts, owners = shapely.get_parts(shapely.intersection(cells[on_edge], area), return_index=True)
    by_size = np.argsort(shapely.area(parts).round(6), kind="stable")
    by_size = by_size[~shapely.is_empty(parts[by_size])]
    # Where a cell has several parts, the largest is assigned last, so it wins.
    centroids[on_edge[owners[by_size]]] = _centroids(parts[by_size])
    return centroids


def _merge_slivers(cut_rooms: Any, whole_rooms: Any) -> Any:
    """All the rooms, with each sliver merged into the neighbour with which it fits best."""
    rooms = np.concatenate([cut_rooms, whole_rooms])
    spatial_index = shapely.STRtree(rooms.copy())
    merged_into = np.arange(len(rooms))
    smallest_first = np.argsort(shapely.area(cut_rooms).round(6), kind="stable")
    for index in smallest_first:
        room = rooms[index]
        if room.area >= SMALLEST_ROOM and 2 * _inscribed_radii(room).length >= NARROWEST_ROOM:
            continue
        neighbours = np.setdiff1d(merged_into[spatial_index.query(room)], index)
        unions = shapely.union(rooms[neighbours], room, grid_size=PRECISION)
        is_one_polygon = shapely.get_type_id(unions) == shapely.GeometryType.POLYGON
        is_usable = is_one_polygon & (shapely.get_num_interior_rings(unions) == 0)
        if is_usable.any():
            scores = _convexity(unions) - 0.05 * shapely.area(unions)  # Convex and small is best.
            best = np.where(is_usable, scores.round(6), -np.inf).argmax()
            rooms[neighbours[best]] = unions[best]
            merged_into[merged_into == index] = neighbours[best]
    return rooms[np.unique(merged_into)]


def _room_centers(rooms: Any) -> Any:
    """A concave room's centroid may lie outside it, so there we use its largest inner circle."""
    centers = _centroids(rooms)
    is_concave = _convexity(rooms) < 0.97
    radii = _inscribed_radii(rooms[is_concave])
    centers[is_concave] = shapely.get_coordinates(shapely.get_point(radii, 0))
    return centers


def _with_wide_doors(rooms: Any, centers: Floats) -> Topology:
    """The topology of these rooms, in which only walls that are wide enough can be opened."""
    rings = to_rings(rooms)
    pairs, widths = Mesh.of(rings).shared_walls()

    # A corner of a concave room can narrow the way through a long wall. So for such a wall,
    # measure the clearance of the path from one centre through the door to the other centre.
    is_concave = _convexity(rooms) < 0.999
    doubtful = np.flatnonzero(is_concave[pairs].any(axis=1))
    a, b = pairs[doubtful].T
    walls = shapely.intersection(
        shapely.boundary(rooms[a]), shapely.boundary(rooms[b]), grid_size=PRECISION
    )
    paths = shapely.linestrings(np.stack([centers[a], _centroids(walls), centers[b]], axis=1))
    surrounding_walls = shapely.boundary(shapely.union(rooms[a], rooms[b], grid_size=PRECISION))
    clearances = shapely.distance(paths, surrounding_walls).round(6)
    widths[doubtful] = np.minimum(widths[doubtful], 2.2 * clearances)  # Both sides, plus a tenth.
    return Topology(centers, wide_enough(len(rooms), pairs, widths), rings)


def _largest_component(topology: Topology) -> Topology:
    labels = components(topology.room_count, topology.wall_rooms)
    in_largest = labels == np.bincount(labels).argmax()
    return topology if in_largest.all() else topology.subset(in_largest)


def _centroids(geometries: Any) -> Any:
    return shapely.get_coordinates(shapely.centroid(geometries))


def _convexity(rooms: Any) -> Any:
    """The share of its convex hull that each room fills: 1 if the room is convex."""
    return shapely.area(rooms) / shapely.area(shapely.convex_hull(rooms))


def _inscribed_radii(rooms: Any) -> Any:
    """For each room, a line from the centre to the edge of the largest circle that fits in it."""
    return shapely.maximum_inscribed_circle(rooms, tolerance=0.02)
