"""Hunt-and-kill: walk through unvisited rooms until you are stuck, and then hunt for a new start.

The hunt takes the first unvisited room that is next to the maze, and joins it to the maze. The
textbook scans all rooms from the top to find it. A heap of candidates finds the same room sooner.
"""

from heapq import heappop, heappush

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import NO_SLOT, random_slot_among


def hunt_and_kill(topology: Topology, rng: Generator) -> Ints:
    """Winding like the backtracker, with a shorter solution and longer false trails."""
    return _walk_and_hunt(topology.adjacency, rng)


@kernel
def _walk_and_hunt(graph: Adjacency, rng: Generator) -> Ints:
    offsets, targets, walls = graph
    room_count = len(offsets) - 1
    unvisited = np.ones(room_count, np.bool_)
    visited = np.zeros(room_count, np.bool_)
    is_candidate = np.zeros(room_count, np.bool_)
    opened = np.empty(room_count - 1, np.int32)

    room = np.int32(rng.random() * room_count)
    candidates = [room]  # numba needs a first item to learn the type of a list.
    for count in range(len(opened)):
        unvisited[room], visited[room] = False, True
        slot = random_slot_among(offsets, targets, int(room), unvisited, rng.random())

        # The unvisited neighbours that the walk does not take are candidates for a later hunt.
        for other_slot in range(offsets[room], offsets[room + 1]):
            neighbor = targets[other_slot]
            if other_slot != slot and unvisited[neighbor] and not is_candidate[neighbor]:
                is_candidate[neighbor] = True
                heappush(candidates, neighbor)

        if slot != NO_SLOT:
            room = targets[slot]
        else:
            # Hunt. A walk may have visited a candidate since it was pushed.
            while visited[room]:
                room = heappop(candidates)
            slot = random_slot_among(offsets, targets, int(room), visited, rng.random())
        opened[count] = walls[slot]
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(hunt_and_kill, perfect=True)
