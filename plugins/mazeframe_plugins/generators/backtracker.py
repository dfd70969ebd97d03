"""Depth-first search: walk to a random unvisited neighbour, and go back when there is none."""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Floats, Ints, Register
from mazeframe_plugins.generators._walking import NO_SLOT, random_slot_among


def backtracker(topology: Topology, rng: Generator) -> Ints:
    """Long winding corridors with few dead ends: a long solution with few decisions."""
    draws = rng.random(topology.room_count)
    return _depth_first(topology.adjacency.unsigned(), draws)


@kernel
def _depth_first(graph: Adjacency, draws: Floats) -> Ints:
    """`draws` has a random number for each wall to open, and a last one for the first room."""
    offsets, targets, walls = graph
    room_count = len(offsets) - 1
    unvisited = np.ones(room_count, np.bool_)
    came_from = np.empty(room_count, np.int32)
    opened = np.empty(room_count - 1, np.int32)
    count = 0

    room = int(draws[-1] * room_count)
    while count < len(opened):
        unvisited[room] = False
        slot = random_slot_among(offsets, targets, room, unvisited, draws[count])
        if slot == NO_SLOT:
            room = came_from[room]
        else:
            opened[count] = walls[slot]
            count += 1
            neighbor = targets[slot]
            came_from[neighbor] = room
            room = neighbor
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(backtracker, perfect=True)
