import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeframe import (
    Graph,
    NegativeWeightError,
    NoPathError,
    OptionError,
    UnknownVertexError,
    graphs,
)
from mazeframe.kernels import LARGE_ARRAY

edge_lists = st.lists(st.tuples(*[st.integers(0, 11)] * 2, st.integers(0, 6)), max_size=40)


def both(edges):
    ours, theirs = Graph(), nx.MultiGraph()
    for vertex in range(12):
        ours.add_vertex(vertex)
        theirs.add_node(vertex)
    for a, b, weight in edges:
        ours.add_edge(a, b, weight)
        theirs.add_edge(a, b, weight=weight)
    return ours, theirs


def test_the_worked_example():
    graph = Graph()
    for a, b, weight in ["ab2", "ac3", "ae2", "bb1", "bc0", "bd4", "bd5", "cc0", "cd1", "ce3"]:
        graph.add_edge(a, b, int(weight), data=a + b)
    assert (graph.vertex_count, graph.edge_count) == (5, 10)
    assert graph.minimum_spanning_tree().weight == 5
    path = graph.shortest_path("a", "d")
    assert (path.weight, path.vertices) == (3, list("abcd"))
    assert [edge.data for edge in path.edges] == ["ab", "bc", "cd"]
    assert graph.shortest_path("a", "a").vertices == ["a"]


@given(edge_lists)
def test_spanning_forests_weigh_what_networkx_says(edges):
    ours, theirs = both(edges)
    tree, expected = ours.minimum_spanning_tree(), nx.minimum_spanning_tree(theirs)
    assert (tree.weight, len(tree.edges)) == (expected.size("weight"), expected.size())


@given(edge_lists)
def test_paths_cost_what_networkx_says(edges):
    ours, theirs = both(edges)
    costs = nx.single_source_dijkstra_path_length(theirs, 0)
    for target in range(12):
        if target in costs:
            assert ours.shortest_path(0, target).weight == costs[target]
        else:
            with pytest.raises(NoPathError):
                ours.shortest_path(0, target)


@given(edge_lists)
def test_boruvka_gives_kruskals_list_even_with_ties(edges):
    table = np.array(edges, np.int32).reshape(-1, 3)
    arguments = 12, table[:, :2], table[:, 2].astype(np.uint32)
    assert graphs.boruvka(*arguments).tolist() == graphs.kruskal(*arguments).tolist()


@pytest.mark.parametrize("count", [100, LARGE_ARRAY])
def test_weights_sort_as_in_a_stable_sort(count):
    rng = np.random.default_rng(0)
    weights = rng.choice(rng.integers(2**32, size=count // 4, dtype=np.uint32), count)
    weights[:2] = 2**32 - 1, 0
    assert (graphs.lightest_first(weights) == np.argsort(weights, kind="stable")).all()


def test_dijkstra_stops_at_the_target():
    line = graphs.adjacency(5, np.array([[0, 1], [1, 2], [2, 3], [3, 4]]))
    assert list(graphs.dijkstra(line, np.ones(4), 0, 2).visited) == [0, 1, 2]


@pytest.mark.parametrize("weight", [-1, math.nan, math.inf])
def test_a_bad_weight_changes_nothing(weight):
    graph = Graph()
    with pytest.raises(NegativeWeightError):
        graph.add_edge("a", "b", weight)
    assert (graph.vertex_count, graph.minimum_spanning_tree().edges) == (0, [])


def test_an_unknown_vertex():
    with pytest.raises(UnknownVertexError, match="'z'"):
        both([])[0].shortest_path(0, "z")


def test_the_array_functions_take_lists_and_check_them():
    triangle = [(0, 1), (1, 2), (0, 2)]
    assert graphs.kruskal(3, triangle, [3, 1, 2]).tolist() == [1, 2]
    with pytest.raises(OptionError, match="2 weights"):
        graphs.kruskal(3, triangle, [1, 2])
    with pytest.raises(UnknownVertexError):
        graphs.components(2, triangle)
    with pytest.raises(UnknownVertexError):
        graphs.breadth_first(graphs.adjacency(3, triangle), -1, 1)
    with pytest.raises(NegativeWeightError):
        graphs.dijkstra(graphs.adjacency(3, triangle), [1, -1, 1], 0, 1)
