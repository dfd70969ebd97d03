"""Prim's algorithm: give each wall a random weight, and always open the lightest on the frontier.

This is the true one. Picking a frontier room at random instead gives more, and shorter, dead ends.

Only the weights' order matters, so the frontier is a set of ranks. It is kept as a tree of bits,
in which a node's 32 bits say which of its children have any rank beneath them.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl, kernel
from mazeframe.graphs import lightest_first
from mazeframe.kit import Ints, Register, random_weights

DE_BRUIJN = 0x077CB531
WHICH_BIT = np.argsort(DE_BRUIJN << np.arange(32) >> 27 & 31)
"""Multiplied by that number, each power of two leaves five bits of its own at the top."""


def prim(topology: Topology, rng: Generator) -> Ints:
    """Kruskal's texture, grown from one room like a crystal: good to watch."""
    # The same weights would give the same tree as Kruskal's, so these come from a side stream.
    by_weight = lightest_first(random_weights(rng.spawn(1)[0], topology.wall_count))
    rank = np.empty(topology.wall_count, np.uint32)
    rank[by_weight] = np.arange(topology.wall_count, dtype=np.uint32)
    offsets, _, walls = topology.adjacency.unsigned()
    pairs = topology.wall_rooms.take(by_weight, axis=0).view(np.uint32)
    first = int(rng.random() * topology.room_count)
    return by_weight.take(_grow(offsets, rank.take(walls), pairs, first))


@kernel
def _grow(offsets: Ints, ranks: Ints, pairs: Ints, room: int) -> Ints:
    """Walls go by their ranks here: `ranks` has each slot's, and `pairs` each one's two rooms."""
    in_maze = np.zeros(len(offsets) - 1, np.bool_)
    opened = np.empty(len(in_maze) - 1, np.int64)
    leaves = 32
    while leaves < len(pairs):
        leaves *= 32
    frontier = np.zeros((leaves + len(pairs)) // 32 + 1, np.int64)

    for count in range(len(opened)):
        in_maze[room] = True
        # Each of this room's walls now joins the frontier or, if it was on it, leaves.
        for slot in range(offsets[room], offsets[room + 1]):
            _toggle(frontier, leaves + np.int64(ranks[slot]))
        wall = opened[count] = _least(frontier, leaves) - leaves
        a, b = pairs[wall, 0], pairs[wall, 1]
        room = b if in_maze[a] else a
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
        node = 32 * node + WHICH_BIT[(tree[node] & -tree[node]) * DE_BRUIJN >> 27 & 31]
    return node


@hookimpl
def register_generators(register: Register) -> None:
    register(prim, perfect=True)
