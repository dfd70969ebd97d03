"""Walk through fresh rooms until stuck, then hunt for the first fresh room that borders the maze.

A heap of the bordering rooms finds the one that a scan from the top would, without the scan.
"""

from heapq import heappop, heappush

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import slot_among


def hunt_and_kill(topology: Topology, rng: Generator) -> Ints:
    """Winding like the backtracker, with a shorter solution and longer false trails."""
    return _walk_and_hunt(topology.adjacency, rng)


@kernel
def _walk_and_hunt(graph: Adjacency, rng: Generator) -> Ints:
    offsets, targets, walls = graph
    fresh = np.ones(len(offsets) - 1, np.bool_)
    carved, noticed = ~fresh, ~fresh
    opened = np.empty(len(fresh) - 1, np.int32)
    room = np.int32(rng.random() * len(fresh))
    bordering = [room]
    for count in range(len(opened)):
        fresh[room], carved[room] = False, True
        slot = slot_among(offsets, targets, int(room), fresh, rng.random())
        for other in range(offsets[room], offsets[room + 1]):
            if other != slot and fresh[targets[other]] and not noticed[targets[other]]:
                noticed[targets[other]] = True
                heappush(bordering, targets[other])
        if slot >= 0:
            room = targets[slot]
        else:
            while carved[room]:
                room = heappop(bordering)
            slot = slot_among(offsets, targets, int(room), carved, rng.random())
        opened[count] = walls[slot]
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(hunt_and_kill, perfect=True)
