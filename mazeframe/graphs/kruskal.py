"""Kruskal's algorithm: take the edges lightest first, and keep each that makes no cycle."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe.arrays import Ints
from mazeframe.graphs.disjoint_sets import union
from mazeframe.graphs.edges import checked_edges
from mazeframe.graphs.sorting import sort_by_weight
from mazeframe.kernels import kernel


def kruskal(vertex_count: int, ends: Ints, weights: NDArray[Any]) -> Ints:
    """The edges of a minimum spanning forest, lightest first, in O(E log E) time."""
    endpoints = checked_edges(vertex_count, ends, weights)
    edges = lightest_first(weights)
    # Sorting the endpoints too lets the loop read memory in order, which is faster.
    return _spanning_forest(vertex_count, edges, endpoints.take(edges, axis=0))


@kernel
def _spanning_forest(vertex_count: int, edges: Ints, endpoints: Ints) -> Ints:
    """Keep each edge that joins two different trees. `endpoints[i]` belongs to `edges[i]`."""
    forest = np.full(vertex_count, -1, np.int32)  # For union-find. -1 marks a set of one vertex.
    tree = np.empty(vertex_count, np.int64)
    count = 0
    for i, edge in enumerate(edges):
        a, b = endpoints[i, 0], endpoints[i, 1]
        if union(forest, a, b):  # It merges their sets, and is false if they were already one.
            tree[count] = edge
            count += 1
    return tree[:count]


def lightest_first(weights: NDArray[Any]) -> Ints:
    """The indices that sort the weights. Of two equal weights, the earlier comes first."""
    weights = np.asarray(weights)
    if weights.dtype != np.uint32:
        return np.argsort(weights, kind="stable")
    return sort_by_weight(np.arange(len(weights)), weights)
