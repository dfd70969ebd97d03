"""A cellular automaton: scatter floor at random, then let each room follow those around it.

A few rounds of this majority rule turn noise into caverns. Tunnels then join the caverns.
"""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import Floats, Ints, Register
from mazeframe_plugins.generators._digging import joined

ROUNDS = 4


def caves(
    topology: Topology,
    rng: Generator,
    ends: tuple[int, int],
    *,
    hollow: Annotated[float, Option("The share that starts as floor.", min=0, max=1)] = 0.52,
) -> Ints:
    """Caverns and tunnels in solid rock, as if water had made them."""
    is_floor = rng.random(topology.room_count) < hollow
    for _ in range(ROUNDS):
        # Floor votes 1 and rock -1. Summing twice lets rooms two steps away vote too.
        votes = np.where(is_floor, 1.0, -1.0)
        is_floor = _with_neighbors(topology, _with_neighbors(topology, votes)) > 0
    between_floors = is_floor[topology.wall_rooms].all(axis=1)
    return joined(topology, np.flatnonzero(between_floors), ends, rng)


def _with_neighbors(topology: Topology, values: Floats) -> Floats:
    """Each room's value plus those of its neighbours."""
    a, b = topology.wall_rooms.T
    count = topology.room_count
    return values + np.bincount(a, values[b], count) + np.bincount(b, values[a], count)


@hookimpl
def register_generators(register: Register) -> None:
    register(caves, solvable=True, rock=True)
