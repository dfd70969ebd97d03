"""Aldous and Broder's algorithm: wander blindly, and open the wall by which each room is first met.

The walk must not prefer fresh rooms. One that does is quicker, and is no longer uniform.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import any_slot


def aldous_broder(topology: Topology, rng: Generator) -> Ints:
    """As fair as Wilson's and simpler to explain, but slow to find the last rooms."""
    return _wander(topology.adjacency.unsigned(), rng)


@kernel
def _wander(graph: Adjacency, rng: Generator) -> Ints:
    offsets, targets, walls = graph
    seen = np.zeros(len(offsets) - 1, np.bool_)
    opened = np.empty(len(seen) - 1, np.int32)
    room, count = int(rng.random() * len(seen)), 0
    while count < len(opened):
        seen[room] = True
        slot = any_slot(offsets, room, rng)
        room = targets[slot]
        if not seen[room]:
            opened[count] = walls[slot]
            count += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(aldous_broder, uniform=True)
