"""Laying a shape over a topology, and keeping the rooms beneath it.

A room has an area of about 1, so the size of an area is also its number of rooms.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from shapely import affinity

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.model.extent import Extent
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.topology import NARROWEST_DOOR, Topology
from mazeframe.shapes.ends import far_apart_gates, far_apart_rooms, outer_rooms
from mazeframe.shapes.selecting import select_rooms
from mazeframe.shapes.shape import Shape
from mazeframe.shapes.smoothing import smooth_rooms

DEFAULT_ROOMS = 700

LEAST_WIDE_SHARE = 0.88
"""At least this share of a shape must be wide enough for a room."""

LEAST_SMOOTH_WIDE_SHARE = 0.6
"""A smooth maze needs less, because it draws the thin parts too."""

HALF_A_ROOM = 0.49

ROOM_COUNT_TOLERANCE = 0.03
"""If the first try misses the number of rooms by more than this share, we try once more."""


def fit(
    shape: Shape,
    build: Callable[[Extent], Topology],
    extent: Extent,
    clip: bool,
    *,
    smooth: bool = False,
    narrowest_door: float = NARROWEST_DOOR,
) -> Topology:
    """One connected topology in the shape: within `extent.size`, or of about `extent.rooms`.

    `build` makes the full topology that the shape is cut from. Each of its rooms is kept or
    dropped whole, unless `smooth` or `clip` is set.

    With `smooth`, the rooms are cut at the shape's edge, the thin parts of the shape are kept, and
    no wall can be opened that would leave a gap of less than `narrowest_door` rooms. `clip` says
    that the rooms are Voronoi cells. Those are always cut so, after they are relaxed in the shape.
    """
    full = extent if extent.size else Extent(math.ceil(extent.rooms / shape.fill), shape.aspect)
    limits.SHAPED_ROOMS.check(full.rooms)
    topology = build(full)
    area = _placed(shape.area, topology)
    if not extent.size and abs(area.area / extent.rooms - 1) > ROOM_COUNT_TOLERANCE:
        # A topology need not be a rectangle, so only now do we know how much the shape covers.
        full = Extent(math.ceil(full.rooms * extent.rooms / area.area), shape.aspect)
        limits.SHAPED_ROOMS.check(full.rooms)
        topology = build(full)
        area = _placed(shape.area, topology, largest_area=extent.rooms)

    is_cut = smooth or clip
    if not _is_wide_enough(area, is_cut):
        enough = fewest_rooms(shape, above=area.area, smooth=is_cut)
        raise OptionError(
            f"the shape is too fine for {max(1, round(area.area)):,} rooms",
            advice=[f"use `rooms={enough}` or more", "choose a bolder shape"],
        )
    if is_cut:
        shaped = smooth_rooms(topology, area, narrowest_door, relax=clip)
        shaped.ends = far_apart_gates(shaped)
    else:
        shaped = select_rooms(topology, area)
        shaped.ends = far_apart_rooms(shaped, outer_rooms(shaped))
    return shaped


def usual_rooms(shape: Shape) -> int:
    """Enough rooms to show a shape well."""
    return max(DEFAULT_ROOMS, 3 * fewest_rooms(shape))


def legible_rooms(shape: Shape) -> int:
    """The fewest rooms in which one can still tell what a shape is."""
    return max(round(2.8 * fewest_rooms(shape)), 36)


def fewest_rooms(shape: Shape, above: float = 8, *, smooth: bool = False) -> int:
    """A round number of rooms, larger than `above`, at which a shape is wide enough for them."""
    growth = 1.25
    rooms = above
    while True:
        rooms *= growth
        limits.SHAPED_ROOMS.check(rooms, "choose a bolder shape, as this one is too fine")
        scale = math.sqrt(rooms / shape.area.area)
        if _is_wide_enough(affinity.scale(shape.area, scale, scale), smooth):
            with_margin = growth * rooms
            return int(float(f"{with_margin:.2g}"))  # Round to two significant digits.


def _is_wide_enough(area: Any, smooth: bool) -> bool:
    """Shrinking an area and growing it back removes the parts that are narrower than a room."""
    with np.errstate(invalid="ignore"):  # GEOS sets this flag when a part shrinks to nothing.
        shrunk = area.buffer(-HALF_A_ROOM, join_style="mitre")
        wide_parts = shrunk.buffer(HALF_A_ROOM, join_style="mitre")
    least_share = LEAST_SMOOTH_WIDE_SHARE if smooth else LEAST_WIDE_SHARE
    return bool(wide_parts.area >= least_share * area.area)


def _placed(area: Any, topology: Topology, largest_area: float = math.inf) -> Any:
    """The area, centred on the topology and scaled to be as large as fits there."""
    mesh = topology.mesh
    is_outer = mesh.rooms[:, 1] == OUTSIDE
    outer_corners = mesh.corners[mesh.piece_corners[is_outer, 0]]
    hull = shapely.multipoints(outer_corners).convex_hull.buffer(0.01)

    low, high = mesh.bounding_box()
    area_low, area_high = np.reshape(area.bounds, (2, 2))
    scale_x, scale_y = (high - low) / (area_high - area_low)
    scale = min(scale_x, scale_y, math.sqrt(largest_area / area.area))
    while True:
        shift_x, shift_y = (low + high) / 2 - (area_low + area_high) / 2 * scale
        placed = affinity.affine_transform(area, [scale, 0, 0, scale, shift_x, shift_y])
        if hull.covers(placed):
            return placed
        scale *= 0.99
