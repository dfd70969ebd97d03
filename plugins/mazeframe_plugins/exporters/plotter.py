"""SVG for machines: one unit is a millimetre, and nothing is filled or drawn twice."""

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._toolpaths import Thickness, toolpaths
from mazeframe_plugins.exporters.svg import document


def plotter(drawing: Drawing, *, thickness: Thickness = None) -> str:
    """An SVG for pen plotters and laser cutters: true millimetres, long strokes, layers."""
    drawing.annotations.refuse("plotter")
    width, height = round(drawing.page.width, 3), round(drawing.page.height, 3)
    size, view_box = (f"{width}mm", f"{height}mm"), [0, 0, width, height]
    return document(size, view_box, toolpaths(drawing, thickness), decimals=3)


@hookimpl
def register_exporters(register: Register) -> None:
    register(plotter, suffix="svg", limit=limits.DRAWN_ROOMS)
