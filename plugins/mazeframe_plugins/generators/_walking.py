"""Choosing a random neighbour, for the generators that walk from room to room.

A neighbour is known by its slot in the `Adjacency`, which also gives the wall before it.
"""

from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from mazeframe import kernel
from mazeframe.graphs import Adjacency
from mazeframe.kit import Bools, Ints

NO_SLOT = -1

Room: TypeAlias = int | np.uint32
"""A walk is faster with an unsigned room, because its index needs no check for being negative."""


@kernel
def random_slot(offsets: Ints, room: Room, rng: Generator) -> int:
    """The slot of any neighbour, each with the same chance."""
    neighbor_count = offsets[room + 1] - offsets[room]
    slot: int = offsets[room] + int(rng.random() * neighbor_count)
    return slot


@kernel
def random_slot_among(offsets: Ints, targets: Ints, room: Room, allowed: Bools, draw: float) -> int:
    """The slot of a neighbour for which `allowed` is true, or `NO_SLOT` if there is none.

    `draw` is a random number from 0 up to 1, which makes the choice.
    """
    count = count_allowed(offsets, targets, room, allowed)
    return nth_allowed(offsets, targets, room, allowed, int(draw * count)) if count else NO_SLOT


@kernel
def count_allowed(offsets: Ints, targets: Ints, room: Room, allowed: Bools) -> int:
    """For how many of the room's neighbours `allowed` is true."""
    count = 0
    for slot in range(offsets[room], offsets[room + 1]):
        count += allowed[targets[slot]]
    return count


@kernel
def nth_allowed(offsets: Ints, targets: Ints, room: Room, allowed: Bools, n: int) -> int:
    """The slot of the allowed neighbour number `n`, counting from 0."""
    slot = int(offsets[room])
    while True:
        n -= allowed[targets[slot]]
        if n < 0:
            return slot
        slot += 1


@kernel
def walls_at(graph: Adjacency, slots: Ints) -> Ints:
    """The wall of each slot. Reading them all after a walk saves a cache miss at each step."""
    return np.asarray(graph.edges)[slots].view(np.int32)
