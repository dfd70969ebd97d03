"""Growing tree: keep a list of active rooms, and select one of them at each step.

Carve from it to an unvisited neighbour, which becomes active too. If it has no unvisited neighbour,
remove it from the list.
"""

from typing import Annotated, Literal

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._walking import NO_SLOT, random_slot_among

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
    room_count = len(offsets) - 1
    unvisited = np.ones(room_count, np.bool_)
    opened = np.empty(room_count - 1, np.int32)
    count = 0

    # The list is active[head:tail], with the newest room at the end.
    active = np.empty(room_count, np.int32)
    head, tail = 0, 1
    first_room = int(rng.random() * room_count)
    active[head] = first_room
    unvisited[first_room] = False
    while count < len(opened):
        if rng.random() < chance_of_newest:
            selected = tail - 1
        elif oldest:
            selected = head
        else:
            selected = head + int(rng.random() * (tail - head))

        slot = random_slot_among(offsets, targets, active[selected], unvisited, rng.random())
        if slot != NO_SLOT:
            opened[count] = walls[slot]
            count += 1
            unvisited[targets[slot]] = False
            active[tail] = targets[slot]
            tail += 1
        elif selected == tail - 1:
            tail -= 1
        else:
            # Fill the gap from the head of the list, so that the newest rooms keep their order.
            active[selected] = active[head]
            head += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(growing_tree, perfect=True)
