"""Making an area one piece, in which every part that can hold a room can be walked to."""

from typing import Any

import numpy as np
import shapely

from mazeframe.graphs import kruskal
from mazeframe.kit.areas import shrunk

NARROWEST_PASSAGE = 0.7
PASSAGE_MARGIN = 0.15
"""A passage is this much wider than a door, so that the way through it can bend."""

BRIDGE_MARGIN = 0.15
"""A bridge is this much wider than the narrowest passage."""

SMALLEST_PART = 2.0
"""A wide part with less area than this, such as the tuft of a tail, is not worth a bridge."""

MINOR_SHARE = 0.5
"""A piece is minor if its perimeter is less than this share of the median."""

STALK_WIDTH = 0.06
"""A stalk ties on a piece that is too thin for a room. It is drawn as a single line."""


def passage_for(narrowest_door: float) -> float:
    """How wide a part of a shape must be for the maze to lead through it."""
    return max(NARROWEST_PASSAGE, narrowest_door + PASSAGE_MARGIN)


def bridged(area: Any, narrowest_door: float) -> tuple[Any, Any]:
    """The area with bridges between its wide parts and stalks to its thin ones, and the bridges.

    Nothing is taken away from the area. Each bridge is returned as its middle line.
    """
    passage = passage_for(narrowest_door)
    bridges = _spanning_lines(_cores(area, passage / 2))
    corridors = shapely.buffer(bridges, (passage + BRIDGE_MARGIN) / 2, quad_segs=6)
    area = shapely.union_all([area, *corridors])

    gaps = _spanning_lines(shapely.get_parts(area))
    # Buffering the ends too gives a stalk to pieces that touch at a single point.
    stalks = shapely.buffer(gaps, STALK_WIDTH / 2, quad_segs=2)
    return shapely.union_all([area, *stalks]), bridges


def _cores(area: Any, radius: float) -> Any:
    """The separate regions in which a disc of this radius can move about."""
    cores = shapely.get_parts(shrunk(area, radius))
    cores = cores[~shapely.is_empty(cores)]
    is_large = shapely.area(shapely.buffer(cores, radius)).round(6) >= SMALLEST_PART

    # A small piece that stands alone, such as the dot of an i, is still a room if it can be.
    pieces = shapely.get_parts(area)
    has_large_core = shapely.intersects(pieces, shapely.multipolygons(cores[is_large]))
    is_alone = shapely.intersects(cores, shapely.multipolygons(pieces[~has_large_core]))
    return cores[is_large | is_alone]


def _spanning_lines(pieces: Any) -> Any:
    """The shortest lines that join the pieces: a minimum spanning tree."""
    first, second = np.triu_indices(len(pieces), 1)
    if not len(first):
        return pieces[:0]
    shapely.prepare(pieces)
    lines = shapely.shortest_line(pieces[first], pieces[second])
    pairs, lengths = np.column_stack([first, second]), shapely.length(lines)

    # The dot of an i should hang from its stem, and not be a stepping stone between two letters.
    perimeters = shapely.length(pieces).round(6)
    is_minor = perimeters < MINOR_SHARE * np.median(perimeters)
    weights = lengths + lengths.max() * is_minor[pairs].any(axis=1)
    return lines[kruskal(len(pieces), pairs, weights.round(6))]
