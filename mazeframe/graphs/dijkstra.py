"""Dijkstra's algorithm: always settle the nearest vertex that is not yet settled."""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import NegativeWeightError, OptionError
from mazeframe.graphs.adjacency import Adjacency
from mazeframe.graphs.heap import drop_least, push
from mazeframe.graphs.search import Search
from mazeframe.kernels import kernel


def dijkstra(
    graph: Adjacency, weights: Floats, source: int, target: int, estimates: Floats | None = None
) -> Search:
    """A path of least weight, in O(E log E) time. The search stops at the target.

    No weight may be negative. `estimates`, a guess at each vertex's distance to the target, turns
    this into A*. Along any edge the guess must fall by no more than that edge's weight.
    """
    graph.require(source, target)
    count, weights = len(graph.offsets) - 1, np.asarray(weights, np.float64)
    if len(graph.edges) and len(weights) <= graph.edges.max():
        raise OptionError(f"there are only {len(weights)} weights, and an edge has none")
    if not weights.min(initial=0) >= 0:
        raise NegativeWeightError(f"a weight must not be negative, as {weights.min()} is")
    if estimates is None:
        estimates = np.broadcast_to(0.0, count)
    came_from, distances = np.full(count, -1, np.int32), np.empty(count)
    visited = _settle(graph, weights, estimates, source, target, came_from, distances)
    return Search.trace(came_from, visited, target)


@kernel
def _settle(
    graph: Adjacency,
    weights: Floats,
    estimates: Floats,
    source: int,
    target: int,
    came_from: Ints,
    distances: Floats,
) -> Ints:
    """Fill in the best way to each vertex, and return the vertices in the order settled."""
    offsets, targets, edges = graph
    settled = np.zeros(len(came_from), np.bool_)
    visited = np.empty(len(came_from), np.int32)
    keys, vertices = np.empty(len(edges) + 1), np.empty(len(edges) + 1, np.int32)
    came_from[source], distances[source] = source, 0.0
    count, size = 0, push(keys, vertices, 0, 0.0, source)
    while size and not settled[target]:
        vertex = vertices[0]
        size = drop_least(keys, vertices, size)
        if settled[vertex]:  # A shorter way to it was found after this one was queued.
            continue
        settled[vertex], visited[count] = True, vertex
        count += 1
        for slot in range(offsets[vertex], offsets[vertex + 1]):
            neighbor, further = targets[slot], distances[vertex] + weights[edges[slot]]
            if not settled[neighbor] and (came_from[neighbor] < 0 or further < distances[neighbor]):
                came_from[neighbor], distances[neighbor] = vertex, further
                size = push(keys, vertices, size, further + estimates[neighbor], neighbor)
    return visited[:count]
