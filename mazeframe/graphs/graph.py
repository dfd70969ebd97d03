"""A weighted graph over any hashable values."""

import math
from collections.abc import Hashable, Iterable, Sized
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, TypeVar

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import NegativeWeightError, NoPathError, OptionError, UnknownVertexError
from mazeframe.graphs.adjacency import adjacency
from mazeframe.graphs.dijkstra import dijkstra
from mazeframe.graphs.kruskal import kruskal

V = TypeVar("V", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Edge(Generic[V]):
    """An undirected edge, with whatever `data` it was given."""

    a: V
    b: V
    weight: float
    data: Any = None


@dataclass(frozen=True)
class Tree(Generic[V]):
    """A list of edges with no cycle among them."""

    edges: list[Edge[V]]

    @property
    def weight(self) -> float:
        """The sum of the edges' weights."""
        return sum(edge.weight for edge in self.edges)


@dataclass(frozen=True)
class Path(Tree[V]):
    """Edges in the order walked, and the vertices from the source to the target."""

    vertices: list[V]


class Graph(Generic[V]):
    """An undirected, weighted graph. Self-loops and parallel edges are allowed.

    Each of `edges` is two vertices and then, unless it is 1, a weight.

    >>> graph = Graph([("a", "b", 2), ("b", "c"), ("a", "c", 5)])
    >>> graph.neighbors("a")
    ['b', 'c']
    >>> graph.shortest_path("a", "c").vertices
    ['a', 'b', 'c']
    >>> graph.minimum_spanning_tree().weight
    3
    """

    def __init__(self, edges: Iterable[tuple[V, V] | tuple[V, V, float]] = ()) -> None:
        self._indices: dict[V, int] = {}
        self._edges: list[Edge[V]] = []
        self._neighbors: dict[V, list[V]] = {}
        for edge in edges:
            if isinstance(edge, str) or not isinstance(edge, Sized) or len(edge) not in (2, 3):
                raise OptionError(f"an edge is (a, b) or (a, b, weight), not {edge!r:.40}")
            self.add_edge(*edge)

    def __repr__(self) -> str:
        return f"<Graph: {self.vertex_count} vertices, {self.edge_count} edges>"

    def __contains__(self, vertex: object) -> bool:
        return vertex in self._indices

    @property
    def vertices(self) -> list[V]:
        """The vertices, in the order added."""
        return list(self._indices)

    @property
    def edges(self) -> list[Edge[V]]:
        """The edges, in the order added."""
        return list(self._edges)

    @property
    def vertex_count(self) -> int:
        """How many vertices there are."""
        return len(self._indices)

    @property
    def edge_count(self) -> int:
        """How many edges there are."""
        return len(self._edges)

    def add_vertex(self, vertex: V) -> None:
        """Add a vertex, unless it is there already."""
        self._indices.setdefault(vertex, len(self._indices))

    def add_edge(self, a: V, b: V, weight: float = 1, data: Any = None) -> Edge[V]:
        """Add an edge, and either vertex if it is new. Raises `NegativeWeightError`."""
        if not 0 <= weight < math.inf:
            raise NegativeWeightError(f"a weight must be finite and not negative, not {weight!r}")
        self.add_vertex(a)
        self.add_vertex(b)
        self._edges.append(Edge(a, b, weight, data))
        self._neighbors.setdefault(a, []).append(b)
        self._neighbors.setdefault(b, []).append(a)
        return self._edges[-1]

    def neighbors(self, vertex: V) -> list[V]:
        """Each vertex that shares an edge with this one, once. Raises `UnknownVertexError`."""
        self._require(vertex)
        return list(dict.fromkeys(self._neighbors.get(vertex, [])))

    def minimum_spanning_tree(self) -> Tree[V]:
        """The minimum spanning tree, by Kruskal's algorithm. If disconnected, it is a forest."""
        endpoints, weights = self._as_arrays()
        return Tree([self._edges[edge] for edge in kruskal(self.vertex_count, endpoints, weights)])

    def shortest_path(self, source: V, target: V) -> Path[V]:
        """The lightest path, by Dijkstra's algorithm.

        Raises `UnknownVertexError` or `NoPathError`.
        """
        self._require(source, target)
        endpoints, weights = self._as_arrays()
        graph = adjacency(self.vertex_count, endpoints)
        path = dijkstra(graph, weights, self._indices[source], self._indices[target]).path
        if path is None:
            raise NoPathError(f"there is no path from {source!r} to {target!r}")

        def lightest_edge(a: int, b: int) -> Edge[V]:
            parallel = (self._edges[edge] for edge, other in graph.around(a) if other == b)
            return min(parallel, key=lambda edge: edge.weight)

        indices = [int(index) for index in path]
        edges = [lightest_edge(a, b) for a, b in pairwise(indices)]
        vertices = self.vertices
        return Path(edges, [vertices[index] for index in indices])

    def _require(self, *vertices: V) -> None:
        for vertex in vertices:
            if vertex not in self:
                raise UnknownVertexError(f"{vertex!r} is not a vertex of the graph")

    def _as_arrays(self) -> tuple[Ints, Floats]:
        """Each edge's endpoints, as the indices of two vertices, and its weight."""
        endpoints = [(self._indices[edge.a], self._indices[edge.b]) for edge in self._edges]
        weights = [edge.weight for edge in self._edges]
        return np.array(endpoints, np.int32).reshape(-1, 2), np.array(weights, np.float64)
