"""What an SVG drawing paints, from the bottom up."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import svgelements

from mazeframe import FileError
from mazeframe.kit import Floats
from mazeframe_plugins.readers.svg.document import open_svg

CURVE_STEPS = 4
FAINTEST = 0.15
"""Paint that is less opaque than this is ignored."""

LARGEST_COORDINATE = 1e9

COORDINATES = ("d", "points", "x1", "y1", "x2", "y2", "viewBox")
NUMBERS_AND_COMMANDS = re.compile(r"(?:[-+,\d\s%a-zA-Z]|\.\d)*+")
NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class Shape(NamedTuple):
    """An element's lines, with its colours and the id of the group that holds it."""

    lines: list[Floats]
    stroke: str | None
    stroke_width: float
    is_dashed: bool
    fill: str | None
    layer: str

    @property
    def segments(self) -> Floats:
        """The two ends of each straight piece, in an array of shape (pieces, 2, xy)."""
        return np.concatenate([np.stack([line[:-1], line[1:]], axis=1) for line in self.lines])


def painted_shapes(data: bytes) -> list[Shape]:
    """The visible shapes, with their transforms applied. There is at least one."""
    document, has_omissions = open_svg(data)
    _check_coordinates(document.values)
    shapes = list(_shapes(document, layer="", is_plot=b'<g id="axes_1"' in data))
    if not shapes and has_omissions:
        raise FileError(
            "the SVG holds only text or pictures, which are not read inside it",
            advice=["save it as a PNG"],
        )
    if not shapes:
        raise FileError("the SVG has no visible lines")
    return shapes


def _shapes(group: Any, layer: str, is_plot: bool) -> Iterator[Shape]:
    for element in group:
        if is_plot and _is_plot_furniture(element):
            continue
        if isinstance(element, svgelements.Group | svgelements.Use):
            yield from _shapes(element, element.id or layer, is_plot)
        elif isinstance(element, svgelements.Shape) and _is_visible(element):
            stroke, fill = _color(element.stroke), _color(element.fill)
            width = element.implicit_stroke_width or 0
            is_dashed = element.values.get("stroke-dasharray", "none") not in ("none", "0", "")
            if (stroke or fill) and (lines := _lines(element)):
                yield Shape(lines, stroke if width else None, width, is_dashed, fill, layer)


def _is_plot_furniture(element: Any) -> bool:
    """Matplotlib clips what is plotted, and groups the grid lines with the ticks of their axis."""
    if isinstance(element, svgelements.Shape):
        return "clip-path" not in element.values
    return str(element.id).startswith("matplotlib.axis")


def _is_visible(element: Any) -> bool:
    opacity = svgelements.Length(element.values.get("opacity", 1)).value(relative_length=1)
    return element.values.get("visibility") not in ("hidden", "collapse") and opacity >= FAINTEST


def _color(color: Any) -> str | None:
    is_paint = color is not None and color.value is not None and color.opacity >= FAINTEST
    return str(color.hexrgb) if is_paint else None


def _check_coordinates(attributes: dict[str, Any]) -> None:
    """svgelements skips what it cannot read without a word, and that would lose walls."""
    for name in COORDINATES:
        if not NUMBERS_AND_COMMANDS.fullmatch(str(attributes.get(name, ""))):
            raise FileError(f'the SVG is damaged: a "{name}" cannot be read')


def _lines(element: Any) -> list[Floats]:
    """The points of each subpath, with its curves made of straight pieces."""
    _check_coordinates(element.values)
    is_polyline = isinstance(element, svgelements.Polyline | svgelements.Polygon)
    if is_polyline and len(NUMBER.findall(element.values.get("points", ""))) != 2 * len(element):
        raise FileError('the SVG is damaged: a "points" cannot be read')
    subpaths: list[list[Any]] = []
    for segment in element.segments():
        if segment.end is None:
            raise FileError("the SVG is damaged: a path is cut short")
        if isinstance(segment, svgelements.Move) or not subpaths:
            subpaths.append([])
        elif not isinstance(segment, svgelements.Linear):
            subpaths[-1].extend(segment.npoint(np.linspace(0, 1, CURVE_STEPS + 1)[1:-1]))
        subpaths[-1].append((segment.end.x, segment.end.y))
    try:
        lines = [np.array(points, np.float64) for points in subpaths if len(points) > 1]
    except (TypeError, ValueError) as error:  # A length is in a unit that has no fixed size.
        raise FileError("the SVG has a measurement that cannot be read") from error
    if not all((abs(line) < LARGEST_COORDINATE).all() for line in lines):
        raise FileError("the SVG is damaged: it has a number that is far too large")
    return lines
