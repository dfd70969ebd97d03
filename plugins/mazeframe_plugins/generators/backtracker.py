"""Depth-first search: walk to a random unvisited neighbour, and go back when there is none."""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Floats, Ints, Register
from mazeframe_plugins.generators._walking import count_allowed, nth_allowed, walls_at


def backtracker(topology: Topology, rng: Generator) -> Ints:
    """Long winding corridors with few dead ends: a long solution with few decisions."""
    draws = rng.random(topology.room_count)
    return _depth_first(topology.adjacency.unsigned(), draws)


@kernel
def _depth_first(graph: Adjacency, draws: Floats) -> Ints:
    """`draws` has a random number for each wall to open, and a last one for the first room."""
    offsets, targets, _ = graph
    room_count = len(offsets) - 1
    unvisited = np.ones(room_count, np.bool_)
    slots_taken = np.empty(room_count - 1, np.uint32)
    stack = np.empty(room_count, np.uint32)  # The rooms to go back to.
    depth = 0

    room = np.uint32(draws[-1] * room_count)
    for step in range(len(slots_taken)):
        unvisited[room] = False
        choices = count_allowed(offsets, targets, room, unvisited)
        while choices == 0:
            depth -= 1
            room = stack[depth]
            choices = count_allowed(offsets, targets, room, unvisited)
        slot = nth_allowed(offsets, targets, room, unvisited, int(draws[step] * choices))
        slots_taken[step] = slot
        stack[depth] = room
        depth += choices > 1  # After its last choice, there is no need to come back to a room.
        room = targets[slot]
    return walls_at(graph, slots_taken)


@hookimpl
def register_generators(register: Register) -> None:
    register(backtracker, perfect=True)
