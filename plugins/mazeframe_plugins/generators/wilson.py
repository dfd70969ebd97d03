"""Wilson's algorithm: add one loop-erased random walk after another to the maze.

The maze begins as one room. From each room outside it, walk at random until you reach the maze,
and then carve that walk without its loops. Each room remembers only the exit that the walk took
last, so following those exits skips every loop.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._step_limit import run_walk
from mazeframe_plugins.generators._walking import random_slot, walls_at


def wilson(topology: Topology, rng: Generator) -> Ints:
    """Every possible maze is equally likely: the fair sample for experiments and data sets."""
    return run_walk(_loop_erased_walks, topology, rng)


@kernel
def _loop_erased_walks(graph: Adjacency, rng: Generator, step_limit: int) -> Ints:
    offsets, targets, _ = graph
    room_count = len(offsets) - 1
    in_maze = np.zeros(room_count, np.bool_)
    last_exit = np.empty(room_count, np.uint32)
    carved = np.empty(room_count - 1, np.uint32)  # The slots of the walls that are opened.
    count = steps = 0

    in_maze[int(rng.random() * room_count)] = True
    for first_room in range(room_count):
        # Walk at random until the walk reaches the maze.
        room = np.uint32(first_room)
        while not in_maze[room]:
            if steps == step_limit:
                return walls_at(graph, carved[:count])
            slot = random_slot(offsets, room, rng)
            last_exit[room] = slot
            room = targets[slot]
            steps += 1

        # Carve from the same room, along the last exits.
        room = np.uint32(first_room)
        while not in_maze[room]:
            in_maze[room] = True
            slot = last_exit[room]
            carved[count] = slot
            count += 1
            room = targets[slot]
    return walls_at(graph, carved)


@hookimpl
def register_generators(register: Register) -> None:
    register(wilson, uniform=True)
