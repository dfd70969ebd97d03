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
def slot_among(offsets: Ints, targets: Ints, room: int, allowed: Bools, rng: Generator) -> int:
    """The slot of a random neighbour for which `allowed` is true, or -1 if there is none."""
    count = 0
    for slot in range(offsets[room], offsets[room + 1]):
        if allowed[targets[slot]]:
            count += 1
    skips = int(rng.random() * count) if count > 1 else 0
    for slot in range(offsets[room], offsets[room + 1]):
        if allowed[targets[slot]]:
            if skips == 0:
                return slot
            skips -= 1
    return -1
