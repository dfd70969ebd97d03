"""Dijkstra's algorithm: always settle the nearest vertex that is not yet settled."""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import NegativeWeightError, OptionError
from mazeframe.graphs.adjacency import Adjacency
from mazeframe.graphs.heap import push, remove_min
from mazeframe.graphs.search import UNREACHED, Search
from mazeframe.kernels import kernel


def dijkstra(
    graph: Adjacency, weights: Floats, source: int, target: int, estimates: Floats | None = None
) -> Search:
    """A path of least weight, in O(E log E) time. The search stops at the target.

    No weight may be negative. `estimates` turns this into A*: it is a guess at each vertex's
    distance to the target. The guess must be consistent: along any edge it may fall by no more
    than that edge's weight.
    """
    graph.require(source, target)
    weights = np.asarray(weights, np.float64)
    if len(graph.edges) and len(weights) <= graph.edges.max():
        raise OptionError(f"each edge needs a weight, but there are only {len(weights)} weights")
    lightest = weights.min(initial=0)
    if not lightest >= 0:  # This is true of NaN too.
        raise NegativeWeightError(f"a weight must be zero or more, not {lightest}")
    if estimates is None:
        estimates = np.zeros(len(graph.offsets) - 1)  # Zeros that are only read take no memory.
    came_from, visited = _search(graph, weights, np.asarray(estimates, np.float64), source, target)
    return Search.trace(came_from, visited, target)


@kernel
def _search(
    graph: Adjacency, weights: Floats, estimates: Floats, source: int, target: int
) -> tuple[Ints, Ints]:
    """Where each vertex was reached from, and the vertices in the order settled."""
    offsets, targets, edges = graph
    vertex_count = len(offsets) - 1
    came_from = np.full(vertex_count, UNREACHED, np.int32)
    distances = np.empty(vertex_count)
    settled = np.zeros(vertex_count, np.bool_)
    visited = np.empty(vertex_count, np.int32)
    visited_count = 0
    heap_keys = np.empty(len(edges) + 1)
    heap_vertices = np.empty(len(edges) + 1, np.int32)

    came_from[source] = source
    distances[source] = 0.0
    heap_size = push(heap_keys, heap_vertices, 0, 0.0, source)
    while heap_size > 0 and not settled[target]:
        vertex = heap_vertices[0]
        heap_size = remove_min(heap_keys, heap_vertices, heap_size)
        if settled[vertex]:  # This entry is stale: a shorter path was found after it was pushed.
            continue
        settled[vertex] = True
        visited[visited_count] = vertex
        visited_count += 1

        for slot in range(offsets[vertex], offsets[vertex + 1]):
            neighbor = targets[slot]
            if settled[neighbor]:
                continue
            distance = distances[vertex] + weights[edges[slot]]
            if came_from[neighbor] == UNREACHED or distance < distances[neighbor]:
                came_from[neighbor] = vertex
                distances[neighbor] = distance
                priority = distance + estimates[neighbor]
                heap_size = push(heap_keys, heap_vertices, heap_size, priority, neighbor)
    return came_from, visited[:visited_count]
