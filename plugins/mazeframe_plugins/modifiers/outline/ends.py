"""Choosing where a shaped maze starts and finishes."""

from functools import cache, partial

import numpy as np

from mazeframe import Topology
from mazeframe.kit import OUTSIDE, STANDARDS, Ints, dot, norms, plain_stretches

FAR_ENOUGH = 0.7
"""For the sake of better gates, the ends may come as near as this share of the greatest span."""


def outer_rooms(topology: Topology) -> Ints:
    """The rooms on the outline."""
    mesh = topology.mesh
    return np.unique(mesh.rooms[mesh.rooms[:, 1] == OUTSIDE, 0])


def far_apart_rooms(topology: Topology, rooms: Ints) -> tuple[int, int]:
    """Two of these rooms that are about as far apart as any: the upper left one first."""
    # Each direction gives a candidate pair: the first room and the last along that direction.
    angles = np.linspace(0, np.pi, 36, endpoint=False)
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    projections = dot(topology.centers[rooms], directions[:, None]).round(6)
    firsts = rooms[projections.argmin(axis=1)]
    lasts = rooms[projections.argmax(axis=1)]

    # Of pairs that are nearly as far apart, prefer one that runs from top left to bottom right.
    spans = topology.centers[lasts] - topology.centers[firsts]
    down_and_right = spans.sum(axis=1)
    best = (norms(spans) + 0.05 * abs(down_and_right)).argmax()
    first, last = int(firsts[best]), int(lasts[best])
    return (first, last) if down_and_right[best] >= 0 else (last, first)


def far_apart_gates(topology: Topology) -> tuple[int, int]:
    """Two rooms that are far apart, and that each have a plain stretch of a smooth outline."""

    def span(ends: tuple[int, int]) -> float:
        return round(float(norms(topology.centers[ends[0]] - topology.centers[ends[1]])), 6)

    all_rooms = outer_rooms(topology)
    farthest = far_apart_rooms(topology, all_rooms)
    for standard in STANDARDS:
        stretches_of = cache(partial(plain_stretches, topology, standard=standard))
        rooms, ends = all_rooms, farthest
        while span(ends) >= FAR_ENOUGH * span(farthest):
            unfit = [room for room in ends if not stretches_of(room)]
            if not unfit:
                return ends
            rooms = np.setdiff1d(rooms, unfit)
            if len(rooms) < 2:
                break
            ends = far_apart_rooms(topology, rooms)
    return farthest
