"""Walls that stand up, seen from above one corner. They are low enough to hide no door."""

import math
from typing import Annotated

import numpy as np

from mazeframe import Option, hookimpl
from mazeframe.kit import Drawing, Layer, Polylines, Register, color, limits

ACROSS, DOWN = math.sqrt(1 / 2), math.sqrt(1 / 6)
PROJECTION = ((ACROSS, -ACROSS), (DOWN, DOWN))

# These are in rooms. A wall hides the floor behind it for less than half a room.
HEIGHT, THICKNESS, EDGE_WIDTH = 0.24, 0.17, 0.022
NARROW_DOOR_SHARE = 0.7
"""Off the grid, doors are narrower, so walls are this share as high and as thick."""

LIT_SIDE, SHADED_SIDE = 0.72, 0.45
"""Shares of the brightness of the top."""


def isometric(
    drawing: Drawing,
    *,
    top_color: Annotated[str, Option("The colour of the walls' tops.", parse=color)] = "#f3d9a4",
) -> list[Layer]:
    """Walls that stand up, for covers and games."""
    import shapely

    is_square = (drawing.maze.topology.outlines.counts == 4).all()
    scale = 1 if is_square else NARROW_DOOR_SHARE
    walls = shapely.MultiLineString(list(drawing.wall_lines))
    solid = walls.buffer(
        scale * THICKNESS / 2, cap_style="square", join_style="mitre", mitre_limit=2
    )
    solid = shapely.union_all([solid, *(block.area() for block in drawing.blocks)])
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(solid)))
    feet = Polylines.of([drawing.on_page(shapely.get_coordinates(ring)) for ring in rings])
    up = np.array([0, -scale * HEIGHT])

    # The rings run clockwise round the walls, so a side faces the viewer where they run leftwards.
    edges = feet.segments()
    across, down = (edges[:, 1] - edges[:, 0]).T
    sides = np.concatenate([edges, edges[:, ::-1] + up], axis=1)
    tops = feet.mapped(1, up)
    return [
        Layer(
            "shaded sides",
            Polylines.of(sides[(across < 0) & (down >= 0)]),
            _dimmed(top_color, SHADED_SIDE),
        ),
        Layer(
            "lit sides",
            Polylines.of(sides[(across < 0) & (down < 0)]),
            _dimmed(top_color, LIT_SIDE),
        ),
        Layer("tops", tops, top_color, role="tint"),
        Layer("edges", tops, drawing.style.wall_color, EDGE_WIDTH),
    ]


def _dimmed(hex_color: str, share: float) -> str:
    return "#" + bytes(round(share * channel) for channel in bytes.fromhex(hex_color[1:])).hex()


@hookimpl
def register_looks(register: Register) -> None:
    register(isometric, projection=PROJECTION, limit=limits.CORRIDOR_ROOMS)
