"""Breadth-first search: visit everything one step away, then two steps away, and so on."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.graphs.adjacency import Adjacency
from mazeframe.graphs.search import Search
from mazeframe.kernels import kernel


def breadth_first(graph: Adjacency, source: int, target: int) -> Search:
    """A path of the fewest edges, in linear time. The search stops at the target."""
    graph.require(source, target)
    return Search.trace(*flood(graph, np.array([source], np.int32), target), target)


def steps_from(graph: Adjacency, source: int) -> Ints:
    """How many edges lie between the source and each vertex, or -1 where no path does."""
    return depths(*flood(graph, np.array([source], np.int32), -1))


@kernel
def flood(graph: Adjacency, sources: Ints, target: int) -> tuple[Ints, Ints]:
    """Where each vertex was reached from, and the order of visits. A target of -1 is never met."""
    offsets, targets, _ = graph
    came_from = np.full(len(offsets) - 1, -1, np.int32)
    queue = np.empty(len(came_from), np.int32)
    came_from[sources] = sources
    queue[: len(sources)] = sources
    head, tail = 0, len(sources)
    while head < tail:
        vertex = queue[head]
        head += 1
        if vertex == target:
            break
        for slot in range(offsets[vertex], offsets[vertex + 1]):
            neighbor = targets[slot]
            if came_from[neighbor] < 0:
                came_from[neighbor] = vertex
                queue[tail] = neighbor
                tail += 1
    return came_from, queue[:head]


@kernel
def depths(came_from: Ints, visited: Ints) -> Ints:
    """How far each vertex of a flood is from its source."""
    steps = np.full(len(came_from), -1, np.int32)
    for vertex in visited:
        steps[vertex] = steps[came_from[vertex]] + 1
    return steps
