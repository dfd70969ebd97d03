"""SVG, through svgwrite. Styles are attributes and not CSS, which some editors drop."""

import io
from dataclasses import replace

from mazeframe import hookimpl
from mazeframe.kit import TRANSPARENT, Drawing, Layer, Register, limits
from mazeframe_plugins.exporters._names import safe_names
from mazeframe_plugins.exporters._path_data import path_data

INKSCAPE_NAMESPACE = "http://www.inkscape.org/namespaces/inkscape"

LARGE_MAZE_ROOMS = 10_000
"""A maze with more rooms than this is drawn small, so its coordinates need fewer digits."""


def svg(drawing: Drawing) -> str:
    """A vector picture that is sharp at any size, for print and the web."""
    page = drawing.page
    # Whole numbers make the shortest paths, so the unit is a small fraction of a room.
    units_per_room = 100 if drawing.maze.topology.room_count > LARGE_MAZE_ROOMS else 1000
    layers = [_scaled(layer, units_per_room) for layer in drawing.layers]

    units_per_mm = units_per_room / page.scale
    origin_x, origin_y = page.origin
    view_box = [mm * units_per_mm for mm in (-origin_x, -origin_y, page.width, page.height)]
    return document(_size(drawing), view_box, layers, drawing.style.background)


def document(
    size: tuple[str, str],
    frame: list[float],
    layers: list[Layer],
    background: str = TRANSPARENT,
    decimals: int = 0,
) -> str:
    """An SVG file with a group for each layer. `frame` is the view box, in the layers' units."""
    import svgwrite

    x, y, width, height = (round(number, 3) for number in frame)
    picture = svgwrite.Drawing(size=size, viewBox=f"{x} {y} {width} {height}", debug=False)
    picture["xmlns:inkscape"] = INKSCAPE_NAMESPACE
    if background != TRANSPARENT:
        picture.add(picture.rect((x, y), (width, height), fill=background))
    for layer, name in zip(layers, safe_names(layers), strict=True):
        group = picture.add(picture.g(id=name))
        group["inkscape:groupmode"] = "layer"
        group["inkscape:label"] = name
        if layer.width:
            group.fill("none")
            group.stroke(layer.color, round(layer.width, 3), linecap="round", linejoin="round")
        else:
            group.fill(layer.color)
        for data in path_data(layer.lines, decimals, in_one_path=layer.may_have_holes):
            group.add(picture.path(data))
    text = io.StringIO()
    picture.write(text)
    return text.getvalue() + "\n"


def _scaled(layer: Layer, factor: float) -> Layer:
    width = layer.width * factor if layer.width else None
    return replace(layer, lines=layer.lines.mapped(factor, 0), width=width)


def _size(drawing: Drawing) -> tuple[str, str]:
    """The width and the height: in pixels if the user gave pixels, and else in millimetres."""
    page = drawing.page
    given = drawing.style.width or drawing.style.height
    if given and (given.lower().endswith("px") or given[-1].isdigit()):
        width, height = page.pixels
        return f"{width}px", f"{height}px"
    return f"{page.width:.6g}mm", f"{page.height:.6g}mm"


@hookimpl
def register_exporters(register: Register) -> None:
    register(svg, default_picture=True, limit=limits.DRAWN_ROOMS)
