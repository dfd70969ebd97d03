"""Wilson's algorithm: wander from a room until you meet the maze, then carve the way, less loops.

Each room remembers only the way by which the walk last left it, and that alone erases the loops.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import any_slot


def wilson(topology: Topology, rng: Generator) -> Ints:
    """Every possible maze is equally likely: the fair sample for experiments and data sets."""
    return _erase_loops(topology.adjacency.unsigned(), rng)


@kernel
def _erase_loops(graph: Adjacency, rng: Generator) -> Ints:
    offsets, targets, walls = graph
    in_maze = np.zeros(len(offsets) - 1, np.bool_)
    left_by = np.empty(len(in_maze), np.int32)
    opened = np.empty(len(in_maze) - 1, np.int32)
    in_maze[int(rng.random() * len(in_maze))] = True
    count = 0
    for first in range(len(in_maze)):
        room = first
        while not in_maze[room]:
            left_by[room] = any_slot(offsets, room, rng)
            room = targets[left_by[room]]
        room = first
        while not in_maze[room]:
            in_maze[room] = True
            room, opened[count] = targets[left_by[room]], walls[left_by[room]]
            count += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(wilson, uniform=True)
