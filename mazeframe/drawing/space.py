"""Measures the space that a look leaves clear, so that a route, a mark or a pencil can fit."""

from collections.abc import Sequence

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import FLOOR, ROCK, WALL, Layer

OPEN_SPACE = 0.5
"""The clearance of a point that has nothing near it, in rooms."""


def clearances(layers: Sequence[Layer], points: Floats) -> Floats:
    """For each point in a passage, how far it is to the passage's edge."""
    # A floor that is stroked is the passage itself, whatever was painted beneath it.
    road_widths = [layer.width for layer in layers if layer.role == FLOOR and layer.width]
    if road_widths:
        return np.full(len(points), max(road_widths) / 2)

    solid = [layer for layer in layers if layer.role in (WALL, ROCK)]
    segments = [(each.lines if each.width else each.lines.closed()).segments() for each in solid]
    least = np.full(len(points), OPEN_SPACE)
    if solid:
        widths = np.repeat([layer.width or 0 for layer in solid], list(map(len, segments)))
        edges = shapely.STRtree(shapely.linestrings(np.concatenate(segments)))
        (near, edge), distances = edges.query_nearest(
            shapely.points(points), max_distance=1, return_distance=True
        )
        np.minimum.at(least, near, distances - widths[edge] / 2)
    return least
