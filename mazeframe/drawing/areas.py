"""Between shapely's geometries and the lines of a layer."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from mazeframe.model.polygons import to_polygons, to_rings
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


def painted_area(lines: Polylines, width: float | None) -> Any:
    """The area that lines cover: as strokes of this width, or with none as filled rings."""
    if width:
        strokes = to_linestrings(lines)
        return shapely.union_all(shapely.buffer(strokes, width / 2, quad_segs=3))

    # The non-zero rule: a face is painted unless the rings around it run both ways equally often.
    rings = shapely.make_valid(to_polygons(lines), method="structure", keep_collapsed=False)
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(shapely.boundary(rings))]))
    face, ring = shapely.STRtree(rings).query(shapely.point_on_surface(faces), "within")
    winding_numbers = np.bincount(face, np.sign(lines.areas())[ring], len(faces))
    return shapely.union_all(faces[winding_numbers != 0])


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
