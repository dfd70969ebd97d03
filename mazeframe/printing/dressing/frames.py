"""The frame round a themed maze, and the banner that holds its caption.

Lengths are in points from the frame's top-left corner, with y downwards.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import GUIDE, Layer
from mazeframe.geometry.vectors import perpendicular, unit
from mazeframe.model.polylines import Polylines
from mazeframe.printing.dressing.theme import Frame
from mazeframe.printing.layout.pages import INK, THINNEST_LINE

BOLD_LINE = 1.7
WAVELENGTH = 3.6
"""The length of one repeat of a pattern, in depths of the frame."""

PATTERNS: dict[str, Callable[[Floats], Floats]] = {
    "scalloped": lambda phase: 1 - abs(np.sin(np.pi * phase)),
    "waves": lambda phase: (1 - np.cos(2 * np.pi * phase)) / 2,
    "zigzag": lambda phase: abs(2 * (phase % 1) - 1),
}
"""How deep in the frame its line lies, from 0 to 1, at a distance counted in repeats."""

STEPS = 8
"""The points to each repeat of a pattern."""


def frame_layers(frame: Frame, bounds: tuple[float, ...], depth: float) -> list[Layer]:
    """A frame that lies within the bounds, and is `depth` deep."""
    rectangle = shapely.box(*bounds).buffer(-BOLD_LINE / 2, join_style="mitre")
    if frame == "classic":
        return _classic(rectangle, depth)
    outer = rectangle.buffer(-3 * depth).buffer(3 * depth)
    inner, middle = outer.buffer(-0.8 * depth), outer.buffer(-0.4 * depth)
    if frame == "rounded":
        return [stroke([_ring(outer)], BOLD_LINE), stroke([_ring(middle)], THINNEST_LINE)]

    points, phase = _along(outer if frame in PATTERNS else middle, depth)
    if frame == "dotted":
        return [stroke(_dots(points[:: STEPS // 2], 0.3 * depth), 1.1)]
    if frame == "road":
        dashes = points.reshape(-1, STEPS, 2)[:, : STEPS // 2 + 1]
        return [stroke([_ring(outer), _ring(inner), *dashes], 1.1)]
    inwards = perpendicular(unit(np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)))
    inwards *= np.sign(inwards[0] @ (points.mean(axis=0) - points[0]))
    line = points + 0.8 * depth * PATTERNS[frame](phase)[:, None] * inwards
    return [stroke([np.vstack([line, line[:1]])], BOLD_LINE)]


def banner_outline(middle: float, width: float, height: float) -> Floats:
    """A box with round ends, at the top of the frame."""
    half = max(width - height, 0) / 2
    spine = shapely.LineString([(middle - half, height / 2), (middle + half, height / 2)])
    return _ring(spine.buffer((height - BOLD_LINE) / 2, quad_segs=12))


def stroke(lines: Any, width: float) -> Layer:
    """Some lines in ink."""
    return Layer("frame", Polylines.of(lines), INK, width, role=GUIDE)


def _classic(rectangle: Any, depth: float) -> list[Layer]:
    """A thick rule and a thin one, with a diamond in the notch at each corner."""
    corners = shapely.get_coordinates(rectangle)[:-1]
    notches = shapely.multipoints(corners).buffer(2.4 * depth, quad_segs=12)
    outer = rectangle - notches
    inner = outer.buffer(-0.45 * depth, join_style="mitre")
    centers = corners + 0.75 * depth * np.sign(corners.mean(axis=0) - corners)
    diamonds = centers[:, None] + 0.6 * depth * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])
    return [
        stroke([_ring(outer)], BOLD_LINE),
        stroke([_ring(inner)], THINNEST_LINE),
        Layer("frame", Polylines.of(diamonds), INK, role=GUIDE),
    ]


def _along(area: Any, depth: float) -> tuple[Floats, Floats]:
    """Evenly spaced points round an area, and how far along each is, in whole repeats."""
    repeats = math.ceil(area.length / (WAVELENGTH * depth))
    phase = np.arange(repeats * STEPS) / STEPS
    points = shapely.line_interpolate_point(area.exterior, phase / repeats, normalized=True)
    return shapely.get_coordinates(points), phase


def _dots(centers: Floats, radius: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 11)
    rings: Floats = centers[:, None] + radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return rings


def _ring(area: Any) -> Floats:
    return np.asarray(shapely.get_coordinates(area.exterior))
