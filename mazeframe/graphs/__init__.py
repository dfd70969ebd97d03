"""Graph structures and algorithms, at two levels.

`Graph` and `DisjointSets` hold any hashable values. Beneath them, and beneath every maze, the
functions work on vertices and edges that are numbered from 0, with `ends[edge]` a pair of vertices.
"""

from mazeframe.graphs.adjacency import Adjacency, adjacency
from mazeframe.graphs.bfs import breadth_first
from mazeframe.graphs.boruvka import boruvka
from mazeframe.graphs.dijkstra import dijkstra
from mazeframe.graphs.disjoint_sets import DisjointSets, components, find, link
from mazeframe.graphs.graph import Edge, Graph, Path, Tree
from mazeframe.graphs.kruskal import kruskal, lightest_first
from mazeframe.graphs.search import Search

__all__ = [
    "Adjacency",
    "DisjointSets",
    "Edge",
    "Graph",
    "Path",
    "Search",
    "Tree",
    "adjacency",
    "boruvka",
    "breadth_first",
    "components",
    "dijkstra",
    "find",
    "kruskal",
    "lightest_first",
    "link",
]
