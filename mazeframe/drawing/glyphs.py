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
from mazeframe.io.typesetting import shaped_runs
from mazeframe.model.polylines import Polylines

CURVE_STEPS = 6


@cache
def glyph_curves(font: fonts.Font, glyph_id: int) -> list[Floats]:
    """A glyph's contours in HarfBuzz's units, with y upwards.

    Each is an array of cubic Bezier curves, with four control points to a curve.
    """
    pen = _CurvePen()
    fonts.harfbuzz_font(font).draw_glyph_with_pen(glyph_id, pen)
    return [np.array(curves, dtype=float) for curves in pen.contours if curves]


@cache
def glyph_area(font: fonts.Font, glyph_id: int) -> Any:
    """The ink of one glyph."""
    pen = _PolygonPen()
    fonts.harfbuzz_font(font).draw_glyph_with_pen(glyph_id, pen)
    to_ems = np.array([1, -1]) / (fonts.EM * fonts.SUBPIXELS)
    rings = [shapely.LinearRing(ring * to_ems) for ring in pen.rings if len(ring) > 2]
    rings.sort(key=lambda ring: -shapely.Polygon(ring).area)

    # A ring that turns the same way as the largest one adds ink. The others cut holes.
    area = shapely.Polygon()
    for ring in rings:
        inside = shapely.make_valid(shapely.Polygon(ring), method="structure")
        area = area | inside if ring.is_ccw == rings[0].is_ccw else area - inside
    return area


def text_area(text: str, font: fonts.Font = fonts.BOLD) -> Any:
    """The ink of a line of text in any script, which begins at x = 0."""
    parts, pen = [], 0.0
    for run in shaped_runs(text, font):
        for glyph in run.glyphs:
            offset = np.array([pen + glyph.x_offset, -glyph.y_offset]) / fonts.EM
            parts.append(moved(glyph_area(run.font, glyph.id), 1, offset))
            pen += glyph.advance
    return shapely.union_all(parts)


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


class _PolygonPen(BasePen):  # type: ignore[misc]
    """Receives a glyph's contours, and keeps each as a polygon. fontTools names the methods."""

    def __init__(self) -> None:
        super().__init__()
        self.rings: list[Any] = []

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self.rings.append([point])

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self.rings[-1].append(point)

    def _curveToOne(self, *points: Any) -> None:  # noqa: N802
        control_points = np.array([self.rings[-1][-1], *points])
        self.rings[-1].extend(bernstein_weights(CURVE_STEPS)[1:] @ control_points)


class _CurvePen(BasePen):  # type: ignore[misc]
    """Receives a glyph's contours, and keeps each as cubic curves."""

    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[Any]] = []

    def _moveTo(self, point: Any) -> None:  # noqa: N802
        self.contours.append([])

    def _lineTo(self, point: Any) -> None:  # noqa: N802
        self._curveToOne(self._getCurrentPoint(), point, point)

    def _curveToOne(self, *points: Any) -> None:  # noqa: N802
        self.contours[-1].append([self._getCurrentPoint(), *points])
