"""DXF, through ezdxf."""

import io
from typing import Any

from mazeframe import MazeframeError, hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._toolpaths import Thickness, toolpaths

MILLIMETRES = 4
LAYER_COLORS = {"walls": 7, "route": 1, "start": 3, "finish": 5}
"""CAD's numbers for black, red, green and blue, by which cutters tell jobs apart."""


def dxf(drawing: Drawing, *, thickness: Thickness = None) -> str:
    """A CAD drawing in millimetres, for laser cutters and CNC routers."""
    try:
        from ezdxf import options  # type: ignore[attr-defined]
        from ezdxf.filemanagement import new
    except ImportError as error:
        raise MazeframeError("the dxf exporter needs ezdxf: pip install ezdxf") from error

    # This leaves out the clock and random ids, so that the same maze gives the same file.
    usual, options.write_fixed_meta_data_for_testing = (
        options.write_fixed_meta_data_for_testing,
        True,
    )
    try:
        return _written(new("R2010", units=MILLIMETRES), drawing, thickness)
    finally:
        options.write_fixed_meta_data_for_testing = usual


def _written(document: Any, drawing: Drawing, thickness: str | None) -> str:
    space = document.modelspace()
    for layer in toolpaths(drawing, thickness):
        document.layers.add(layer.name, color=LAYER_COLORS[layer.name])
        upright = layer.lines.mapped((1, -1), (0, drawing.page.height))
        for line in upright:
            points = line.round(3).tolist()
            closed = len(points) > 3 and points[0] == points[-1]
            corners = points[:-1] if closed else points
            space.add_lwpolyline(corners, "xy", close=closed, dxfattribs={"layer": layer.name})
    text = io.StringIO()
    document.write(text)
    return text.getvalue()


@hookimpl
def register_exporters(register: Register) -> None:
    register(dxf, limit=limits.DRAWN_ROOMS)
