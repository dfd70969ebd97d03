"""Rings of rooms round a central one. A ring doubles its rooms when they would grow too wide."""

import math
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Floats, Polylines, Register, limits

HUB = 0.7
"""The radius of the central room. Each ring is one unit deep."""

WIDEST = math.sqrt(2)
SAG = 0.002
"""How far an arc's pieces may stray from the true circle: less than any printer shows."""


def polar(extent: Extent, rng: Generator) -> Topology:
    """Rings round a centre, like a garden labyrinth: go in at the rim and find the middle."""
    counts = _ring_counts(extent.rooms)
    firsts = np.cumsum([0, *counts])
    centers, walls = [np.zeros((1, 2))], [np.empty((0, 2), np.int32)]
    for ring, (inner, count) in enumerate(pairwise(counts), 1):
        place = np.arange(count)
        centers.append(_on_circle(HUB + ring - 0.5, (place + 0.5) / count))
        inwards = firsts[ring - 1] + place * inner // count
        onwards = firsts[ring] + (place + 1) % count
        walls += [np.column_stack([other, firsts[ring] + place]) for other in (inwards, onwards)]
    radius = HUB + len(counts) - 1
    return Topology(
        np.vstack(centers) + radius,
        np.vstack(walls),
        lambda: _outlines(counts).mapped(1, radius),
        ends=("top", 0),
    )


def _ring_counts(rooms: int) -> list[int]:
    """The rooms in each ring, from the centre out, that come nearest to this many in all."""
    counts = [1]
    while True:
        count = max(counts[-1], 6)
        if math.tau * (HUB + len(counts) - 0.5) / count > WIDEST:
            count *= 2
        if sum(counts) + count / 2 > rooms and (len(counts) > 1 or rooms == 1):
            return counts
        counts.append(count)


def _outlines(counts: list[int]) -> Polylines:
    """Rooms on the two sides of a circle take their corners from the same points along it."""
    circles = []
    for ring, sectors in enumerate([*counts[1:], max(counts[-1], 6)]):
        steps = sectors * math.ceil(math.tau / sectors / math.sqrt(8 * SAG / (HUB + ring)))
        circles.append(_on_circle(HUB + ring, np.arange(steps) / steps))
    rings = [circles[0][None]]
    for count, (inner, outer) in zip(counts[1:], pairwise(circles), strict=True):
        rings.append(np.hstack([_arcs(outer, count), _arcs(inner, count)[:, ::-1]]))
    points = np.vstack([rooms.reshape(-1, 2) for rooms in rings])
    return Polylines.counted(points, np.repeat([rooms.shape[1] for rooms in rings], counts))


def _arcs(circle: Floats, count: int) -> Floats:
    each = len(circle) // count
    steps = np.arange(count)[:, None] * each + np.arange(each + 1)
    arcs: Floats = circle[steps % len(circle)]
    return arcs


def _on_circle(radius: float, turns: Floats) -> Floats:
    angles = math.tau * turns
    return np.column_stack([radius * np.sin(angles), -radius * np.cos(angles)])


@hookimpl
def register_topologies(register: Register) -> None:
    register(polar, limit=limits.POLAR_ROOMS)
