from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeframe as mf
from tests.support import TOPOLOGIES, built_in, every_topology, graph_of

every_solver = pytest.mark.parametrize("solver", built_in("solver"))
mazes = st.builds(
    mf.generate,
    st.just("random-delete"),
    keep=st.sampled_from([0, 0.2, 0.35, 0.5]),
    topology=st.sampled_from(TOPOLOGIES),
    rooms=st.integers(1, 120),
    finish=st.sampled_from(["center", "bottom-right", "top"]),
    seed=st.integers(0, 10**6),
)


@every_solver
@given(maze=mazes)
def test_routes_against_networkx(solver, maze):
    graph, ends = graph_of(maze), (maze.start, maze.finish)
    try:
        route = mf.solve(maze, solver)
    except mf.NoPathError:
        assert solver == "wall-follower" or not nx.has_path(graph, *ends)
        return
    assert nx.is_simple_path(graph, route.rooms)
    assert (route.rooms[0], route.rooms[-1]) == ends
    assert route.length == pytest.approx(nx.path_weight(graph, route.rooms, "weight"))
    if solver in ("dijkstra", "astar"):
        assert route.length == pytest.approx(nx.shortest_path_length(graph, *ends, "weight"))
    if solver in ("bfs", "bidirectional", "dead-end-filling"):
        assert route.moves == nx.shortest_path_length(graph, *ends)


@every_solver
@every_topology
def test_all_find_a_perfect_mazes_one_route(solver, topology):
    maze = mf.generate(topology=topology, seed=1)
    assert mf.solve(maze, solver).rooms == nx.shortest_path(graph_of(maze), maze.start, maze.finish)


@every_solver
def test_the_start_is_the_finish(solver):
    assert mf.solve(mf.generate(size=(1, 1)), solver) == mf.Route([0], 0)


@every_solver
def test_no_path_is_said_plainly(solver):
    with pytest.raises(mf.NoPathError, match="there is no path"):
        mf.solve(mf.generate("random-delete", keep=1), solver)


def test_the_wall_follower_goes_round_the_edge_and_says_when_that_fails():
    hall = {"keep": 0, "size": (5, 5)}
    route = mf.solve(mf.generate("random-delete", **hall), "wall-follower")
    assert route.rooms == [0, 1, 2, 3, 4, 9, 14, 19, 24]
    with pytest.raises(mf.NoPathError, match="though there is a path"):
        mf.solve(mf.generate("random-delete", finish="center", **hall), "wall-follower")


def test_astar_visits_fewer_rooms():
    hall = mf.generate("random-delete", keep=0, topology="hex", finish="center")
    assert 2 * len(mf.solve(hall, "astar").visited) < len(mf.solve(hall, "dijkstra").visited)


def test_dead_end_filling_fills_all_but_the_route():
    route = mf.solve(mf.generate(seed=1), "dead-end-filling")
    assert sorted([*route.visited, *route.rooms]) == list(range(400))


@given(maze=mazes)
def test_tremaux_walks_and_passes_no_door_more_than_twice(maze):
    try:
        walk = mf.solve(maze, "tremaux").visited.tolist()
    except mf.NoPathError as failure:
        walk = failure.visited
        assert set(walk) == nx.node_connected_component(graph_of(maze), maze.start)
    assert nx.is_path(graph_of(maze), walk)
    assert max(Counter(map(frozenset, pairwise(walk))).values(), default=0) <= 2


def test_bidirectional_and_greedy_visit_fewer_rooms_in_the_open():
    hall = mf.generate("random-delete", keep=0, size=(41, 41), start=(20, 12), finish=(20, 28))
    bfs, both_ways, greedy = (mf.solve(hall, name) for name in ("bfs", "bidirectional", "greedy"))
    assert len(both_ways.visited) < 0.65 * len(bfs.visited)
    assert greedy.visited.tolist() == greedy.rooms


def test_greedy_can_be_fooled():
    braided = [mf.generate(braid=1, seed=seed) for seed in range(5)]
    assert any(mf.solve(maze, "greedy").moves > mf.solve(maze, "bfs").moves for maze in braided)
