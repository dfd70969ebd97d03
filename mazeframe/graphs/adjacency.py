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
    chosen = np.arange(len(endpoints), dtype=np.uint32) if edges is None else np.asarray(edges)
    arrays = _counting_sort(vertex_count, endpoints, chosen.astype(np.uint32, copy=False))
    return Adjacency(*(frozen(array.view(np.int32)) for array in arrays))


@kernel
def _counting_sort(vertex_count: int, endpoints: Ints, selected: Ints) -> tuple[Ints, Ints, Ints]:
    """Sort the edges by vertex. Each edge appears twice: once for each endpoint."""
    # Count the edges at each vertex.
    offsets = np.zeros(vertex_count + 1, np.uint32)
    for edge in selected:
        offsets[endpoints[edge, 0]] += 1
        offsets[endpoints[edge, 1]] += 1

    # A running total turns each count into the end of that vertex's slots.
    slot_count = 0
    for vertex in range(vertex_count + 1):
        slot_count += offsets[vertex]
        offsets[vertex] = slot_count

    # Fill each vertex's slots from last to first, which moves its offset back to their start.
    targets = np.empty(slot_count, np.int32)
    edges = np.empty(slot_count, np.int32)
    for edge in selected[::-1]:
        a, b = endpoints[edge, 0], endpoints[edge, 1]
        for vertex, neighbor in ((a, b), (b, a)):
            slot = offsets[vertex] - 1
            offsets[vertex] = slot
            targets[slot] = neighbor
            edges[slot] = edge
    return offsets, targets, edges
