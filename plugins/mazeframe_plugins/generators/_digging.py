"""Joining chambers that lie apart in the rock."""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, kernel
from mazeframe.graphs import adjacency, kruskal, steps_from
from mazeframe.kit import Bools, Ints, random_weights


def joined(topology: Topology, chambers: Ints, ends: tuple[int, int], rng: Generator) -> Ints:
    """The chambers' open walls, and then corridors that join them to each other and to the ends.

    The corridors are those branches of a random spanning tree that lead to something.
    """
    chambers = np.union1d(chambers, topology.required)
    weights = random_weights(rng, topology.wall_count) | np.uint32(1)
    weights[chambers] = 0  # The tree runs through the chambers, so it enters each only once.
    tree = kruskal(topology.room_count, topology.wall_rooms, weights)

    # Root the tree at the start, and list its walls from the deepest upwards.
    depths = steps_from(adjacency(topology.room_count, topology.wall_rooms, tree), ends[0])
    a, b = topology.wall_rooms[tree].T
    children, parents = np.where(depths[a] > depths[b], (a, b), (b, a))
    upwards = np.argsort(-depths[children], kind="stable")

    is_wanted = np.zeros(topology.room_count, np.bool_)
    is_wanted[topology.wall_rooms[chambers]] = True
    is_wanted[list(ends)] = True
    _want_ancestors(is_wanted, children[upwards], parents[upwards])
    corridors = tree[upwards][is_wanted[children[upwards]]]
    return np.concatenate([chambers, corridors[::-1]])


@kernel
def _want_ancestors(is_wanted: Bools, children: Ints, parents: Ints) -> None:
    for i, child in enumerate(children):
        if is_wanted[child]:
            is_wanted[parents[i]] = True
