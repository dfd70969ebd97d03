"""Adjacency lists, stored in three flat arrays: the compressed sparse row (CSR) layout."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Ints, frozen
from mazeframe.errors import UnknownVertexError
from mazeframe.graphs.edges import checked_edges
from mazeframe.kernels import kernel


class Adjacency(NamedTuple):
    """Each vertex's neighbours. A slot is an index into `targets` and `edges`.

    Vertex v owns the slots `range(offsets[v], offsets[v + 1])`. Slot s leads along the edge
    `edges[s]` to the neighbour `targets[s]`.

    >>> line = adjacency(3, [(0, 1), (1, 2)])
    >>> line.offsets.tolist(), line.targets.tolist(), line.edges.tolist()
    ([0, 1, 3, 4], [1, 0, 2, 1], [0, 0, 1, 1])
    """

    offsets: Ints
    targets: Ints
    edges: Ints

    @property
    def size(self) -> int:
        """The number of offsets and slots. A kernel reads this to decide whether to compile."""
        return len(self.offsets) + len(self.targets)

    @property
    def degrees(self) -> Ints:
        """How many edges meet at each vertex."""
        return np.diff(self.offsets)

    def unsigned(self) -> "Adjacency":
        """The same arrays as `uint32`. A compiled loop is faster if no index can be negative."""
        return Adjacency(*(array.view(np.uint32) for array in self))

    def require(self, *vertices: int) -> None:
        """Raise `UnknownVertexError` if any of these numbers is not a vertex."""
        last = len(self.offsets) - 2
        for vertex in vertices:
            if not 0 <= vertex <= last:
                raise UnknownVertexError(f"{vertex} is not among the ids 0 to {last}")

    def around(self, vertex: int) -> list[tuple[int, int]]:
        """The (edge, neighbour) pairs of a vertex."""
        self.require(vertex)
        slots = slice(self.offsets[vertex], self.offsets[vertex + 1])
        return list(zip(self.edges[slots].tolist(), self.targets[slots].tolist(), strict=True))


def adjacency(vertex_count: int, ends: ArrayLike, edges: ArrayLike | None = None) -> Adjacency:
    """Build the adjacency lists in linear time. `edges` selects some edges; the default is all."""
    endpoints = checked_edges(vertex_count, ends).view(np.uint32)
    selected = None if edges is None else np.asarray(edges, np.uint32)
    slot_count = 2 * len(endpoints if selected is None else selected)
    lengths = vertex_count + 1, slot_count, slot_count
    graph = Adjacency(*(np.zeros(length, np.int32) for length in lengths))
    _counting_sort(endpoints, selected, *graph.unsigned())
    return Adjacency(*map(frozen, graph))


@kernel
def _counting_sort(
    endpoints: Ints, selected: Ints | None, offsets: Ints, targets: Ints, edges: Ints
) -> None:
    """Sort the edges by vertex, into the last three arrays. Each appears once for each endpoint."""
    edge_count = len(edges) // 2

    # Count the edges at each vertex.
    for i in range(edge_count):
        edge = i if selected is None else selected[i]
        offsets[endpoints[edge, 0]] += 1
        offsets[endpoints[edge, 1]] += 1

    # A running total turns each count into the end of that vertex's slots.
    slot_count = 0
    for vertex in range(len(offsets)):
        slot_count += offsets[vertex]
        offsets[vertex] = slot_count

    # Fill each vertex's slots from last to first, which moves its offset back to their start.
    for i in range(edge_count - 1, -1, -1):
        edge = i if selected is None else selected[i]
        a, b = endpoints[edge, 0], endpoints[edge, 1]
        for vertex, neighbor in ((a, b), (b, a)):
            offsets[vertex] -= 1
            slot = offsets[vertex]
            targets[slot] = neighbor
            edges[slot] = edge
