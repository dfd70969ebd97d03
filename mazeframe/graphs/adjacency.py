"""Who is next to whom, in three flat arrays."""

from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Ints, frozen
from mazeframe.errors import UnknownVertexError
from mazeframe.graphs.edges import as_ends
from mazeframe.kernels import kernel


class Adjacency(NamedTuple):
    """Vertex v owns the slots `offsets[v]` up to `offsets[v + 1]`.

    Slot s leads along the edge `edges[s]` to the vertex `targets[s]`.
    """

    offsets: Ints
    targets: Ints
    edges: Ints

    @property
    def size(self) -> int:
        """How much work this is, which tells a kernel whether to compile."""
        return len(self.offsets) + len(self.targets)

    @property
    def degrees(self) -> Ints:
        """How many edges meet at each vertex."""
        return np.diff(self.offsets)

    def unsigned(self) -> "Adjacency":
        """The same arrays as `uint32`. A compiled loop is faster if no index can be negative."""
        return Adjacency(*(array.view(np.uint32) for array in self))

    def require(self, *vertices: int) -> None:
        """Refuse a number that is no vertex."""
        for vertex in vertices:
            if not 0 <= vertex < len(self.offsets) - 1:
                raise UnknownVertexError(
                    f"{vertex} is not among the ids 0 to {len(self.offsets) - 2}"
                )

    def around(self, vertex: int) -> list[tuple[int, int]]:
        """The (edge, neighbour) pairs of a vertex."""
        self.require(vertex)
        slots = slice(self.offsets[vertex], self.offsets[vertex + 1])
        return list(zip(self.edges[slots].tolist(), self.targets[slots].tolist(), strict=True))


def adjacency(vertex_count: int, ends: Ints, edges: Ints | None = None) -> Adjacency:
    """Index the given edges, or all of them, by vertex, in linear time."""
    chosen = np.arange(len(ends), dtype=np.uint32) if edges is None else edges.astype(np.uint32)
    arrays = _counting_sort(vertex_count, as_ends(vertex_count, ends).view(np.uint32), chosen)
    return Adjacency(*(frozen(array.view(np.int32)) for array in arrays))


@kernel
def _counting_sort(vertex_count: int, ends: Ints, chosen: Ints) -> tuple[Ints, Ints, Ints]:
    offsets = np.zeros(vertex_count + 1, np.uint32)
    for edge in chosen:
        offsets[ends[edge, 0]] += 1
        offsets[ends[edge, 1]] += 1
    total = 0
    for vertex in range(vertex_count + 1):
        total += offsets[vertex]
        offsets[vertex] = total

    # Each offset now marks the end of its vertex's slots. Filling backwards leaves it at the start.
    targets = np.empty(total, np.int32)
    edges = np.empty(total, np.int32)
    for edge in chosen[::-1]:
        a, b = ends[edge, 0], ends[edge, 1]
        slot = offsets[a] - 1
        offsets[a], targets[slot], edges[slot] = slot, b, edge
        slot = offsets[b] - 1
        offsets[b], targets[slot], edges[slot] = slot, a, edge
    return offsets, targets, edges
