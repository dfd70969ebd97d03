"""Telling an outline from a solid figure, and filling it in."""

from typing import Any

from mazeframe.geometry.silhouettes import shrunk, silhouette, without_holes

# These are shares of the drawing's longer side.
WIDEST_GAP = 0.12
THICKEST_LINE = 0.05

SOLID_SHARE = 0.6
"""In a drawing of lines, the solid parts have less than this share of the perimeter."""


def longer_side(area: Any) -> float:
    """The width or the height of an area, whichever is greater."""
    left, top, right, bottom = area.bounds
    return float(max(right - left, bottom - top))


def filled_if_outline(area: Any) -> Any:
    """What a drawing of lines encloses, with small gaps closed. A solid figure stays as it is."""
    if not _is_mostly_lines(area):
        return area
    return silhouette(area, WIDEST_GAP * longer_side(area))


def with_gaps_closed(area: Any) -> Any:
    """The figure that an outline with a gap in it encloses, or None if this is not one."""
    outer = without_holes(area)
    closed = filled_if_outline(outer)
    return closed if closed.area > 1.01 * outer.area else None


def _is_mostly_lines(area: Any) -> bool:
    radius = THICKEST_LINE * longer_side(area) / 2
    solid_parts = shrunk(area, radius).buffer(radius)
    return bool(solid_parts.length < SOLID_SHARE * area.length)
