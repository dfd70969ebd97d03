"""Kruskal's maze.

Think of each room as a vertex and each wall as an edge with a random weight. Going through the
walls from the lightest up, open each one whose rooms are not yet connected. What is opened is the
minimum spanning tree: it reaches every room and has no loop. `mazeframe/graphs/kruskal.py` holds
that loop, and `disjoint_sets.py` beside it answers "connected yet?" in nearly constant time.
"""

from numpy.random import Generator

from mazeframe import Topology, graphs, hookimpl
from mazeframe.kit import Ints, Register, random_weights

HUGE = 200_000
"""From so many rooms on, Boruvka's algorithm is the quicker way to the very same maze."""


def kruskal(topology: Topology, rng: Generator) -> Ints:
    """Many short dead ends and no bias in any direction: the all-rounder."""
    weights = random_weights(rng, topology.wall_count)
    spanning_tree = graphs.kruskal if topology.room_count < HUGE else graphs.boruvka
    return spanning_tree(topology.room_count, topology.wall_rooms, weights)


@hookimpl
def register_generators(register: Register) -> None:
    register(kruskal, perfect=True)
