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

SMOOTHING = 3
"""The standard deviation, in pixels along an outline, of the blur that takes out its staircase."""

TOLERANCE = 0.4
"""How many pixels a smoothed outline may move when it is given fewer corners."""


def text_mask(text: str) -> Bools:
    """The mask that a text draws with `.` for a room and `X` for no room."""
    rows: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        row = "".join(line.split()).upper()
        if not row:
            continue
        if strays := row.replace("X", "").replace(".", ""):
            raise FileError(
                f"line {number} has {strays[0]!r}; a shape in text has only X (off) and . (on)"
            )
        if rows and len(row) != len(rows[0]):
            raise FileError(f"line {number} has {len(row)} cells, but the first has {len(rows[0])}")
        rows.append(row)
    limits.SHAPED_ROOMS.check(sum(len(row) for row in rows))
    return np.array([[cell == "." for cell in row] for row in rows], np.bool_)


def trace(mask: Bools) -> Any:
    """The area that the true cells cover, as a shapely geometry."""
    return shapely.union_all(to_polygons(run_rectangles(mask)))


def smoothed(area: Any, size: tuple[int, int], step: float) -> Any:
    """A traced area without its staircase, whose steps are so many cells of a mask of this size.

    What lies on the edge of the mask stays there.
    """
    deviation = SMOOTHING * step
    reach = round(3 * deviation)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / deviation) ** 2)

    def smooth_ring(ring: Any) -> Any:
        points = shapely.get_coordinates(ring.segmentize(1))[:-1]
        around = np.pad(points, [(reach, reach), (0, 0)], mode="wrap")
        blurred = np.column_stack([np.convolve(axis, weights, "valid") for axis in around.T])
        is_on_edge = (points == 0) | (points == size)
        return np.where(is_on_edge, points, blurred / weights.sum())

    pieces = [
        shapely.Polygon(smooth_ring(piece.exterior), list(map(smooth_ring, piece.interiors)))
        for piece in shapely.get_parts(area)
    ]
    return shapely.union_all(shapely.buffer(pieces, 0)).simplify(TOLERANCE * step)


def without_specks(area: Any, *, keep_pieces: bool = False) -> Any:
    """The area without its tiniest holes, and unless they are to be kept, its tiniest pieces."""
    pieces = shapely.get_parts(area)
    speck_area = shapely.area(pieces).max() / SPECKS_PER_PIECE
    kept = []
    for piece in pieces:
        if keep_pieces or piece.area > speck_area:
            holes = [hole for hole in piece.interiors if shapely.Polygon(hole).area > speck_area]
            kept.append(shapely.Polygon(piece.exterior, holes))
    return shapely.union_all(kept)
