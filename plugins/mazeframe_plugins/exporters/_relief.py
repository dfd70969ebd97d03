"""A drawing as a closed surface of triangles: walls that stand on a base, and sunken end marks.

The surface is flat faces at four heights, joined by upright strips along their outlines. It is
watertight because no two outlines touch, so each edge has one face above it and one below.
"""

import math
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
import shapely

from mazeframe.kit import Drawing, Floats, Layer, Polylines

Region: TypeAlias = Any
"""A shapely polygon, or several."""

# These two are in rooms.
RIM = 0.04
"""How far the base reaches beyond the walls, and how far a mark keeps from them."""

PRECISION = 1 / 512

MARK_DEPTH_MM = 0.6


def relief(drawing: Drawing, base_height: float, wall_height: float) -> Floats:
    """The triangles, anticlockwise as seen from outside, with shape (triangles, 3, xyz)."""
    walls = _raised([*drawing.look_layers, *drawing.lettering_layers])
    topology = drawing.maze.topology
    rooms = shapely.union_all(_polygons(topology.outlines))
    base = shapely.union(rooms, walls)
    if topology.lettering:  # The letters need ground to stand on.
        base = shapely.union_all(
            shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(base)))
        )
    base = base.buffer(RIM, quad_segs=2)
    ends = [layer.area() for layer in drawing.overlays if layer.role in ("start", "finish")]
    marks = shapely.union_all(ends).intersection(rooms).buffer(0)
    marks = marks.difference(walls.buffer(RIM, quad_segs=2))

    # On the page y runs down, and on a printer's bed it runs up.
    scale, (left, _, _, bottom) = drawing.page.scale, base.bounds
    # Multiples of a power of two are exact in 32 bits, so saving the file moves no corner.
    step = 2.0 ** math.floor(math.log2(scale * PRECISION))
    base, walls, marks = (
        _snapped(
            shapely.transform(region, lambda xy: (xy - (left, bottom)) * (scale, -scale)), step
        )
        for region in (base, walls, marks)
    )

    floor = base.difference(walls).difference(marks)
    wall_top, mark_bottom = (
        base_height + wall_height,
        max(base_height - MARK_DEPTH_MM, base_height / 2),
    )
    return np.concatenate(
        [
            _face(base, 0)[:, ::-1],  # The underside faces down.
            _strips(base, 0, base_height),
            _face(floor, base_height),
            _strips(walls, base_height, wall_top),
            _face(walls, wall_top),
            _strips(marks, base_height, mark_bottom),
            _face(marks, mark_bottom),
        ]
    )


def _raised(layers: Iterable[Layer]) -> Region:
    """Where walls and rock still show, once the layers have been painted from the bottom up."""
    raised = shapely.Polygon()
    for layer in layers:
        if layer.role in ("wall", "rock"):
            raised = raised.union(layer.area())
        elif layer.role == "floor":
            raised = raised.difference(layer.area())
    return raised


def _polygons(rings: Polylines) -> Any:
    polygons = shapely.polygons(shapely.linearrings(rings.points, indices=rings.owners))
    return shapely.make_valid(polygons, method="structure", keep_collapsed=False)


def _snapped(region: Region, step: float) -> Region:
    """The region with every corner on a fine grid, and with no two outlines touching."""
    region = shapely.set_precision(region.simplify(step), step)
    while True:
        corners, counts = np.unique(_edges(region)[:, 0], axis=0, return_counts=True)
        pinches = corners[counts > 1]
        if not len(pinches):
            return shapely.set_precision(region, 0)
        patches = shapely.box(*(pinches - 2 * step).T, *(pinches + 2 * step).T)
        region = shapely.union_all([region, *patches], grid_size=step)


def _edges(region: Region) -> Floats:
    """The two ends of each edge of the outlines. The region lies to the left of each."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(region)))
    points, ring_of_point = shapely.get_coordinates(rings, return_index=True)
    is_edge = ring_of_point[:-1] == ring_of_point[1:]
    edges: Floats = np.stack([points[:-1], points[1:]], axis=1)[is_edge]
    return edges


def _face(region: Region, height: float) -> Floats:
    """Triangles that cover a region at a height, facing up."""
    triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(region))
    closed_rings = shapely.get_coordinates(triangles).reshape(-1, 4, 2)
    return _at_height(closed_rings[:, :3], height)


def _strips(region: Region, foot: float, top: float) -> Floats:
    """Two upright triangles on each edge. They face outwards, or inwards if `top` is the lower."""
    edges = _edges(region)
    quads = np.concatenate([_at_height(edges, foot), _at_height(edges[:, ::-1], top)], axis=1)
    return np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


def _at_height(points: Floats, height: float) -> Floats:
    return np.insert(points, 2, height, axis=-1)
