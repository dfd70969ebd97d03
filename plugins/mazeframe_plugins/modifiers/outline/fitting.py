"""Laying a shape over a topology, and keeping the rooms beneath it.

A room has an area of about 1, so the size of an area is also its number of rooms.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from shapely import affinity

from mazeframe import OutOfReachError, Topology
from mazeframe.kit import OUTSIDE, Context, Extent, Sizing, limits
from mazeframe.kit.areas import Shape, to_lettering
from mazeframe_plugins.modifiers.outline.ends import far_apart_gates, far_apart_rooms, outer_rooms
from mazeframe_plugins.modifiers.outline.selecting import select_rooms
from mazeframe_plugins.modifiers.outline.smoothing import smooth_rooms

DEFAULT_ROOMS = 700

LEAST_WIDE_SHARE = 0.88
"""At least this share of a shape must be wide enough for a room."""

LEAST_SMOOTH_WIDE_SHARE = 0.6
"""A smooth maze needs less, because it draws the thin parts too."""

HALF_A_ROOM = 0.49

SAMPLE_ROOMS = 900
"""A topology of this many rooms has the same outer form as any larger one."""

FEWEST_LEGIBLE, LEGIBLE_FACTOR, USUAL_FACTOR = 36, 2.8, 3
"""To be recognised, or to look its best, a shape needs these many times its fewest rooms."""

LARGEST_DETAIL = 0.12
"""A hole with more than this share of a figure, as in a ring, is part of its outline."""

TOO_FEW_ROOMS, GROWTH = 8, 1.25


def sizing_for(shape: Shape, sizing: Sizing, context: Context) -> Sizing:
    """How many rooms a shape needs, and how much of its frame it fills."""
    is_cut = context.smooth or context.is_voronoi
    fewest_whole = _fewest_rooms(shape, is_cut=False)
    fewest = _fewest_rooms(shape, is_cut)
    if context.goal.level and not context.goal.is_tailored:
        fewest = max(round(LEGIBLE_FACTOR * fewest_whole), FEWEST_LEGIBLE)
    return replace(
        sizing,
        fewest=max(fewest, sizing.fewest),
        usual=max(sizing.usual or DEFAULT_ROOMS, USUAL_FACTOR * fewest_whole),
        size=None if context.goal.is_tailored else shape.size,
        aspect=shape.aspect,
        fill=shape.fill,
        is_cut=is_cut,
    )


def frame_for(shape: Shape, extent: Extent, build: Callable[[Extent], Topology]) -> Extent:
    """The size of a topology from which the shape cuts about `extent.rooms`."""
    if extent.size:
        return extent
    # A topology need not be a rectangle, so only a sample shows how much of it the shape covers.
    sample = Extent(min(math.ceil(extent.rooms / shape.fill), SAMPLE_ROOMS), shape.aspect)
    covered_share = _placed(shape.area, build(sample)).area / sample.rooms
    rooms = math.ceil(extent.rooms / covered_share)
    limits.SHAPED_ROOMS.check(rooms)
    return Extent(rooms, shape.aspect)


def cut_to(shape: Shape, topology: Topology, context: Context) -> Topology:
    """The rooms under a shape, in one piece, with ends that are far apart on its outline.

    Each room is kept or dropped whole, unless the context is smooth or the rooms are Voronoi cells.
    Then they are cut at the shape's edge, and no door is narrower than the context allows.
    """
    shape.give_remarks()
    extent = context.extent
    area = _placed(shape.area, topology, largest_area=math.inf if extent.size else extent.rooms)
    is_cut = context.smooth or context.is_voronoi
    if not _is_wide_enough(area, is_cut):
        raise OutOfReachError(f"the shape is too fine for {max(1, round(area.area)):,} rooms")
    if is_cut:
        may_even_out = context.is_voronoi and topology.field is None  # A field has placed them.
        shaped = smooth_rooms(topology, area, context.narrowest_door, relax=may_even_out)
        shaped.ends = far_apart_gates(shaped)
    else:
        shaped = select_rooms(topology, area)
        shaped.ends = far_apart_rooms(shaped, outer_rooms(shaped))
    return shaped


@lru_cache(maxsize=64)
def _fewest_rooms(shape: Shape, is_cut: bool) -> int:
    """A number of rooms at which a shape is wide enough for them, with a margin."""
    rooms: float = TOO_FEW_ROOMS
    while True:
        rooms *= GROWTH
        limits.SHAPED_ROOMS.check(rooms, "choose a bolder shape, as this one is too fine")
        scale = math.sqrt(rooms / shape.area.area)
        if _is_wide_enough(affinity.scale(shape.area, scale, scale), is_cut):
            return round(GROWTH * rooms)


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


def with_details(shaped: Topology) -> Topology:
    """Rooms that were cut to a figure, with its small holes solid. They are then no paths."""
    mesh = shaped.mesh
    edges = shapely.linestrings(mesh.segments(np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)))
    faces = shapely.get_parts(shapely.polygonize(edges))
    has_rooms = shapely.intersects(faces, shapely.multipoints(shaped.centers))
    areas = shapely.area(faces)
    holes = faces[~has_rooms & (areas < LARGEST_DETAIL * areas.sum())]
    return shaped.changed(details=to_lettering(holes)) if len(holes) else shaped
