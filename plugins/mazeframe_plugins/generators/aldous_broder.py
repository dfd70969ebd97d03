"""The Aldous-Broder algorithm: walk at random, and open the wall when you first enter a room.

The walk must not prefer unvisited rooms. That would be quicker, but some mazes would then be more
likely than others.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._step_limit import run_walk
from mazeframe_plugins.generators._walking import random_slot


def aldous_broder(topology: Topology, rng: Generator) -> Ints:
    """As fair as Wilson's and simpler to explain, but slow to find the last rooms."""
    return run_walk(_random_walk, topology, rng)


@kernel
def _random_walk(graph: Adjacency, rng: Generator, step_limit: int) -> Ints:
    offsets, targets, walls = graph
    room_count = len(offsets) - 1
    visited = np.zeros(room_count, np.bool_)
    opened = np.empty(room_count - 1, np.int32)
    count = steps = 0

    room = int(rng.random() * room_count)
    visited[room] = True
    while count < len(opened) and steps < step_limit:
        slot = random_slot(offsets, room, rng)
        room = targets[slot]
        steps += 1
        if not visited[room]:
            visited[room] = True
            opened[count] = walls[slot]
            count += 1
    return opened[:count]


@hookimpl
def register_generators(register: Register) -> None:
    register(aldous_broder, uniform=True)
