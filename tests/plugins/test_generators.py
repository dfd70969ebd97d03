from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats

import mazeframe as mf
from mazeframe.seeds import random_stream, random_weights
from tests.support import TOPOLOGIES, built_in, every_topology, graph_of

DEAD_END_PERCENT = {
    "backtracker": (9, 11),
    "wilson": (28.5, 30.5),
    "aldous-broder": (28.5, 30.5),
    "kruskal": (29.6, 31.6),
    "prim": (29.6, 31.6),
    "hunt-and-kill": (9, 12),
    "division": (23, 28),
    "binary-tree": (24, 26),
    "sidewinder": (26, 28.5),
    "eller": (27, 29.5),
}
"""A range around each algorithm's published share of dead ends. A misnamed one falls outside."""

sides, seeds = st.integers(1, 9), st.integers(0, 2**40)


def dead_end_percent(maze):
    exits = np.bincount(maze.topology.wall_rooms[maze.opened].ravel())
    return 100 * np.mean(exits == 1)


@pytest.mark.parametrize("generator", [*built_in("generator", "perfect"), "union-find"])
@given(topology=st.sampled_from(TOPOLOGIES), size=st.tuples(sides, sides), seed=seeds)
def test_perfect_mazes_are_trees(generator, topology, size, seed):
    topology = "grid" if generator in built_in("generator", "grid_only") else topology
    assert nx.is_tree(graph_of(mf.generate(generator, topology=topology, size=size, seed=seed)))


@pytest.mark.parametrize("generator", DEAD_END_PERCENT)
def test_dead_ends(generator):
    least, most = DEAD_END_PERCENT[generator]
    assert least <= dead_end_percent(mf.generate(generator, size=(120, 120), seed=1)) <= most


def test_growing_trees_selection_sets_its_texture():
    newest, mixed, random, oldest = (
        dead_end_percent(mf.generate("growing-tree", size=(80, 80), selection=rule, seed=1))
        for rule in ("newest", "mixed", "random", "oldest")
    )
    assert oldest < 9 < newest < 11 < mixed < random


def test_each_generator_has_its_own_maze_for_a_seed():
    generators = built_in("generator")
    assert len({mf.generate(generator, seed=1) for generator in generators}) == len(generators)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("generator", "fair"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)]
)
def test_the_192_trees_of_a_3x3_grid(generator, fair):
    counts = Counter(mf.generate_many(192 * 60, generator, size=(3, 3), seed=1))
    assert len(counts) == 192
    assert (stats.chisquare(list(counts.values())).pvalue > 0.001) == fair


@pytest.mark.parametrize("generator", ["kruskal", "prim"])
def test_it_is_the_minimum_spanning_tree(generator):
    maze, rng = mf.generate(generator, size=(40, 30), seed=4), random_stream(4)
    pairs = maze.topology.wall_rooms
    weights = random_weights(rng.spawn(1)[0] if generator == "prim" else rng, len(pairs)) + 1.0
    matrix = sparse.csr_array((weights, tuple(pairs.T)), shape=(1200, 1200))
    assert weights[maze.opened].sum() == sparse.csgraph.minimum_spanning_tree(matrix).sum()


def test_prim_always_opens_the_lightest_wall_of_the_frontier():
    maze = mf.generate("prim", topology="hex", rooms=60, seed=2)
    pairs = maze.topology.wall_rooms.tolist()
    weights = random_weights(random_stream(2).spawn(1)[0], len(pairs))
    first, *rest = maze.opened.tolist()
    reached = set(pairs[first])
    for wall in rest:
        frontier = [other for other, pair in enumerate(pairs) if len(reached & set(pair)) == 1]
        assert wall == min(frontier, key=lambda other: weights[other])
        reached |= set(pairs[wall])


@pytest.mark.parametrize("generator", ["prim", "backtracker", "growing-tree", "hunt-and-kill"])
def test_these_grow_in_one_piece(generator):
    maze = mf.generate(generator, topology="voronoi", rooms=80, seed=1)
    first, *rest = maze.topology.wall_rooms[maze.opened].tolist()
    reached = set(first)
    for pair in rest:
        assert len(reached & set(pair)) == 1
        reached |= set(pair)


@every_topology
@pytest.mark.parametrize("method", ["S", "SNL"])
def test_union_find_stops_as_soon_as_the_ends_meet(topology, method):
    maze = mf.generate("union-find", topology=topology, method=method, seed=1)
    graph = graph_of(maze)
    assert nx.has_path(graph, maze.start, maze.finish)
    assert nx.is_forest(graph) == (method == "SNL")
    graph.remove_edge(*maze.topology.wall_rooms[maze.opened[-1]].tolist())
    assert not nx.has_path(graph, maze.start, maze.finish)


def test_union_finds_switches_change_no_wall():
    slow = mf.generate("union-find", smart_union=False, path_compression=False, seed=1)
    assert slow == mf.generate("union-find", seed=1)
    assert mf.generate("union-find", method="A").is_open.all()


@pytest.mark.parametrize("keep", [0, 0.3, 1])
def test_random_delete_keeps_its_share(keep):
    maze = mf.generate("random-delete", size=(100, 100), keep=keep, seed=1)
    assert 1 - maze.is_open.mean() == pytest.approx(keep, abs=0.01 * (0 < keep < 1))


@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_braiding_removes_its_share_of_dead_ends(share):
    plain, braided = (mf.generate(size=(40, 40), braid=braid, seed=1) for braid in (0, share))
    assert braided.is_open[plain.opened].all()
    assert dead_end_percent(braided) == pytest.approx(
        (1 - share) * dead_end_percent(plain), abs=0.1
    )


def test_a_long_corridor_needs_no_recursion():
    assert mf.solve(mf.generate("backtracker", size=(1, 5000)), "dfs").moves == 4999


def test_a_grid_algorithm_refuses_another_topology_by_name():
    with pytest.raises(mf.OptionError, match=r"eller.*flat grid.*the voronoi topology"):
        mf.generate("eller", topology="voronoi", rooms=2_000_000)


@pytest.mark.parametrize("generator", ["dungeon", "caves"])
@every_topology
def test_all_that_is_dug_is_connected_and_the_rest_is_rock(generator, topology):
    for seed in range(3):
        maze = mf.generate(generator, topology=topology, rooms=900, seed=seed)
        graph = graph_of(maze)
        rock = list(nx.isolates(graph))
        graph.remove_nodes_from(rock)
        assert maze.rock
        assert 0.1 < len(rock) / maze.topology.room_count < 0.75
        assert nx.is_connected(graph)
        assert {maze.start, maze.finish} <= set(graph)
        assert not nx.is_tree(graph)  # It has open halls.


def test_a_fractal_is_four_copies_of_itself():
    tiles = mf.generate("fractal", size=(16, 16), seed=1).to_array()
    for side in (16, 8, 4):
        first, *others = (
            tiles[y + 1 : y + side, x + 1 : x + side] for y in (0, side) for x in (0, side)
        )
        assert all(np.array_equal(first, other) for other in others)


def test_origin_shift_stirs_a_plain_pattern_into_a_fair_maze():
    plain, stirred = (mf.generate("origin-shift", size=(50, 50), shifts=n, seed=1) for n in (0, 60))
    assert dead_end_percent(plain) < 3
    assert 27.5 < dead_end_percent(stirred) < 31.5


def test_a_path_on_the_rectangle_is_rejoined_within_a_shape(install):
    install(
        "elbow",
        """
        def elbow(grid, rng, ends):
            (row, column), (last_row, last_column) = grid.cells[list(ends)]
            left, right = sorted((column, last_column))
            top, bottom = sorted((row, last_row))
            return [*grid.east_walls[row, left:right], *grid.south_walls[top:bottom, last_column]]

        @hookimpl
        def register_generators(register):
            register(elbow, grid_only=True)
        """,
    )
    for shape in ("ring", "cat", "moon", "star"):
        maze = mf.generate("elbow", shape=shape, seed=1)
        assert nx.has_path(graph_of(maze), maze.start, maze.finish)
        assert len(maze.opened) < maze.topology.room_count / 3
