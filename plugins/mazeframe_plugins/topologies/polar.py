"""Rings of rooms round a central one. A ring doubles its rooms when they would grow too wide."""

import math
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Floats, Polylines, Register, limits

HUB_RADIUS = 0.7
"""The radius of the central room, which is ring 0. Every other ring is one unit deep."""

FIRST_RING_ROOMS = 6
MAX_ROOM_WIDTH = math.sqrt(2)

MAX_ARC_ERROR = 0.002
"""Arcs are drawn as straight segments. This error is too small for a printer to show."""


def polar(extent: Extent, rng: Generator) -> Topology:
    """Rings round a centre, like a garden labyrinth: go in at the rim and find the middle."""
    ring_sizes = _ring_sizes(extent.rooms)
    first_room = np.cumsum([0, *ring_sizes])  # Rooms are numbered ring by ring, from the centre.
    centers = [np.zeros((1, 2))]
    walls = [np.empty((0, 2), np.int32)]
    for ring, (inner_size, size) in enumerate(pairwise(ring_sizes), start=1):
        position = np.arange(size)
        centers.append(_on_circle(_middle_radius(ring), (position + 0.5) / size))
        room = first_room[ring] + position
        inward_neighbor = first_room[ring - 1] + position * inner_size // size
        clockwise_neighbor = first_room[ring] + (position + 1) % size
        walls.append(np.column_stack([inward_neighbor, room]))
        walls.append(np.column_stack([clockwise_neighbor, room]))

    # Shift everything by the outer radius, so that no coordinate is negative.
    radius = HUB_RADIUS + len(ring_sizes) - 1
    return Topology(
        np.vstack(centers) + radius,
        np.vstack(walls),
        lambda: _outlines(ring_sizes).mapped(1, radius),
        ends=("top", 0),
    )


def _ring_sizes(rooms: int) -> list[int]:
    """How many rooms each ring has, from the centre out, for a total that is close to `rooms`."""
    sizes = [1]
    if rooms == 1:
        return sizes
    sizes.append(FIRST_RING_ROOMS)
    while True:
        size = sizes[-1]
        circumference = math.tau * _middle_radius(ring=len(sizes))
        if circumference / size > MAX_ROOM_WIDTH:
            size *= 2
        if sum(sizes) + size / 2 > rooms:  # The total is closer without this ring.
            return sizes
        sizes.append(size)


def _middle_radius(ring: int) -> float:
    return HUB_RADIUS + ring - 0.5


def _outlines(ring_sizes: list[int]) -> Polylines:
    """Each room's outline. The rooms on both sides of a circle share the same points on it."""
    # The circle around a ring needs a point at each corner of the next ring, if there is one.
    sector_counts = [*ring_sizes[1:], max(ring_sizes[-1], FIRST_RING_ROOMS)]
    circles = [_circle(HUB_RADIUS + ring, sectors) for ring, sectors in enumerate(sector_counts)]

    # Each ring's outlines are one array, indexed by room, point and coordinate.
    rings = [circles[0][np.newaxis]]
    for size, (inner, outer) in zip(ring_sizes[1:], pairwise(circles), strict=True):
        # An outline goes forwards along the outer arc, and then back along the inner arc.
        rings.append(np.hstack([_arcs(outer, size), _arcs(inner, size)[:, ::-1]]))
    points = np.vstack([outlines.reshape(-1, 2) for outlines in rings])
    points_per_room = np.repeat([outlines.shape[1] for outlines in rings], ring_sizes)
    return Polylines.counted(points, points_per_room)


def _circle(radius: float, sectors: int) -> Floats:
    """Enough points on a circle to look round, with the same number in each sector."""
    # A chord over a small angle a is at most radius * a**2 / 8 from the circle.
    max_angle = math.sqrt(8 * MAX_ARC_ERROR / radius)
    point_count = sectors * math.ceil(math.tau / sectors / max_angle)
    return _on_circle(radius, np.arange(point_count) / point_count)


def _arcs(circle: Floats, count: int) -> Floats:
    """Cut a circle into equal arcs. Each arc ends on the point where the next one begins."""
    segments_per_arc = len(circle) // count
    first_points = np.arange(count) * segments_per_arc
    indices = first_points[:, np.newaxis] + np.arange(segments_per_arc + 1)
    arcs: Floats = circle[indices % len(circle)]
    return arcs


def _on_circle(radius: float, turns: Floats) -> Floats:
    """The points at these fractions of a full turn, clockwise from the top."""
    angles = math.tau * turns
    return np.column_stack([radius * np.sin(angles), -radius * np.cos(angles)])


@hookimpl
def register_topologies(register: Register) -> None:
    register(polar, limit=limits.POLAR_ROOMS, fixed=True, round=True)
