"""Prim's algorithm: give each wall a random weight, and always open the lightest on the frontier.

This is the true one. Picking a frontier room at random instead gives more, and shorter, dead ends.
"""

from heapq import heappop, heappush

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register, random_weights

SLOTS = 2**31
"""An entry of the frontier is one number: a wall's weight times this, plus its adjacency slot."""


def prim(topology: Topology, rng: Generator) -> Ints:
    """Kruskal's texture, grown from one room like a crystal: good to watch."""
    weights = random_weights(rng, topology.wall_count)
    return _grow(topology.adjacency, weights, int(rng.random() * topology.room_count))


@kernel
def _grow(graph: Adjacency, weights: Ints, room: int) -> Ints:
    offsets, targets, walls = graph
    in_maze = np.zeros(len(offsets) - 1, np.bool_)
    opened = np.empty(len(in_maze) - 1, np.int32)
    frontier = [np.int64(entry) for entry in range(0)]  # Empty, with a type that numba can see.
    for count in range(len(opened)):
        in_maze[room] = True
        for slot in range(offsets[room], offsets[room + 1]):
            if not in_maze[targets[slot]]:
                heappush(frontier, np.int64(weights[walls[slot]]) * SLOTS + slot)
        while in_maze[room]:
            lightest = heappop(frontier) % SLOTS
            room, opened[count] = targets[lightest], walls[lightest]
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(prim, perfect=True)
