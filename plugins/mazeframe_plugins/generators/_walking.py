"""The random steps that the walking generators share."""

from numpy.random import Generator

from mazeframe import kernel
from mazeframe.kit import Bools, Ints


@kernel
def any_slot(offsets: Ints, room: int, rng: Generator) -> int:
    """The adjacency slot of a random neighbour."""
    slot: int = offsets[room] + int(rng.random() * (offsets[room + 1] - offsets[room]))
    return slot


@kernel
def slot_among(offsets: Ints, targets: Ints, room: int, allowed: Bools, chance: float) -> int:
    """The slot of a neighbour for which `allowed` is true, or -1. `chance`, below 1, picks it."""
    first, end = offsets[room], offsets[room + 1]
    count = 0
    for slot in range(first, end):
        count += allowed[targets[slot]]
    if count == 0:
        return -1
    chosen: int = first
    wanted, count = int(chance * count), 0
    for slot in range(first, end):  # Counting, unlike stopping early, leaves no branch to guess.
        count += allowed[targets[slot]]
        chosen += count <= wanted
    return chosen
