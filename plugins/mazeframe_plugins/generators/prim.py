"""Prim's algorithm: give each wall a random weight, and always open the lightest on the frontier.

This is the true one. Picking a frontier room at random instead gives more, and shorter, dead ends.

Only the weights' order matters, so the frontier is a set of ranks. It is kept as a tree of bits,
in which a node's 32 bits say which of its children have any rank beneath them.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency, lightest_first
from mazeframe.kit import Ints, Register, random_weights

WHICH_BIT = np.zeros(37, np.int64)
WHICH_BIT[2 ** np.arange(32) % 37] = np.arange(32)
"""Each power of two leaves a remainder of its own when divided by 37."""


def prim(topology: Topology, rng: Generator) -> Ints:
    """Kruskal's texture, grown from one room like a crystal: good to watch."""
    # The same weights would give the same tree as Kruskal's, so these come from a side stream.
    by_weight = lightest_first(random_weights(rng.spawn(1)[0], topology.wall_count))
    first = int(rng.random() * topology.room_count)
    return _grow(topology.adjacency.unsigned(), topology.wall_rooms, by_weight, first)


@kernel
def _grow(graph: Adjacency, wall_rooms: Ints, by_weight: Ints, room: int) -> Ints:
    offsets, _, walls = graph
    in_maze = np.zeros(len(offsets) - 1, np.bool_)
    opened = np.empty(len(in_maze) - 1, np.int32)
    rank = np.empty(len(by_weight), np.uint32)
    for place, wall in enumerate(by_weight):
        rank[wall] = place
    leaves = 32
    while leaves < len(rank):
        leaves *= 32
    frontier = np.zeros((leaves + len(rank)) // 32 + 1, np.int64)

    for count in range(len(opened)):
        in_maze[room] = True
        # Each of this room's walls now joins the frontier or, if it was on it, leaves.
        for slot in range(offsets[room], offsets[room + 1]):
            _toggle(frontier, leaves + np.int64(rank[walls[slot]]))
        wall = opened[count] = by_weight[_least(frontier, leaves) - leaves]
        room = wall_rooms[wall, int(in_maze[wall_rooms[wall, 0]])]
    return opened


@kernel
def _toggle(tree: Ints, node: np.int64) -> None:
    """The root is node 1, and the children of node n are 32n onwards."""
    tree[node >> 5] ^= 1 << (node & 31)
    while node >= 2 * 32:
        node >>= 5
        others = tree[node >> 5] & ~(1 << (node & 31))
        tree[node >> 5] = others | int(tree[node] != 0) << (node & 31)


@kernel
def _least(tree: Ints, leaves: int) -> int:
    node = 1
    while node < leaves:
        node = 32 * node + WHICH_BIT[(tree[node] & -tree[node]) % 37]
    return node


@hookimpl
def register_generators(register: Register) -> None:
    register(prim, perfect=True)
