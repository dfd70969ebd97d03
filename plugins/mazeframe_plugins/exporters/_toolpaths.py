"""The lines that a pen or a laser follows, in millimetres."""

from typing import Annotated, TypeAlias

import numpy as np

from mazeframe import Option
from mazeframe.kit import Drawing, Layer, Polylines, length

HAIRLINE = 0.1

Thickness: TypeAlias = Annotated[
    str | None, Option("Cut round walls this thick, such as 3mm, not along them.", parse=length)
]


def toolpaths(drawing: Drawing, thickness: str | None) -> list[Layer]:
    """The drawing's layers as hairlines. What was filled is outlined."""
    layers = []
    for layer in drawing.layers:
        lines = layer.lines if layer.width else layer.lines.closed()
        if layer.name == "walls" and thickness:
            lines = _outlines(lines, drawing.in_rooms(thickness, "--thickness"))
        if layer.name != "blocks":  # The walls already run round them.
            in_mm = lines.mapped(drawing.page.scale, drawing.page.origin)
            layers.append(Layer(layer.name, in_mm, layer.color, HAIRLINE))
    return layers


def _outlines(walls: Polylines, width: float) -> Polylines:
    import shapely

    strokes = shapely.linestrings(walls.points, indices=walls.owners)
    solid = shapely.union_all(shapely.buffer(strokes, width / 2, quad_segs=4))
    rings = shapely.get_rings(shapely.get_parts(solid))
    counts = np.asarray(shapely.get_num_coordinates(rings))
    return Polylines.counted(shapely.get_coordinates(rings), counts).simplified()
