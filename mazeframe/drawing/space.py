"""Measures the space that a look leaves clear, so that a route, a mark or a pencil can fit."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import FLOOR, ROCK, WALL, Layer
from mazeframe.model.polygons import to_polygons

OPEN_SPACE = 0.5
"""The clearance of a point that has nothing near it, in rooms."""


def clearances(layers: Sequence[Layer], points: Floats) -> Floats:
    """For each point in a passage, how far it is to the passage's edge."""
    # A floor that is stroked is the passage itself, whatever was painted beneath it.
    road_widths = [layer.width for layer in layers if layer.role == FLOOR and layer.width]
    if road_widths:
        return np.full(len(points), max(road_widths) / 2)

    least = np.full(len(points), OPEN_SPACE)
    for layer in layers:
        if layer.role in (WALL, ROCK):
            lines = layer.lines if layer.width else layer.lines.closed()
            edges = shapely.STRtree(shapely.linestrings(lines.segments()))
            _, distances = edges.query_nearest(
                shapely.points(points), return_distance=True, all_matches=False
            )
            least = np.minimum(least, distances - (layer.width or 0) / 2)
    return least


def painted_area(layer: Layer) -> Any:
    """The area that a layer paints, as a shapely geometry."""
    lines = layer.lines
    if layer.width:
        strokes = shapely.linestrings(lines.points, indices=lines.owners)
        return shapely.union_all(shapely.buffer(strokes, layer.width / 2, quad_segs=3))

    # The non-zero rule: a face is painted unless the rings around it run both ways equally often.
    rings = shapely.make_valid(to_polygons(lines), method="structure", keep_collapsed=False)
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(shapely.boundary(rings))]))
    face, ring = shapely.STRtree(rings).query(shapely.point_on_surface(faces), "within")
    winding_numbers = np.bincount(face, np.sign(lines.areas())[ring], len(faces))
    return shapely.union_all(faces[winding_numbers != 0])
