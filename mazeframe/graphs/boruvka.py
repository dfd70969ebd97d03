"""Boruvka's algorithm for the minimum spanning tree.

In each round, every vertex chooses its lightest edge. The chosen edges form trees, and each tree is
contracted into one vertex for the next round. The rounds end when no edges are left.

The result is the same tree as Kruskal's. But this algorithm reads memory mostly in order, so it is
faster on a graph that does not fit in the processor's cache. To save memory, each large array is
deleted as soon as it has been used.
"""

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.errors import OptionError
from mazeframe.graphs.edges import checked_edges
from mazeframe.graphs.sorting import ID_RANGE, sort_by_weight
from mazeframe.kernels import kernel

NO_EDGE = 2**63 - 1
"""Above every key. A key is `weight * ID_RANGE + index`, so the index breaks a tie."""


def boruvka(vertex_count: int, ends: Ints, weights: Ints) -> Ints:
    """What `kruskal` returns, in the same order, for whole weights that fit `uint32`."""
    weights = np.asarray(weights)
    if weights.dtype != np.uint32:
        if weights.dtype.kind not in "iu" or (weights != weights.astype(np.uint32)).any():
            raise OptionError("boruvka needs weights that fit uint32; kruskal takes any type")
        weights = weights.astype(np.uint32)
    in_tree = _run_rounds(vertex_count, checked_edges(vertex_count, ends, weights), weights)
    return sort_by_weight(np.flatnonzero(in_tree), weights)


def _run_rounds(vertex_count: int, endpoints: Ints, weights: Ints) -> Bools:
    """For each edge, whether some round chooses it."""
    in_tree = np.zeros(len(endpoints), np.bool_)
    # These two shrink in each round. At index i they hold a remaining edge and its endpoints.
    edges = np.arange(len(endpoints), dtype=np.uint32)
    endpoints = endpoints.view(np.uint32)
    contracted = np.empty_like(endpoints)  # The caller's endpoints must not be overwritten.
    while len(edges):
        tree_of, vertex_count = _grow_trees(vertex_count, edges, endpoints, weights, in_tree)
        remaining = _contract(edges, endpoints, tree_of, contracted)
        edges, endpoints = edges[:remaining], contracted[:remaining]
        del tree_of
    return in_tree


def _grow_trees(
    vertex_count: int, edges: Ints, endpoints: Ints, weights: Ints, in_tree: Bools
) -> tuple[Ints, int]:
    """Choose each vertex's lightest edge. Return each vertex's tree, and the count of trees."""
    lightest = np.full(vertex_count, NO_EDGE)
    _find_lightest(edges, endpoints, weights, lightest)
    parent = np.arange(vertex_count, dtype=np.uint32)  # A root is its own parent.
    _choose_edges(edges, endpoints, lightest, in_tree, parent)
    del lightest
    return _number_trees(parent)


@kernel
def _find_lightest(edges: Ints, endpoints: Ints, weights: Ints, lightest: Ints) -> None:
    """Set `lightest[vertex]` to the key of the vertex's lightest edge."""
    for i in range(len(edges)):
        a, b = endpoints[i, 0], endpoints[i, 1]
        if a != b:
            key = np.int64(weights[edges[i]]) * ID_RANGE + i
            lightest[a] = min(lightest[a], key)
            lightest[b] = min(lightest[b], key)


@kernel
def _choose_edges(
    edges: Ints, endpoints: Ints, lightest: Ints, in_tree: Bools, parent: Ints
) -> None:
    """Mark each vertex's lightest edge as in the tree, and make its far end the vertex's parent."""
    for vertex in range(len(lightest)):
        if lightest[vertex] == NO_EDGE:
            continue
        i = lightest[vertex] & (ID_RANGE - 1)
        in_tree[edges[i]] = True
        a, b = endpoints[i, 0], endpoints[i, 1]
        neighbor = b if a == vertex else a
        # In each tree, exactly two vertices chose the same edge. The lower of them is the root.
        is_root = (lightest[neighbor] == lightest[vertex]) & (vertex < neighbor)
        parent[vertex] = vertex if is_root else neighbor


@kernel
def _number_trees(parent: Ints) -> tuple[Ints, int]:
    """Number the trees from 0. Return the number of each vertex's tree, and the count of trees."""
    tree_of = np.empty(len(parent), np.uint32)
    tree_count = 0
    for vertex in range(len(parent)):
        tree_of[vertex] = tree_count  # This is right for a root. The others are corrected below.
        tree_count += parent[vertex] == vertex

    # Pointer jumping: replace each parent with the grandparent, until it is the root. Two jumps
    # are enough for most vertices, and making them without a test avoids mispredicted branches.
    for _jump in range(2):
        for vertex in range(len(parent)):
            parent[vertex] = parent[parent[vertex]]
    for vertex in range(len(parent)):
        while parent[parent[vertex]] != parent[vertex]:
            parent[vertex] = parent[parent[vertex]]
        tree_of[vertex] = tree_of[parent[vertex]]
    return tree_of, tree_count


@kernel
def _contract(edges: Ints, endpoints: Ints, tree_of: Ints, contracted: Ints) -> int:
    """Make each tree a vertex. Move the edges between trees to the front, and count them."""
    count = 0
    for i in range(len(edges)):
        a, b = tree_of[endpoints[i, 0]], tree_of[endpoints[i, 1]]
        edges[count] = edges[i]
        contracted[count, 0], contracted[count, 1] = a, b
        count += a != b  # An edge inside one tree is not counted, so the next one overwrites it.
    return count
