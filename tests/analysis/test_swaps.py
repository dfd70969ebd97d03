"""Every swap that a route tree lists keeps the maze perfect, and does what the tree says."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

import mazeframe as mf
from mazeframe.analysis.detours import RouteTree
from mazeframe.analysis.effort import TreeEffort
from mazeframe.analysis.levels import level_of
from mazeframe.analysis.reshaping import reshape
from tests.support import graph_of

LAYOUTS = [{}, {"topology": "hex"}, {"generator": "backtracker"}, {"weave": 1}, {"floors": 2}]


@pytest.fixture(params=LAYOUTS, ids=str)
def maze(request):
    return mf.generate(size=(6, 7), seed=1, **request.param)


def route_of_perfect(maze):
    graph = graph_of(maze)
    assert nx.is_tree(graph)
    assert maze.is_open[maze.topology.required].all()
    return nx.shortest_path(graph, maze.start, maze.finish)


def exact_effort(maze):
    """The model solver's moves as the docs describe them, one side branch at a time."""
    graph, route, where = graph_of(maze), route_of_perfect(maze), maze.topology.positions
    tree = nx.bfs_tree(graph, maze.start)

    def liking(room, neighbor):
        step, to_goal = where[neighbor] - where[room], where[maze.finish] - where[room]
        return (2 + step @ to_goal / max(np.linalg.norm(step) * np.linalg.norm(to_goal), 1e-9)) ** 2

    effort = len(route) - 1
    for room, correct in nx.utils.pairwise(route):
        for wrong in set(tree[room]) - {correct}:
            entered = sum(len(nx.dfs_tree(tree, it)) > 3 for it in nx.dfs_tree(tree, wrong))
            chance = liking(room, wrong) / (liking(room, wrong) + liking(room, correct))
            effort += 2 * entered * chance
    return effort


def test_a_detour_adds_the_moves_that_it_says(maze):
    tree, rng = RouteTree.of(maze), np.random.default_rng(0)
    for detour, gain in enumerate(tree.detours.gains):
        route = route_of_perfect(tree.rerouted(detour, rng).to_maze())
        assert len(route) - 1 == tree.moves + gain
    assert (tree.detour_gains(np.ones(len(tree.parents))) + 1 == tree.detours.gains).all()


def test_a_transfer_keeps_the_route(maze):
    tree, route = RouteTree.of(maze), route_of_perfect(maze)
    walls, rooms, _ = tree.transfers
    tops = tree.random_tops(np.random.default_rng(0))
    assert (tops != rooms).any()
    for wall, room, top in zip(walls, rooms, tops, strict=True):
        if tree.can_close[top]:
            assert route_of_perfect(tree.swapped(wall, room, top).to_maze()) == route


def test_the_effort_from_either_end(maze):
    backwards = replace(maze, start=maze.finish, finish=maze.start)
    efforts = TreeEffort(RouteTree.of(maze)).efforts.ravel()
    assert efforts == pytest.approx([exact_effort(maze), exact_effort(backwards)])


@pytest.mark.parametrize("effort", [1, 1e9])
def test_reshaping_to_an_extreme_keeps_the_maze_perfect(maze, effort):
    reshaped = reshape(maze, effort, np.random.default_rng(0))
    assert (exact_effort(reshaped) > exact_effort(maze)) == (effort > 1)


@pytest.mark.parametrize("size", [(1, 2), (1, 9), (2, 2)])
def test_reshaping_a_maze_with_few_swaps_or_none(size):
    route_of_perfect(reshape(mf.generate(size=size, seed=1), 100, np.random.default_rng(0)))


@pytest.mark.parametrize("level", [3, 7.5])
def test_the_range_of_a_20x20_grid(level):
    maze = mf.generate(size=(20, 20), difficulty=level, seed=1)
    assert level_of(exact_effort(maze)) == pytest.approx(level, abs=0.25)
