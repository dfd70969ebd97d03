"""Laying a shape over a topology, and keeping the rooms beneath it."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from shapely import affinity

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.geometry.vectors import dot, norms
from mazeframe.model.extent import Extent
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.topology import Topology
from mazeframe.shapes.clipping import clip_rooms
from mazeframe.shapes.selecting import select_rooms
from mazeframe.shapes.shape import Shape

DEFAULT_ROOMS = 700
LEAST_SHOWN = 0.88
"""At least this share of a shape must be wide enough for a room."""


def fit(shape: Shape, build: Callable[[Extent], Topology], extent: Extent, clip: bool) -> Topology:
    """One connected topology in the shape: within `extent.size`, or of about `extent.rooms`."""
    whole = extent if extent.size else Extent(math.ceil(extent.rooms / shape.fill), shape.aspect)
    limits.SHAPED_ROOMS.check(whole.rooms)
    topology = build(whole)
    area = _placed(shape.area, topology)
    if not extent.size and abs(area.area / extent.rooms - 1) > 0.03:
        # A topology need not be a rectangle, so only now do we know how much of it is spare.
        whole = Extent(math.ceil(whole.rooms * extent.rooms / area.area), shape.aspect)
        limits.SHAPED_ROOMS.check(whole.rooms)
        topology = build(whole)
        area = _placed(shape.area, topology, extent.rooms)

    if not _shows(area):
        raise OptionError(
            f"the shape is too fine for {max(1, round(area.area)):,} rooms; "
            f"use --rooms {fewest_rooms(shape, area.area)} or more, or a bolder shape"
        )
    shaped = clip_rooms(topology, area) if clip else select_rooms(topology, area)
    shaped.ends = _far_apart(shaped)
    return shaped


def usual_rooms(shape: Shape) -> int:
    """Enough rooms to show a shape well."""
    return max(DEFAULT_ROOMS, 3 * fewest_rooms(shape))


def legible_rooms(shape: Shape) -> int:
    """The fewest rooms in which one can still tell what a shape is."""
    return max(round(2.8 * fewest_rooms(shape)), 36)


def fewest_rooms(shape: Shape, above: float = 8) -> int:
    """A round number of rooms that can show a shape."""
    rooms = above
    while True:
        rooms *= 1.25
        limits.SHAPED_ROOMS.check(rooms, "the shape is too fine for that, so use a bolder one")
        scale = math.sqrt(rooms / shape.area.area)
        if _shows(affinity.scale(shape.area, scale, scale)):
            return int(float(f"{1.25 * rooms:.2g}"))


def _shows(area: Any) -> bool:
    with np.errstate(invalid="ignore"):  # GEOS sets this flag when a part shrinks to nothing.
        wide_parts = area.buffer(-0.49, join_style="mitre").buffer(0.49, join_style="mitre")
    return bool(wide_parts.area >= LEAST_SHOWN * area.area)


def _placed(area: Any, topology: Topology, most: float = math.inf) -> Any:
    """The area, centred on the topology and as large as it can be there, up to `most`."""
    mesh = topology.mesh
    low, high = topology.mesh.bounding_box()
    rim = mesh.corners[mesh.piece_corners[mesh.rooms[:, 1] == OUTSIDE, 0]]
    ground = shapely.multipoints(rim).convex_hull.buffer(0.01)
    box = np.reshape(area.bounds, (2, 2))
    scale = min(*(high - low) / (box[1] - box[0]), math.sqrt(most / area.area))
    while True:
        x, y = (low + high) / 2 - box.mean(axis=0) * scale
        placed = affinity.affine_transform(area, [scale, 0, 0, scale, x, y])
        if ground.covers(placed):
            return placed
        scale *= 0.99


def _far_apart(topology: Topology) -> tuple[int, int]:
    """Two rooms on the outline that are about as far apart as any: the upper left one first."""
    mesh = topology.mesh
    rim = np.unique(mesh.rooms[mesh.rooms[:, 1] == OUTSIDE, 0])
    angles = np.linspace(0, np.pi, 36, endpoint=False)
    headings = np.column_stack([np.cos(angles), np.sin(angles)])
    reach = dot(topology.centers[rim], headings[:, None]).round(6)
    firsts, lasts = rim[reach.argmin(axis=1)], rim[reach.argmax(axis=1)]
    spans = topology.centers[lasts] - topology.centers[firsts]
    # Of pairs that are nearly as good, take the one that reads from top left to bottom right.
    best = (norms(spans) + 0.05 * abs(spans.sum(axis=1))).argmax()
    ends = int(firsts[best]), int(lasts[best])
    return ends if spans[best].sum() >= 0 else ends[::-1]
