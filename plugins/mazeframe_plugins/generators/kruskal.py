"""Kruskal's maze.

Think of each room as a vertex, and each wall as an edge with a random weight. Go through the walls
from lightest to heaviest, and open each one whose two rooms are not yet connected. The open walls
form the minimum spanning tree, which reaches every room and has no loop.

The loop is in `mazeframe/graphs/kruskal.py`. It uses the union-find in `disjoint_sets.py` to tell
whether two rooms are connected.
"""

from numpy.random import Generator

from mazeframe import Topology, graphs, hookimpl
from mazeframe.kit import Ints, Register, wall_weights

BORUVKA_ROOMS = 200_000
"""With this many rooms or more, Boruvka's algorithm finds the same tree faster."""


def kruskal(topology: Topology, rng: Generator) -> Ints:
    """Many short dead ends and no bias in any direction: the all-rounder."""
    weights = wall_weights(topology, rng)
    spanning_tree = graphs.kruskal if topology.room_count < BORUVKA_ROOMS else graphs.boruvka
    return spanning_tree(topology.room_count, topology.wall_rooms, weights)


@hookimpl
def register_generators(register: Register) -> None:
    register(kruskal, perfect=True, weighted=True, default=True)
