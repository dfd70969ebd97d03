"""Between shapely's geometries and the lines of a layer."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from mazeframe.model.polygons import to_rings
from mazeframe.model.polylines import Polylines

MOST_CORNERS = 4_000
"""Pillow fills a ring in a time that grows with its corners times its height."""


def to_linestrings(lines: Polylines) -> Any:
    """An array with a shapely line for each line."""
    return shapely.linestrings(lines.points, indices=lines.owners)


def stroked(geometry: Any) -> Polylines:
    """The lines of a geometry, joined where one continues another."""
    lines = shapely.get_parts(shapely.line_merge(geometry))
    counts = np.asarray(shapely.get_num_coordinates(lines))
    return Polylines.counted(shapely.get_coordinates(lines), counts)


def filled_in_parts(area: Any) -> Polylines:
    """Rings that cover an area and have no holes, so that they can be painted one at a time."""
    parts = np.array(list(_simple_parts(area)), object)
    return to_rings(shapely.orient_polygons(parts))


def _simple_parts(area: Any) -> Iterator[Any]:
    """Cut each polygon in two, again and again, until the parts are small and have no holes."""
    for polygon in shapely.get_parts(area):
        if not polygon.area:
            continue  # A cut can leave a line or a point.
        left, top, right, bottom = polygon.bounds
        if shapely.get_num_coordinates(polygon) > MOST_CORNERS:
            x, y = (left + right) / 2, (top + bottom) / 2
        elif holes := polygon.interiors:
            middle_hole = shapely.Polygon(holes[len(holes) // 2])
            x, y = middle_hole.point_on_surface().coords[0]
        else:
            yield polygon
            continue
        halves = [(left, top, right, y), (left, y, right, bottom)]
        if right - left > bottom - top:
            halves = [(left, top, x, bottom), (x, top, right, bottom)]
        for half in halves:
            yield from _simple_parts(polygon & shapely.box(*half))
