"""Boruvka's algorithm: each vertex takes its lightest edge, and what that joins becomes a vertex.

It finds the very tree that Kruskal's does. Kruskal's leaps about in memory, and this reads it in
order, which is quicker once a graph no longer fits in the processor's cache.
"""

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.errors import OptionError
from mazeframe.graphs.edges import as_ends
from mazeframe.graphs.kruskal import lightest_first
from mazeframe.kernels import kernel

NONE = 2**63 - 1


def boruvka(vertex_count: int, ends: Ints, weights: Ints) -> Ints:
    """What `kruskal` returns, in the same order, for weights of type `uint32`."""
    weights = np.asarray(weights)
    if weights.dtype != np.uint32:
        raise OptionError("boruvka needs weights of type uint32; kruskal takes any")
    tree = np.flatnonzero(_choose(vertex_count, as_ends(vertex_count, ends, weights), weights))
    return tree.take(lightest_first(weights.take(tree)))


def _choose(vertex_count: int, ends: Ints, weights: Ints) -> Bools:
    chosen = np.zeros(len(ends), np.bool_)
    edges, left = np.arange(len(ends), dtype=np.uint32), ends.astype(np.uint32)
    while len(edges):
        lightest = np.full(vertex_count, NONE)
        _find_lightest(left, edges, weights, lightest)
        merged = np.empty(vertex_count, np.uint32)
        vertex_count = _merge(left, edges, lightest, merged, chosen)
        count = _drop_inner_edges(left, edges, merged)
        edges, left = edges[:count], left[:count]
    return chosen


@kernel
def _find_lightest(ends: Ints, edges: Ints, weights: Ints, lightest: Ints) -> None:
    """For each vertex, its lightest edge's weight, with that edge's place packed beneath it."""
    for place in range(len(edges)):
        a, b = ends[place, 0], ends[place, 1]
        if a != b:
            packed = np.int64(weights[edges[place]]) << 31 | place
            lightest[a], lightest[b] = min(lightest[a], packed), min(lightest[b], packed)


@kernel
def _merge(ends: Ints, edges: Ints, lightest: Ints, merged: Ints, chosen: Bools) -> int:
    """Choose those edges, number the trees that they make, and return how many there are."""
    parent = np.empty(len(lightest), np.uint32)
    count = 0
    for vertex in range(len(lightest)):
        other = np.uint32(vertex)
        if lightest[vertex] != NONE:
            place = lightest[vertex] & (2**31 - 1)
            chosen[edges[place]] = True
            other = np.uint32(ends[place, 0] ^ ends[place, 1] ^ other)
        # In each tree, one pair of vertices chose each other. The first of the two is the root.
        is_root = (lightest[other] == lightest[vertex]) & (vertex <= other)
        parent[vertex], merged[vertex] = vertex if is_root else other, count
        count += is_root
    for _jump in range(2):  # Most ways to a root are short, and these make them one step.
        for vertex in range(len(parent)):
            parent[vertex] = parent[parent[vertex]]
    for vertex in range(len(parent)):
        while parent[parent[vertex]] != parent[vertex]:
            parent[vertex] = parent[parent[vertex]]
        merged[vertex] = merged[parent[vertex]]
    return count


@kernel
def _drop_inner_edges(ends: Ints, edges: Ints, merged: Ints) -> int:
    """Move the edges between different trees to the front, renumbered, and count them."""
    count = 0
    for place in range(len(edges)):
        a, b = merged[ends[place, 0]], merged[ends[place, 1]]
        ends[count, 0], ends[count, 1], edges[count] = a, b, edges[place]
        count += a != b
    return count
