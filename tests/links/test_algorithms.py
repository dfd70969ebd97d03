"""Generators, solvers and measures on mazes that have links."""

import warnings

import networkx as nx
import numpy as np
import pytest

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from mazeframe.kit import check_links
from tests.links.layouts import LAYOUTS, every_layout, graph_of
from tests.support import built_in

GRID_ONLY = built_in("generator", "grid_only")
PERFECT = [name for name in built_in("generator", "perfect") if name not in GRID_ONLY]


def loops(graph):
    return len(nx.cycle_basis(graph))


@every_layout
def test_perfect_generators_stay_perfect_and_open_what_is_required(layout):
    for generator in PERFECT:
        maze = mf.generate(generator, seed=1, **layout)
        check_links(maze.topology)
        assert nx.is_tree(graph_of(maze))
        assert len(maze.opened) == maze.topology.room_count - 1
        assert maze.is_open[maze.topology.required].all()


@pytest.mark.parametrize("seed", range(5))
def test_a_generator_with_loops_keeps_as_many(seed):
    carved = []

    def holes(topology, rng):
        carved.extend(np.flatnonzero(rng.random(topology.wall_count) < 0.6).tolist())
        return carved

    maze = mf.generate(holes, seed=seed, **LAYOUTS["everything"])
    before = nx.Graph(maze.topology.wall_rooms[carved].tolist())
    after = graph_of(maze)
    assert maze.is_open[maze.topology.required].all()
    assert loops(after) == loops(before) > 0
    assert all(nx.has_path(after, a, b) for a, b in before.edges)


def test_a_strangers_required_walls_are_opened():
    def avenue(extent, rng):
        grid = mf.Grid(6, 6)
        return grid.changed(required=grid.east_walls[2, :-1])

    for seed in range(5):
        maze = mf.generate("backtracker", topology=avenue, seed=seed)
        assert nx.is_tree(graph_of(maze))
        assert nx.is_path(graph_of(maze), list(range(12, 18)))


@every_layout
def test_solvers_agree_with_networkx(layout):
    for seed, braid in enumerate((0, 1, 1)):
        maze = mf.generate(seed=seed, braid=braid, **layout)
        graph, ends = graph_of(maze), (maze.start, maze.finish)
        for solver in built_in("solver"):
            if braid and solver in built_in("solver", "may_give_up"):
                continue
            route = mf.solve(maze, solver)
            assert nx.is_path(graph, route.rooms)
            if solver in built_in("solver", "shortest"):
                assert route.length == pytest.approx(nx.dijkstra_path_length(graph, *ends))
        analysis = mf.analyze(maze)
        assert analysis.solution_length == nx.shortest_path_length(graph, *ends)
        assert analysis.loops == loops(graph)


@pytest.mark.parametrize("dimensions", [0, 1, 2, 5])
def test_astar_is_shortest_whatever_the_positions(dimensions):
    rng = np.random.default_rng(dimensions)
    torus = mf.generate(size=(9, 9), wrap="torus", seed=0).topology
    positions = 100 * rng.random((81, dimensions)) if dimensions else None
    for finish in range(1, 81, 4):
        maze = mf.Maze(torus.changed(positions=positions), range(torus.wall_count), 0, finish)
        assert mf.solve(maze, "astar").length == nx.dijkstra_path_length(graph_of(maze), 0, finish)
        assert mf.analyze(maze).effort > 0


def test_crossing_a_seam_is_no_turn():
    ring = mf.generate(size=(1, 6), wrap="cylinder", seed=0).topology
    maze = mf.Maze(ring, range(6), start=1, finish=5)
    assert (mf.analyze(maze).solution_length, mf.analyze(maze).turns) == (2, 0)


def test_the_wall_follower_sees_a_seam_where_its_door_is():
    cylinder = mf.generate(size=(3, 3), wrap="cylinder", seed=0).topology
    doors = [{2, 5}, {5, 3}, {5, 4}, {5, 8}, {8, 7}]
    opened = [wall for wall, rooms in enumerate(cylinder.wall_rooms) if set(rooms) in doors]
    # Going south into room 5, the left hand is on the east side, where the seam to room 3 is.
    route = mf.solve(mf.Maze(cylinder, opened, 2, 7), "wall-follower")
    assert route.visited.tolist() == [2, 5, 3, 5, 8, 7]


@pytest.mark.parametrize("name", ["weave", "floors", "torus", "cube", "everything"])
def test_difficulty_keeps_the_required_walls(name):
    layout = {key: value for key, value in LAYOUTS[name].items() if key not in ("size", "rooms")}
    maze = mf.generate(difficulty=5, seed=2, **layout)
    assert mf.analyze(maze).level == pytest.approx(5, abs=0.25)
    assert nx.is_tree(graph_of(maze))
    assert maze.is_open[maze.topology.required].all()
    assert maze.topology.room_count < 1.5 * mf.generate(difficulty=5, seed=2).topology.room_count


@every_layout
def test_the_farthest_room_is_no_bridge_and_has_no_stairs(layout):
    for seed in range(5):
        maze = mf.generate(finish="farthest", seed=seed, **layout)
        steps = nx.shortest_path_length(graph_of(maze), maze.start)
        assert steps[maze.finish] == max(steps.values())
        stairs = maze.topology.links.of_kind("stairs").walls
        assert maze.finish not in maze.topology.wall_rooms[stairs]


@pytest.mark.slow
def test_compiled_kernels_give_the_same_results():
    pytest.importorskip("numba")

    def results(mode):
        with kernel_mode(mode):
            maze = mf.generate(seed=3, **LAYOUTS["everything"])
            return maze, mf.solve(maze, "wall-follower").visited.tolist(), mf.analyze(maze)

    assert results("plain") == results("compiled")


@pytest.mark.parametrize("generator", GRID_ONLY)
@pytest.mark.parametrize("name", ["weave", "floors", "mobius", "cube"])
def test_grid_only_generators_are_refused_by_name(generator, name):
    with pytest.raises(mf.OptionError, match=f"the {generator} generator needs a flat grid"):
        mf.generate(generator, **LAYOUTS[name])


def test_a_sheet_passes_over_a_grid_only_generator():
    mf.sheet("out.pdf", count=2, generator="eller,prim", size="6x6", floors=2, save_mazes="mazes")
    assert {mf.load(f"mazes/00{n}.json").recipe["generator"] for n in (1, 2)} == {"prim"}


def test_compare_chooses_generators_that_can_weave(cli):
    outcome = cli("compare --weave 1 --size 6x6 --count 1")
    assert outcome.code == 0
    assert "wilson" in outcome.out
    assert "eller" not in outcome.out


@every_layout
def test_a_series_and_its_recipes_agree(layout):
    with warnings.catch_warnings(action="error"):
        mazes = list(mf.generate_many(3, seed=5, **layout))
    assert [mf.generate(**maze.recipe) for maze in mazes] == mazes
    assert len(set(mazes)) == 3
