"""Opening the walls that a topology requires, in a maze whose generator knew nothing of them."""

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.graphs import union
from mazeframe.kernels import kernel
from mazeframe.model.topology import Topology


def with_required(topology: Topology, opened: Ints, *, has_no_loops: bool) -> Ints:
    """The required walls, and then the opened ones, less one on each loop that this would add.

    So a perfect maze stays perfect, and any other keeps as many loops as its generator made.
    """
    required = topology.required
    if not len(required):
        return opened
    is_required = np.zeros(topology.wall_count, np.bool_)
    is_required[required] = True
    others = opened[~is_required[opened]]

    # A wall that closes a loop once the required ones are open goes, unless it closed one before.
    is_kept = ~_closes_loop(topology, required, others)
    if not has_no_loops:
        is_kept |= _closes_loop(topology, opened[is_required[opened]], others)
    return np.concatenate([required, others[is_kept]])


def _closes_loop(topology: Topology, first: Ints, walls: Ints) -> Bools:
    """Kruskal's algorithm, with the `first` walls at weight zero: which of `walls` it rejects."""
    rooms = topology.wall_rooms.take(np.concatenate([first, walls]), axis=0)
    return _are_already_joined(topology.room_count, rooms)[len(first) :]


@kernel
def _are_already_joined(room_count: int, pairs: Ints) -> Bools:
    """For each pair of rooms, whether the pairs before it connect the two."""
    forest = np.full(room_count, -1, np.int32)
    joined = np.empty(len(pairs), np.bool_)
    for pair in range(len(pairs)):
        joined[pair] = not union(forest, pairs[pair, 0], pairs[pair, 1])
    return joined
