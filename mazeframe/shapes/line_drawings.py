"""Telling an outline from a solid figure, and filling it in. Lengths are in pixels."""

from typing import Any

import shapely

from mazeframe.geometry.silhouettes import shrunk, silhouette, without_holes

WIDEST_GAP, THIN_LINE = 0.12, 0.05
"""Gaps are closed in thin lines only. These are shares of the drawing's longer side."""

THICKEST_LINE = 0.115
"""An icon's line may be this share of its shorter side. Anything thicker is solid."""

SOLID_SHARE = 0.6
"""In a drawing of lines, the solid parts have less than this share of the perimeter."""


def filled_in(ink: Any) -> Any:
    """What a drawing of lines encloses, with small gaps closed. A solid figure keeps its holes."""
    ink = _without_frame(ink)
    shorter, longer = _sides(ink)
    # Thickening the lines closes the breaks that a hairline has.
    enclosed = shrunk(without_holes(ink.buffer(2, quad_segs=1)), 2)
    one_outline = shapely.area(shapely.get_parts(enclosed)).max() > enclosed.area * 2 / 3
    thickest = THICKEST_LINE * shorter if one_outline else THIN_LINE * shorter
    is_solid = without_holes(_solid_parts(ink, thickest)).area > enclosed.area / 2
    if is_solid:
        return ink
    figure = without_holes(ink if without_holes(ink).area > enclosed.area / 2 else enclosed)
    outline = figure.simplify(1)
    is_open = _solid_parts(outline, THIN_LINE * longer).length < SOLID_SHARE * outline.length
    closed = silhouette(outline, WIDEST_GAP * longer) if is_open else outline
    return closed if closed.area > outline.area else figure


def _without_frame(ink: Any) -> Any:
    """The ink, less a thin rectangle round all the rest."""
    frame, *rest = sorted(shapely.get_parts(ink), key=lambda piece: -piece.envelope.area)
    others, box = shapely.MultiPolygon(rest), frame.envelope
    is_a_rectangle = without_holes(frame).area > 0.98 * box.area
    is_thin = frame.area < 2 * THIN_LINE * box.area
    return others if rest and is_a_rectangle and is_thin and box.contains(others) else ink


def _solid_parts(area: Any, thickness: float) -> Any:
    return shrunk(area.simplify(1), thickness / 2).buffer(thickness / 2)


def _sides(area: Any) -> list[float]:
    left, top, right, bottom = area.bounds
    return sorted([right - left, bottom - top])
