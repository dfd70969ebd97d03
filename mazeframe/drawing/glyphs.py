"""Text and clip art as outlines, so that every painter can show them without a font.

An area here is a shapely geometry. It is measured in ems, with y downwards and the baseline at 0.
"""

from functools import cache
from typing import Any

import numpy as np
import shapely
from fontTools.pens.basePen import BasePen

from mazeframe.arrays import Floats
from mazeframe.geometry.bezier import bernstein_weights
from mazeframe.geometry.vectors import norms
from mazeframe.io import fonts
from mazeframe.io.typesetting import PlacedGlyph, placed_glyphs, shaped_runs, tidied
from mazeframe.model.polylines import Polylines

CURVE_STEPS = 6


@cache
def glyph_curves(font: fonts.Font, glyph_id: int) -> list[Floats]:
    """A glyph's contours in ems, with y upwards.

    Each is an array of cubic Bezier curves, with four control points to a curve.
    """
    pen = _CurvePen()
    fonts.harfbuzz_font(font).draw_glyph_with_pen(glyph_id, pen)
    return [np.array(curves) / fonts.UNITS_PER_EM for curves in pen.contours if curves]


@cache
def glyph_area(font: fonts.Font, glyph_id: int) -> Any:
    """The ink of one glyph. Its contours may cross, and fill whatever they wind round."""
    outlines = [_flattened(curves) * (1, -1) for curves in glyph_curves(font, glyph_id)]
    outlines = [outline for outline in outlines if len(outline) > 2]
    edges = shapely.union_all([shapely.LinearRing(outline) for outline in outlines])
    faces = shapely.get_parts(shapely.polygonize([edges]))
    inner_points = shapely.get_coordinates(shapely.point_on_surface(faces))
    windings = np.zeros(len(faces))
    for outline in outlines:
        windings += _winding_numbers(outline, inner_points)
    return shapely.union_all(faces[windings != 0])


def placed_area(glyph: PlacedGlyph) -> Any:
    """The ink of a glyph, at its place in the line."""
    return moved(glyph_area(glyph.font, glyph.id), 1, np.array([glyph.x, -glyph.y]))


def text_area(text: str, font: fonts.Font = fonts.BOLD, letter_spacing: float = 0) -> Any:
    """The ink of a line of text in any script, which begins at x = 0."""
    glyphs = placed_glyphs(shaped_runs(tidied(text), font, letter_spacing))
    return shapely.union_all([placed_area(glyph) for glyph in glyphs])


def fitted(area: Any, center: Floats, width: float, height: float) -> Any:
    """The area at this centre, as large as fits in a box."""
    low, high = np.reshape(area.bounds, (2, 2))
    scale = float(min((width, height) / (high - low)))
    return moved(area, scale, center - scale * (low + high) / 2)


def moved(area: Any, scale: float, shift: Floats) -> Any:
    """The area scaled, and then shifted."""
    return shapely.transform(area, lambda points: points * scale + shift)


def filled(areas: Any) -> Polylines:
    """Rings that paint some areas rightly under any fill rule, together or one at a time."""
    polygons = shapely.get_parts(shapely.orient_polygons(areas))
    return Polylines.of([_keyhole(polygon) for polygon in polygons if polygon.area])


def _keyhole(polygon: Any) -> Floats:
    """A polygon as one ring, which reaches each of its holes through a slit of no width."""
    ring = shapely.get_coordinates(polygon.exterior)[:-1]
    holes = list(polygon.interiors)
    while holes:
        # The nearest hole goes first, so that no slit crosses another hole.
        nearest = int(shapely.distance(shapely.LinearRing(ring), holes).argmin())
        hole = shapely.get_coordinates(holes.pop(nearest))[:-1]
        distances = norms(ring[:, None] - hole)
        on_ring, on_hole = np.unravel_index(distances.argmin(), distances.shape)
        around_hole = np.vstack([hole[on_hole:], hole[: on_hole + 1]])
        ring = np.vstack([ring[: on_ring + 1], around_hole, ring[on_ring:]])
    return np.asarray(ring)


def _flattened(curves: Floats) -> Floats:
    """Points along a contour. A straight piece needs only its end."""
    weights = bernstein_weights(CURVE_STEPS)[1:]
    points = [curves[0, :1]]
    for curve in curves:
        is_straight = np.array_equal(curve[[0, 3]], curve[[1, 2]])
        points.append(curve[3:] if is_straight else weights @ curve)
    return np.vstack(points)


def _winding_numbers(ring: Floats, points: Floats) -> Floats:
    """How many times a ring goes round each point. The sign gives the direction."""
    rays = ring[:, None] - points
    angles = np.arctan2(rays[..., 1], rays[..., 0])
    swept = np.unwrap(np.vstack([angles, angles[:1]]), axis=0)
    return np.asarray(np.round((swept[-1] - swept[0]) / (2 * np.pi)))


class _CurvePen(BasePen):  # type: ignore[misc]
    """Receives a glyph's contours, and keeps each as cubic curves. fontTools names the methods."""

    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[Any]] = []

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self.contours.append([])

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self._curveToOne(self._getCurrentPoint(), point, point)

    def _curveToOne(self, *points: Any) -> None:  # noqa: N802
        self.contours[-1].append([self._getCurrentPoint(), *points])
