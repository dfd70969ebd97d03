"""Choosing a random neighbour, for the generators that walk from room to room.

Both functions return a slot of the `Adjacency`, which gives the neighbour and the wall before it.
"""

from numpy.random import Generator

from mazeframe import kernel
from mazeframe.kit import Bools, Ints

NO_SLOT = -1


@kernel
def random_slot(offsets: Ints, room: int, rng: Generator) -> int:
    """The slot of any neighbour, each with the same chance."""
    neighbor_count = offsets[room + 1] - offsets[room]
    slot: int = offsets[room] + int(rng.random() * neighbor_count)
    return slot


@kernel
def random_slot_among(offsets: Ints, targets: Ints, room: int, allowed: Bools, draw: float) -> int:
    """The slot of a neighbour for which `allowed` is true, or `NO_SLOT` if there is none.

    `draw` is a random number from 0 up to 1, which makes the choice.
    """
    first, end = offsets[room], offsets[room + 1]
    allowed_count = 0
    for slot in range(first, end):
        allowed_count += allowed[targets[slot]]
    if allowed_count == 0:
        return NO_SLOT

    # Move past `to_skip` allowed neighbours, and stay on the next allowed one.
    # The loop is branch-free, to avoid mispredictions.
    to_skip = int(draw * allowed_count)
    chosen: int = first
    seen = 0
    for slot in range(first, end):
        seen += allowed[targets[slot]]
        chosen += seen <= to_skip
    return chosen
