"""DXF, through ezdxf."""

import io

from mazeframe import MazeframeError, hookimpl
from mazeframe.kit import Drawing, Register
from mazeframe_plugins.exporters.toolpaths import Thickness, toolpaths

MILLIMETRES = 4
LAYER_COLORS = {"walls": 7, "route": 1, "start": 3, "finish": 5}
"""CAD's numbers for black, red, green and blue, by which cutters tell jobs apart."""


def dxf(drawing: Drawing, *, thickness: Thickness = None) -> str:
    """A CAD drawing in millimetres, for laser cutters and CNC routers."""
    try:
        from ezdxf.filemanagement import new
    except ImportError as error:
        raise MazeframeError("the dxf exporter needs ezdxf: pip install ezdxf") from error

    document = new("R2010", units=MILLIMETRES)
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
    register(dxf)
