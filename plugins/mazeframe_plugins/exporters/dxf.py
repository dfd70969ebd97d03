"""DXF, through ezdxf."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mazeframe import MazeframeError, hookimpl
from mazeframe.kit import Drawing, Layer, Register, limits
from mazeframe_plugins.exporters._names import safe_names
from mazeframe_plugins.exporters._toolpaths import Thickness, toolpaths

ROLE_COLORS = {
    "wall": 7,
    "floor": 7,
    "rock": 7,
    "route": 1,
    "start": 3,
    "finish": 5,
    "mark": 6,
    "guide": 8,
    "tint": 8,
}
"""AutoCAD's numbers for black, red, green, blue, magenta and grey. Each is one job for a cutter."""


def dxf(drawing: Drawing, *, thickness: Thickness = None) -> str:
    """A CAD drawing in millimetres, for laser cutters and CNC routers."""
    drawing.annotations.refuse("dxf")
    try:
        from ezdxf.filemanagement import new as new_document
        from ezdxf.units import MM
    except ImportError as error:
        raise MazeframeError("the dxf exporter needs ezdxf: pip install ezdxf") from error

    with _fixed_metadata():
        document = new_document("R2010", units=MM)
        layers = toolpaths(drawing, thickness)
        for layer, name in zip(layers, safe_names(layers), strict=True):
            _add_layer(document, layer, name, drawing.page.height)
        # ezdxf would declare these in the order of a set, which differs from run to run.
        for entity_type in sorted(document.entitydb.dxf_types_in_use()):
            document.classes.add_class(entity_type)
        text = io.StringIO()
        document.write(text)
    return text.getvalue()


@contextmanager
def _fixed_metadata() -> Iterator[None]:
    """Make ezdxf leave out the time and random ids, so that the same maze gives the same file."""
    from ezdxf import options  # type: ignore[attr-defined]

    previous = options.write_fixed_meta_data_for_testing
    options.write_fixed_meta_data_for_testing = True
    try:
        yield
    finally:
        options.write_fixed_meta_data_for_testing = previous


def _add_layer(document: Any, layer: Layer, name: str, page_height: float) -> None:
    document.layers.add(name, color=ROLE_COLORS[layer.role])
    modelspace = document.modelspace()
    for line in layer.lines.mapped((1, -1), (0, page_height)):  # In CAD, y runs upwards.
        points = line.round(3).tolist()
        is_closed = len(points) > 3 and points[0] == points[-1]
        corners = points[:-1] if is_closed else points
        modelspace.add_lwpolyline(corners, "xy", close=is_closed, dxfattribs={"layer": name})


@hookimpl
def register_exporters(register: Register) -> None:
    register(dxf, limit=limits.DRAWN_ROOMS)
