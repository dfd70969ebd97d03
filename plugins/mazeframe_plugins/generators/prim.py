"""Prim's algorithm: grow the maze from one room, always through the lightest wall on its frontier.

Each wall has a random weight. The frontier is the walls between the maze and the rooms outside it.
Some programs pick a random frontier room instead and also call that Prim's algorithm, but it gives
more and shorter dead ends.
"""

from heapq import heappop, heappush

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register, wall_weights

HEAVIEST = np.iinfo(np.uint32).max


def prim(topology: Topology, rng: Generator) -> Ints:
    """Kruskal's texture, grown from one room like a crystal: good to watch."""
    # Prim and Kruskal both find the minimum spanning tree, so the same weights would give the
    # same maze. These weights therefore come from another random stream.
    (weight_rng,) = rng.spawn(1)
    weights = wall_weights(topology, weight_rng)
    first_room = int(rng.random() * topology.room_count)
    return _grow(topology.adjacency, weights, np.int32(first_room))


@kernel
def _grow(graph: Adjacency, weights: Ints, first_room: np.int32) -> Ints:
    offsets, targets, walls = graph
    room_count = len(offsets) - 1
    in_maze = np.zeros(room_count, np.bool_)
    lightest = np.full(room_count, HEAVIEST, np.uint32)  # Of the walls seen that lead to each room.
    opened = np.empty(room_count, np.int32)
    count = 0

    # The heap holds (weight, wall, the room behind it). No wall leads to the first room.
    # The casts give every entry the same types, which the compiler needs.
    frontier = [(np.uint32(0), np.int32(-1), first_room)]
    while count < room_count:
        _, wall, room = heappop(frontier)
        if in_maze[room]:  # A lighter wall has reached this room already.
            continue
        in_maze[room] = True
        opened[count] = wall
        count += 1
        for slot in range(offsets[room], offsets[room + 1]):  # One slot for each neighbour.
            wall, neighbor = walls[slot], targets[slot]
            if not in_maze[neighbor] and weights[wall] <= lightest[neighbor]:
                lightest[neighbor] = weights[wall]
                heappush(frontier, (weights[wall], wall, neighbor))
    return opened[1:]  # Leave out the first room's -1.


@hookimpl
def register_generators(register: Register) -> None:
    register(prim, perfect=True, weighted=True)
