"""Corridors: the passages' centre lines, widened into paths.

Widening alone would let two paths merge where rooms are narrow. So a margin along every standing
wall is cut away, which keeps each path inside its own rooms, except at their doors.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.areas import filled_in_parts, stroked, to_linestrings
from mazeframe.drawing.bridges import Bridges
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.passages import Passages
from mazeframe.drawing.strokes import join_strokes
from mazeframe.geometry.vectors import perpendicular, unit
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Maze
from mazeframe.model.polygons import to_polygons
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import Topology

# All of these are in rooms.
MIN_WIDTH, MAX_WIDTH = 0.5, 0.64
WALL_MARGIN = 0.06
CORNER_RADIUS = 0.11
END_RADIUS, STAIRS_RADIUS = 0.44, 0.54
"""A room that holds a mark is widened to this, as far as its walls allow."""

THREAD_RADIUS = 0.07
"""However narrow a door is, the path through it keeps this much to each side."""

ROCK_MARGIN, ROCK_RADIUS = 0.02, 0.2
HAIR = 0.004
"""Points that are closer than this look like one."""

ANGLES = np.linspace(0, 2 * np.pi, 32, endpoint=False)
CIRCLE = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])


@dataclass(frozen=True)
class Corridors:
    """`outlines` to stroke, and a `floor` and `rock` to fill.

    The outlines are open at gates and seams. At a bridge they run on along the upper path.
    """

    outlines: Polylines
    floor: Polylines
    rock: Polylines


def build_corridors(
    maze: Maze,
    passages: Passages,
    bridges: Bridges | None,
    standing_pieces: Ints,
    blocks: list[Layer],
    width: float | None,
) -> Corridors:
    """The corridors along some passages. With no `width`, they are as wide as most doors allow."""
    topology = maze.topology
    radius = (width or _usual_width(topology)) / 2
    margins = _margins(topology, standing_pieces, bridges, radius)
    paths = _paths(maze, passages, bridges, margins, radius)

    # A path's round end sticks out through a gate or a seam. Cutting it off leaves it open.
    plan = _plan(topology)
    outlines = shapely.union(paths.boundary & plan, _rails(passages, bridges, radius, paths))
    return Corridors(
        outlines=stroked(outlines),
        floor=filled_in_parts(paths & plan),
        rock=filled_in_parts(_rock(blocks)),
    )


def _usual_width(topology: Topology) -> float:
    door_widths = doors_of(topology, np.arange(topology.wall_count)).widths
    door_widths = door_widths[door_widths > 0]  # Stairs have no door.
    narrow_door = np.percentile(door_widths, 5) if len(door_widths) else 1
    return float(np.clip(narrow_door - 2 * WALL_MARGIN, MIN_WIDTH, MAX_WIDTH))


def _paths(
    maze: Maze, passages: Passages, bridges: Bridges | None, margins: Any, radius: float
) -> Any:
    """The area that can be walked on, as if each bridge were a crossroads."""
    center_lines = shapely.linestrings(passages.curves)
    shapes = [*_tubes(passages.curves, passages.door_widths, radius), *_chambers(maze)]
    if bridges:
        center_lines = np.append(center_lines, shapely.linestrings(bridges.mouths))
        shapes += _tubes(bridges.mouths, bridges.mouth_widths, radius)

    corners = shapely.points(maze.topology.mesh.corners)
    tubes = shapely.union_all(shapes)
    paths = _rounded(_without_pinholes(tubes, corners) - margins, CORNER_RADIUS)

    shapely.prepare(paths)
    pinched_lines = center_lines[~shapely.covers(paths, center_lines)]
    paths = shapely.union_all([paths, *_widened(pinched_lines, THREAD_RADIUS)])
    # Where a margin cuts off the edge of a tube, it may leave a crumb that leads nowhere.
    parts = shapely.get_parts(paths)
    has_line, _ = shapely.STRtree(center_lines).query(parts, "intersects")
    return shapely.multipolygons(parts[np.unique(has_line)]).simplify(HAIR / 2)


def _tubes(curves: Floats, door_widths: Floats, radius: float) -> list[Any]:
    """A tube around each curve. It tapers smoothly towards a door that is too narrow for it."""
    radii = _radii(curves, door_widths, radius)
    tapers = (radii < radius - HAIR).any(axis=1)
    tubes = list(_widened(shapely.linestrings(curves[~tapers]), radius))

    # A tapered tube is the hull of the discs around each two neighbouring points of its curve.
    discs = curves[tapers][:, :, None] + radii[tapers][:, :, None, None] * CIRCLE
    for disc_pairs in np.concatenate([discs[:, :-1], discs[:, 1:]], axis=2):
        tubes.append(shapely.union_all(shapely.convex_hull(shapely.linestrings(disc_pairs))))
    return tubes


def _radii(curves: Floats, door_widths: Floats, radius: float) -> Floats:
    """The tube's radius at each point of each curve."""
    door_radii = (door_widths / 2 - WALL_MARGIN).clip(THREAD_RADIUS, radius)
    end_radii = np.where(door_widths > 0, door_radii, radius)
    progress = (1 - np.cos(np.linspace(0, np.pi, curves.shape[1]))) / 2  # Slow at both ends.
    radii: Floats = end_radii @ np.array([1 - progress, progress])
    return radii


def _chambers(maze: Maze) -> Any:
    """A disc for each room that holds a mark: the start, the finish and the stairs."""
    topology = maze.topology
    stairs = topology.links.of_kind(STAIRS).walls
    stair_rooms = topology.wall_rooms[stairs[maze.is_open[stairs]]]
    rooms = np.append([maze.start, maze.finish], stair_rooms)
    radii = np.append([END_RADIUS] * 2, np.full(stair_rooms.size, STAIRS_RADIUS))
    return shapely.buffer(shapely.points(topology.centers[rooms]), radii, quad_segs=12)


def _margins(
    topology: Topology, standing_pieces: Ints, bridges: Bridges | None, radius: float
) -> Any:
    """The strips along the standing walls, and around the posts where three or more sides meet."""
    mesh = topology.mesh
    walls = to_linestrings(join_strokes(mesh, standing_pieces))
    is_post = np.bincount(mesh.piece_corners.ravel(), minlength=len(mesh.corners)) > 2
    is_post[mesh.piece_corners[standing_pieces]] = False
    posts = shapely.points(mesh.corners[is_post])
    obstacles = [*walls, *posts, *_abutments(topology, bridges, radius)]
    return shapely.union_all(shapely.buffer(obstacles, WALL_MARGIN, quad_segs=4))


def _abutments(topology: Topology, bridges: Bridges | None, radius: float) -> Any:
    """The sides of each bridge's room, but for the four gaps that its two paths need.

    All its sides are open, so a junction next door could otherwise spill around a rail's end.
    """
    if not bridges:
        return []
    sides = to_linestrings(topology.outlines.select(bridges.rooms).closed())
    door_middles = shapely.multipoints(np.concatenate([bridges.deck_ends, bridges.mouths], axis=1))
    return shapely.difference(sides, _widened(door_middles, radius + WALL_MARGIN))


def _rails(passages: Passages, bridges: Bridges | None, radius: float, paths: Any) -> Any:
    """The edges of each bridge's upper path, where they cross the lower one."""
    if not bridges:
        return shapely.MultiLineString()
    curves, rooms, door_widths = passages
    is_deck = np.isin(rooms, bridges.rooms)
    decks = curves[is_deck]
    tangents = unit(np.gradient(decks, axis=1))
    offsets = perpendicular(tangents) * _radii(decks, door_widths[is_deck], radius)[..., None]
    edges = shapely.linestrings(np.concatenate([decks + offsets, decks - offsets]))
    return shapely.multilinestrings(edges) & paths.buffer(-HAIR)


def _plan(topology: Topology) -> Any:
    """The area of all the rooms."""
    return shapely.coverage_union_all(to_polygons(topology.outlines))


def _rock(blocks: list[Layer]) -> Any:
    """What is solid, as boulders."""
    polygons = [polygon for layer in blocks for polygon in to_polygons(layer.lines)]
    return _rounded(shapely.union_all(polygons).buffer(-ROCK_MARGIN), ROCK_RADIUS)


def _widened(lines: Any, radius: float) -> Any:
    return shapely.buffer(lines, radius, quad_segs=8)


def _rounded(area: Any, radius: float) -> Any:
    """The area with its outer corners rounded. This is a morphological opening."""
    return area.buffer(-radius, quad_segs=4).buffer(radius, quad_segs=4)


def _without_pinholes(area: Any, corners: Any) -> Any:
    """Fill the gaps amid the curves of a junction. A true hole surrounds a corner of some room."""
    rings = shapely.get_rings(shapely.get_parts(area))
    insides = shapely.polygons(rings)
    has_corner, _ = shapely.STRtree(corners).query(insides, "contains")
    return shapely.union_all([area, *np.delete(insides, has_corner)])
