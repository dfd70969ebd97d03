"""A wound route has the wanted length, fills the maze, and does not stand out."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from scipy.spatial import KDTree

import mazeframe as mf
from mazeframe.kit import wind_route
from tests.support import graph_of


def wound(share, **options):
    maze = mf.generate(rooms=1600, seed=1, **options)
    moves = round(share * maze.topology.room_count)
    return wind_route(maze, moves, np.random.default_rng(0)), moves


def route_of(maze):
    return nx.shortest_path(graph_of(maze), maze.start, maze.finish)


@pytest.mark.parametrize("share", [0.2, 0.3, 0.45])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"generator": "backtracker"},
        {"generator": "prim", "topology": "hex"},
        {"topology": "polar"},
        {"topology": "voronoi", "shape": "heart"},
    ],
    ids=str,
)
def test_the_route_fills_the_maze_and_passes_real_choices(options, share):
    maze, moves = wound(share, **options)
    graph, route, centers = graph_of(maze), route_of(maze), maze.topology.centers
    assert nx.is_tree(graph)
    assert len(route) - 1 == pytest.approx(moves, abs=1)

    distances, _ = KDTree(centers[route]).query(centers)
    assert np.mean(distances <= 3) >= 0.7
    graph.remove_nodes_from(route)
    real_branches = sum(len(branch) >= 5 for branch in nx.connected_components(graph))
    assert 100 * real_branches / moves >= 5

    backwards = replace(maze, start=maze.finish, finish=maze.start)
    assert 0.6 < mf.analyze(maze).effort / mf.analyze(backwards).effort < 1 / 0.6


def test_it_shortens_too():
    maze, _ = wound(0.45)
    for moves in (500, 250, 120):
        shorter = wind_route(maze, moves, np.random.default_rng(0))
        assert nx.is_tree(graph_of(shorter))
        assert len(route_of(shorter)) - 1 == moves


def test_the_route_turns_as_often_as_the_generators_own():
    def turns_per_move(mazes):
        analyses = list(map(mf.analyze, mazes))
        return sum(a.turns for a in analyses) / sum(a.solution_length for a in analyses)

    plain = list(mf.generate_many(8, rooms=1600, seed=1))
    winding = [wind_route(maze, 480, np.random.default_rng(0)) for maze in plain]
    assert turns_per_move(winding) == pytest.approx(turns_per_move(plain), abs=0.06)


def test_an_impossible_length_gives_the_nearest():
    maze = mf.generate(size=(3, 3), seed=1)
    lengths = [mf.solve(wind_route(maze, n, np.random.default_rng(0))).moves for n in (0, 99)]
    assert lengths == [4, 8]


@pytest.mark.parametrize("topology", ["grid", "hex"])
def test_a_large_maze_that_takes_many_detours_at_once_stays_perfect(topology):
    maze = mf.generate(topology=topology, rooms=12_000, seed=1)
    for moves in (3600, 800):
        maze = wind_route(maze, moves, np.random.default_rng(0))
        assert nx.is_tree(graph_of(maze))
        assert len(route_of(maze)) - 1 == pytest.approx(moves, abs=1)
