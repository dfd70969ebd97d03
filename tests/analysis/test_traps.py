"""Wrong turns, measured with networkx."""

import networkx as nx
import numpy as np
import pytest
from scipy.stats import spearmanr

import mazeframe as mf
from tests.support import TOPOLOGIES, graph_of


def wrong_turns(maze):
    """The route, and each wrong turn's depth."""
    graph = graph_of(maze)
    assert nx.is_tree(graph)
    route = nx.shortest_path(graph, *maze.ends)
    depth = nx.multi_source_dijkstra_path_length(graph, set(route), weight=lambda *_: 1)
    branches = nx.connected_components(graph.subgraph(set(graph) - set(route)))
    return route, np.array([max(depth[room] for room in branch) for branch in branches])


@pytest.mark.sampled(3)
@pytest.mark.parametrize("topology", TOPOLOGIES)
@pytest.mark.parametrize("more", [{}, {"shape": "heart"}, {"generator": "backtracker"}], ids=str)
def test_three_minutes_have_deep_wrong_turns_and_few_short_ones(topology, more):
    maze = mf.generate(minutes=3, topology=topology, seed=2, **more)
    route, depths = wrong_turns(maze)
    assert 100 * (depths >= 20).sum() >= 2 * len(route)
    assert (depths <= 3).mean() <= 0.5
    exits = maze.passages.degrees
    elsewhere = np.delete(exits, route)
    assert (exits[route] > 2).mean() == pytest.approx(
        (elsewhere[elsewhere > 1] > 2).mean(), abs=0.1
    )


@pytest.mark.parametrize("age", [3, 5, 8])
def test_a_child_always_has_a_real_choice(age):
    for maze in mf.generate_many(8, age=age, seed=1):
        assert wrong_turns(maze)[1].max() >= (2 if age == 3 else 3)


def test_the_time_rises_with_the_level():
    levels = np.linspace(1, 10, 15)
    kinds = [{"topology": name} for name in TOPOLOGIES] * 3
    seconds = [
        mf.analyze(mf.generate(difficulty=level, seed=1, **kind)).seconds
        for level, kind in zip(levels, kinds, strict=True)
    ]
    assert spearmanr(levels, seconds).statistic >= 0.95
    assert seconds[-1] >= 120
