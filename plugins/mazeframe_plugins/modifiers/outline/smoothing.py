"""Cutting the rooms of any topology to a shape, so that the maze has the shape's true outline.

A room is about 1 wide. Measurements are rounded before they are compared or sorted, so that tiny
differences between machines cannot change the maze.
"""

from typing import Any

import numpy as np
import shapely

from mazeframe import Topology
from mazeframe.kit import DECIMALS, OUTLINE_STEP
from mazeframe.kit.areas import to_polygons
from mazeframe_plugins.modifiers.outline.bridging import bridged
from mazeframe_plugins.modifiers.outline.mending import mended
from mazeframe_plugins.modifiers.outline.relaxing import relaxed_cells
from mazeframe_plugins.modifiers.outline.rooms import PRECISION, Rooms, faces_within

OUTLINE_ERROR = 0.003
"""How far the outline may move when needless corners are taken out of it."""

TOUCHING = 10 * PRECISION


def smooth_rooms(topology: Topology, area: Any, narrowest_door: float, relax: bool) -> Topology:
    """The topology's rooms, cut to the area. Every wall has space for a door of this width.

    All of the area is kept: a part that is too thin for a room belongs to the room beside it.
    With `relax`, the rooms are first redrawn as Voronoi cells that meet the outline squarely.
    """
    area, bridges = bridged(area, narrowest_door)
    area = area.simplify(OUTLINE_ERROR)
    shapely.prepare(area)
    if relax:
        cells = relaxed_cells(topology.centers, area, bridges)
        cells = shapely.transform(cells, lambda points: points.round(DECIMALS))
    else:
        cells = to_polygons(topology.outlines)

    whole_rooms, fragments = _cut(cells, area)
    return mended(Rooms.whole(whole_rooms).with_added(fragments), narrowest_door)


def _cut(cells: Any, area: Any) -> tuple[Any, Any]:
    """The cells that are wholly inside the area, and the fragments that fill the rest of it."""
    outline = area.boundary
    shapely.prepare(outline)
    cells = cells[shapely.intersects(area, cells)]
    is_cut = shapely.dwithin(outline, cells, TOUCHING)
    whole_rooms = cells[~is_cut]

    # The faces between all these lines share their corners exactly, as a mesh needs them to.
    # The outline is made of short pieces, so that a gate can be opened anywhere along it.
    rim_of_whole_rooms = shapely.boundary(shapely.coverage_union_all(whole_rooms))
    lines = [outline.segmentize(OUTLINE_STEP), rim_of_whole_rooms, *shapely.boundary(cells[is_cut])]
    faces = faces_within(area, lines)
    points = shapely.point_on_surface(faces)
    in_whole_rooms, _ = shapely.STRtree(whole_rooms).query(points, predicate="intersects")
    return whole_rooms, np.delete(faces, in_whole_rooms)
