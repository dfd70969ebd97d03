"""The lines that a pen or a laser follows, in millimetres."""

from dataclasses import replace
from typing import Annotated, TypeAlias

import numpy as np

from mazeframe import Option
from mazeframe.kit import Drawing, Layer, Polylines, length

HAIRLINE_MM = 0.1

Thickness: TypeAlias = Annotated[
    str | None,
    Option("Make the walls this thick, such as 3mm, and cut around them.", parse=length),
]


def toolpaths(drawing: Drawing, thickness: str | None) -> list[Layer]:
    """The drawing's layers as hairlines. A filled shape becomes its outline."""
    has_walls = any(layer.role == "wall" for layer in drawing.layers)
    layers = []
    for layer in drawing.layers:
        if has_walls and layer.role in ("floor", "rock", "tint") and not layer.width:
            continue  # The walls already outline these.
        lines = layer.lines if layer.width else layer.lines.closed()
        if layer.role == "wall" and thickness:
            lines = _outline_walls(lines, drawing.in_rooms(thickness, "thickness"))
        lines_in_mm = lines.mapped(drawing.page.scale, drawing.page.origin)
        layers.append(replace(layer, lines=lines_in_mm, width=HAIRLINE_MM))
    return layers


def _outline_walls(walls: Polylines, width: float) -> Polylines:
    """Thicken the walls, merge those that touch, and return the outlines of the result."""
    import shapely

    center_lines = shapely.linestrings(walls.points, indices=walls.owners)
    thick_walls = shapely.buffer(center_lines, width / 2, quad_segs=4)
    polygons = shapely.get_parts(shapely.union_all(thick_walls))
    rings = shapely.get_rings(polygons)
    counts = np.asarray(shapely.get_num_coordinates(rings))
    return Polylines.counted(shapely.get_coordinates(rings), counts).simplified()
