"""Keep a list of active rooms. Select one and carve on from it, or drop it if it is hemmed in."""

from typing import Annotated, Literal

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import slot_among

CHANCE_OF_NEWEST = {"newest": 1.0, "mixed": 0.5, "random": 0.0, "oldest": 0.0}


def growing_tree(
    topology: Topology,
    rng: Generator,
    *,
    selection: Annotated[
        Literal["mixed", "newest", "random", "oldest"],
        Option("Which active room grows next; mixed is half newest and half random."),
    ] = "mixed",
) -> Ints:
    """A texture to choose, from winding corridors (newest) to a starburst (random, oldest)."""
    return _grow(topology.adjacency, CHANCE_OF_NEWEST[selection], selection == "oldest", rng)


@kernel
def _grow(graph: Adjacency, chance_of_newest: float, oldest: bool, rng: Generator) -> Ints:
    offsets, targets, walls = graph
    fresh = np.ones(len(offsets) - 1, np.bool_)
    opened = np.empty(len(fresh) - 1, np.int32)
    active = np.empty(len(fresh), np.int32)
    active[0] = int(rng.random() * len(fresh))
    fresh[active[0]] = False
    head, tail, count = 0, 1, 0
    while count < len(opened):
        if rng.random() < chance_of_newest:
            at = tail - 1
        else:
            at = head if oldest else head + int(rng.random() * (tail - head))
        slot = slot_among(offsets, targets, active[at], fresh, rng.random())
        if slot >= 0:
            fresh[targets[slot]] = False
            active[tail], opened[count] = targets[slot], walls[slot]
            tail, count = tail + 1, count + 1
        elif at == tail - 1:
            tail -= 1
        else:
            active[at] = active[head]  # The oldest fills the hole, so the newest keep their order.
            head += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(growing_tree, perfect=True)
