"""Dijkstra's algorithm: always settle the nearest vertex that is not yet settled."""

from heapq import heappop, heappush

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.graphs.adjacency import Adjacency
from mazeframe.graphs.search import Search
from mazeframe.kernels import kernel


def dijkstra(
    graph: Adjacency, weights: Floats, source: int, target: int, estimates: Floats | None = None
) -> Search:
    """A path of least weight, in O(E log E) time. The search stops at the target.

    No weight may be negative. `estimates`, a guess at each vertex's distance to the target, turns
    this into A*. Along any edge the guess must fall by no more than that edge's weight.
    """
    if estimates is None:
        estimates = np.broadcast_to(0.0, len(graph.offsets) - 1)
    return Search.trace(*_settle(graph, weights, estimates, source, target), target)


@kernel
def _settle(
    graph: Adjacency, weights: Floats, estimates: Floats, source: int, target: int
) -> tuple[Ints, Ints]:
    offsets, targets, edges = graph
    came_from = np.full(len(estimates), -1, np.int32)
    visited = np.empty(len(estimates), np.int32)
    count = 0

    # Each entry is an offer to reach a vertex. The first offer taken for a vertex is its best,
    # so later ones are dropped, and no table of distances is needed.
    offers = [(estimates[source], 0.0, np.int32(source), np.int32(source))]
    while offers:
        _, distance, vertex, previous = heappop(offers)
        if came_from[vertex] >= 0:
            continue
        came_from[vertex] = previous
        visited[count] = vertex
        count += 1
        if vertex == target:
            break
        for slot in range(offsets[vertex], offsets[vertex + 1]):
            neighbor = targets[slot]
            if came_from[neighbor] < 0:
                further = distance + weights[edges[slot]]
                heappush(offers, (further + estimates[neighbor], further, neighbor, vertex))
    return came_from, visited[:count]
