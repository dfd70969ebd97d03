"""Binary STL: the maze as a solid for a 3D printer, in millimetres."""

import struct
from dataclasses import replace
from typing import Annotated

import numpy as np

from mazeframe import Option, OptionError, hookimpl
from mazeframe.kit import Drawing, Floats, Register, length, limits, millimetres, remark

HEADER = b"A maze from mazeframe, in millimetres".ljust(80)
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attributes", "<u2")])

# A common nozzle lays a line that is 0.4 mm wide.
STURDY_WALL_MM, THINNEST_WALL_MM = 1.2, 0.4
THICKEST_WALL = 0.24
"""In rooms. The default wall is never thicker, as it would narrow the doors too much."""

LOWEST_MM, HIGHEST_MM = 0.2, 1000


def _height(text: str) -> float:
    """A length in millimetres. A bare number is in millimetres too, as a solid has no pixels."""
    text = text.strip()
    height = millimetres(length(f"{text}mm" if text[-1:].isdigit() else text), dpi=300)
    if not LOWEST_MM <= height <= HIGHEST_MM:
        raise ValueError(f"give a height from {LOWEST_MM}mm to {HIGHEST_MM}mm, not {text!r}")
    return height


def stl(
    drawing: Drawing,
    *,
    wall_height: Annotated[float, Option("From the floor up, in mm.", parse=_height)] = 5,
    base_height: Annotated[float, Option("The base's thickness, in mm.", parse=_height)] = 2,
) -> bytes:
    """A solid to print in 3D: walls on a base that follows the outline."""
    drawing.annotations.refuse("stl")
    from mazeframe_plugins.exporters._relief import relief

    if drawing.maze.labels:
        raise OptionError("the stl exporter cannot show labels", advice=["use dxf to engrave them"])
    if drawing.look.projection is not None:
        raise OptionError(
            f"the stl exporter stands the walls up itself, so it cannot take {drawing.look.stage}",
            advice=["leave out `look`"],
        )
    drawing = _with_sturdy_walls(drawing)
    wall_mm = drawing.wall_width * drawing.page.scale
    if wall_mm < THINNEST_WALL_MM:
        remark(
            f"the walls are {wall_mm:.2f}mm thick, which is too thin for most 3D printers",
            advice=["use a larger `width`", "use fewer rooms"],
        )
    return _encode(relief(drawing, base_height, wall_height))


def _with_sturdy_walls(drawing: Drawing) -> Drawing:
    """A picture's walls can be too thin to stand, so thicken them, unless the user chose."""
    sturdy_width = min(STURDY_WALL_MM / drawing.page.scale, THICKEST_WALL)
    if drawing.style.wall_width or drawing.wall_width >= sturdy_width:
        return drawing
    return replace(drawing, style=replace(drawing.style, wall_width=f"{sturdy_width:.4%}"))


def _encode(triangles: Floats) -> bytes:
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    facets = np.zeros(len(triangles), FACET)
    facets["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True)
    facets["corners"] = triangles
    return HEADER + struct.pack("<I", len(facets)) + facets.tobytes()


@hookimpl
def register_exporters(register: Register) -> None:
    register(stl, flat_only=True, limit=limits.SOLID_ROOMS)
