"""Origin shift: keep a perfect maze in which each room points towards one room, the origin.

Point the origin at a random neighbour, and make that neighbour the origin. This opens one wall and
closes one, so the maze is perfect after every step. It can therefore keep changing during a game.
"""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency, steps_from
from mazeframe.kit import Ints, Register

FIRST_ORIGIN = 0


def origin_shift(
    topology: Topology,
    rng: Generator,
    *,
    shifts: Annotated[int, Option("Steps for each room.", min=0, max=100)] = 20,
) -> Ints:
    """A plain pattern that is stirred until it is a maze: with few shifts, some of it remains."""
    # To begin with, each room points at a neighbour that is one step nearer to the origin.
    steps = steps_from(topology.adjacency, FIRST_ORIGIN)
    a, b = topology.wall_rooms.T
    leads_nearer = np.flatnonzero(steps[a] != steps[b])
    farther_rooms = np.where(steps[a] > steps[b], a, b)[leads_nearer]
    way_out = np.zeros(topology.room_count, np.int64)
    np.maximum.at(way_out, farther_rooms, leads_nearer)

    origin = _shift(topology.adjacency, way_out, shifts * topology.room_count, rng)
    return np.delete(way_out, origin)


@kernel
def _shift(graph: Adjacency, way_out: Ints, count: int, rng: Generator) -> int:
    """Move the origin so many times, and return where it ends. `way_out` is each room's wall."""
    offsets, targets, walls = graph
    origin = FIRST_ORIGIN
    for _ in range(count if len(targets) else 0):  # A lone room has nowhere to shift to.
        degree = offsets[origin + 1] - offsets[origin]
        slot = offsets[origin] + int(rng.random() * degree)
        way_out[origin] = walls[slot]
        origin = targets[slot]
    return origin


@hookimpl
def register_generators(register: Register) -> None:
    register(origin_shift, perfect=True)
