"""Graph structures and algorithms, at two levels.

`Graph` and `DisjointSets` hold any hashable values. They are built on the functions, as the mazes
are. The functions number vertices and edges from 0, and take the edges as an array called `ends`:
`ends[edge]` is that edge's two endpoints.
"""

from mazeframe.graphs.adjacency import Adjacency, adjacency
from mazeframe.graphs.bfs import (
    NO_TARGET,
    breadth_first,
    breadth_first_tree,
    depths,
    flood,
    steps_from,
)
from mazeframe.graphs.boruvka import boruvka
from mazeframe.graphs.dijkstra import dijkstra
from mazeframe.graphs.disjoint_sets import DisjointSets, components, find, link, union
from mazeframe.graphs.graph import Edge, Graph, Path, Tree
from mazeframe.graphs.kruskal import kruskal, lightest_first
from mazeframe.graphs.search import Search

__all__ = [
    "NO_TARGET",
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
    "breadth_first_tree",
    "components",
    "depths",
    "dijkstra",
    "find",
    "flood",
    "kruskal",
    "lightest_first",
    "link",
    "steps_from",
    "union",
]
