"""Depth-first search: walk to any fresh room, and back up when there is none."""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Floats, Ints, Register
from mazeframe_plugins.generators._walking import slot_among


def backtracker(topology: Topology, rng: Generator) -> Ints:
    """Long winding corridors with few dead ends: a long solution with few decisions."""
    return _dig(topology.adjacency.unsigned(), rng.random(topology.room_count))


@kernel
def _dig(graph: Adjacency, chances: Floats) -> Ints:
    offsets, targets, walls = graph
    fresh = np.ones(len(offsets) - 1, np.bool_)
    came_from = np.empty(len(fresh), np.int32)
    opened = np.empty(len(fresh) - 1, np.int32)
    room, count = int(chances[-1] * len(fresh)), 0
    while count < len(opened):
        fresh[room] = False
        slot = slot_among(offsets, targets, room, fresh, chances[count])
        if slot < 0:
            room = came_from[room]
        else:
            came_from[targets[slot]] = room
            room, opened[count] = targets[slot], walls[slot]
            count += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(backtracker, perfect=True)
