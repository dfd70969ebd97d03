"""Masks, which are arrays that are true inside a shape: reading one from text, and tracing one."""

from typing import Any

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import FileError
from mazeframe.model.polygons import to_polygons
from mazeframe.model.polylines import run_rectangles

SPECKS_PER_PIECE = 400
"""A piece or a hole is a speck if this many of it would fit in the largest piece."""

SMOOTHING = 1.2
"""How many pixels an outline may move when its staircase of pixels is smoothed."""


def text_mask(text: str) -> Bools:
    """The mask that a text draws with `.` for a room and `X` for no room."""
    rows: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        row = "".join(line.split()).upper()
        if not row:
            continue
        if strays := row.replace("X", "").replace(".", ""):
            raise FileError(
                f"line {number} has {strays[0]!r}; a text mask has only X (off) and . (on)"
            )
        if rows and len(row) != len(rows[0]):
            raise FileError(f"line {number} has {len(row)} cells, but the first has {len(rows[0])}")
        rows.append(row)
    limits.SHAPED_ROOMS.check(sum(len(row) for row in rows))
    return np.array([[cell == "." for cell in row] for row in rows], np.bool_)


def trace(mask: Bools) -> Any:
    """The area that the true cells cover, as a shapely geometry."""
    return shapely.union_all(to_polygons(run_rectangles(mask)))


def trace_smoothly(mask: Bools) -> Any:
    """The area that the true pixels cover, with a smooth outline and no specks or pinholes."""
    return without_specks(trace(mask)).simplify(SMOOTHING)


def without_specks(area: Any) -> Any:
    """The area without its tiniest pieces and holes."""
    pieces = shapely.get_parts(area)
    speck_area = shapely.area(pieces).max() / SPECKS_PER_PIECE
    kept = []
    for piece in pieces:
        if piece.area > speck_area:
            holes = [hole for hole in piece.interiors if shapely.Polygon(hole).area > speck_area]
            kept.append(shapely.Polygon(piece.exterior, holes))
    return shapely.union_all(kept)
