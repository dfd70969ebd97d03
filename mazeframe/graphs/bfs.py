"""Breadth-first search: visit everything one step away, then two steps away, and so on."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.graphs.adjacency import Adjacency
from mazeframe.graphs.search import UNREACHED, Search
from mazeframe.kernels import kernel

NO_TARGET = -1


def breadth_first(graph: Adjacency, source: int, target: int) -> Search:
    """A path of the fewest edges, in linear time. The search stops at the target."""
    graph.require(source, target)
    came_from, visited = flood(graph, np.array([source], np.int32), target)
    return Search.trace(came_from, visited, target)


def breadth_first_tree(graph: Adjacency, root: int) -> tuple[Ints, Ints]:
    """Each vertex's parent in a search from the root, and the vertices in the order visited."""
    return flood(graph, np.array([root], np.int32), NO_TARGET)


def steps_from(graph: Adjacency, source: int) -> Ints:
    """How many edges lie between the source and each vertex, or -1 where there is no path."""
    came_from, visited = breadth_first_tree(graph, source)
    return depths(came_from, visited)


@kernel
def flood(graph: Adjacency, sources: Ints, target: int) -> tuple[Ints, Ints]:
    """Search from all the sources at once, until the target is visited or the queue is empty.

    Returns where each vertex was reached from, and the vertices in the order visited. A source
    counts as reached from itself.
    """
    offsets, targets, _ = graph
    came_from = np.full(len(offsets) - 1, UNREACHED, np.int32)
    came_from[sources] = sources
    # The vertices in queue[:head] have been visited, and those in queue[head:tail] are waiting.
    queue = np.empty(len(came_from), np.int32)
    queue[: len(sources)] = sources
    head, tail = 0, len(sources)
    while head < tail:
        vertex = queue[head]
        head += 1
        if vertex == target:
            break
        for slot in range(offsets[vertex], offsets[vertex + 1]):
            neighbor = targets[slot]
            if came_from[neighbor] == UNREACHED:
                came_from[neighbor] = vertex
                queue[tail] = neighbor
                tail += 1
    return came_from, queue[:head]


@kernel
def depths(came_from: Ints, visited: Ints) -> Ints:
    """Given the result of `flood`, how many steps each vertex is from its source, or -1."""
    steps = np.full(len(came_from), -1, np.int32)
    for vertex in visited:
        # A source came from itself, so it gets -1 + 1 = 0.
        steps[vertex] = steps[came_from[vertex]] + 1
    return steps
