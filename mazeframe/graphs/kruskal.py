"""Kruskal's algorithm: take the edges lightest first, and keep each that closes no loop."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe.arrays import Ints
from mazeframe.graphs.disjoint_sets import find, link
from mazeframe.graphs.edges import as_ends
from mazeframe.kernels import kernel


def kruskal(vertex_count: int, ends: Ints, weights: NDArray[Any]) -> Ints:
    """The edges of a minimum spanning forest, lightest first, in O(E log E) time."""
    ends, order = as_ends(vertex_count, ends, weights), lightest_first(weights)
    forest = np.full(vertex_count, -1, np.int32)
    # Gathering the ends beforehand lets the loop read them in memory order.
    return order[: _keep_those_that_join(forest, order, ends.take(order, axis=0))]


def lightest_first(weights: NDArray[Any]) -> Ints:
    """The indices of the weights in rising order. Of two equals, the earlier comes first."""
    weights = np.asarray(weights)
    if weights.dtype != np.uint32:
        return np.argsort(weights, kind="stable")
    # With its index packed beneath each weight, a plain sort does this ten times as fast.
    packed = weights.astype(np.uint64)
    packed <<= np.uint64(32)
    packed |= np.arange(len(weights), dtype=np.uint32)
    packed.sort()
    packed &= np.uint64(2**32 - 1)
    return packed.view(np.int64)


@kernel
def _keep_those_that_join(forest: Ints, edges: Ints, ends: Ints) -> int:
    """Move each edge that joins two trees to the front of `edges`, and count them."""
    count = 0
    for turn in range(len(edges)):
        a = find(forest, ends[turn, 0], True)
        b = find(forest, ends[turn, 1], True)
        if a != b:
            link(forest, a, b, True, False)
            edges[count] = edges[turn]
            count += 1
    return count
