import math
import random
import re
from dataclasses import replace
from statistics import fmean

import networkx as nx
import pytest
from scipy import stats

import mazeframe as mf
from tests.support import every_topology, graph_of, loaded


def simulated_moves(maze, runs=30):
    """A solver who walks the maze, written from the docs and with other habits than the model's."""
    graph, where, dice = graph_of(maze), maze.topology.centers.tolist(), random.Random(1)

    def seen_to_end(here, there):
        rooms, edge = {here, there}, [there]
        while edge and len(rooms) <= 4:
            fresh = set(graph[edge.pop()]) - rooms
            rooms, edge = rooms | fresh, edge + list(fresh)
        return len(rooms) <= 4 and maze.finish not in rooms

    moves = 0
    for _ in range(runs):
        trail, seen = [maze.start], {maze.start}
        while trail[-1] != maze.finish:
            here, goal = trail[-1], where[maze.finish]
            ways = [it for it in graph[here] if it not in seen and not seen_to_end(here, it)]
            nearer = [math.dist(where[it], goal) < math.dist(where[here], goal) for it in ways]
            trail = (
                [*trail, *dice.choices(ways, [1 + 2 * it for it in nearer])] if ways else trail[:-1]
            )
            seen.add(trail[-1])
            moves += 1
    return moves / runs


def test_a_small_maze_with_a_loop_and_a_sealed_room():
    figures = mf.analyze(
        loaded("#########\n#S    | #\n# + +-+-#\n#   |   #\n#-+ + +-#\n#      F#\n#########")
    )
    assert (figures.rooms, figures.solution_length, figures.turns) == (12, 5, 2)
    assert (figures.decisions, figures.dead_ends) == (5, 4)
    assert (figures.loops, figures.unreachable_rooms, figures.level) == (1, 1, 1)


@every_topology
def test_against_networkx(topology):
    maze = mf.generate("random-delete", topology=topology, keep=0.25, seed=3)
    figures, graph = mf.analyze(maze), graph_of(maze)
    assert figures.loops == len(nx.cycle_basis(graph))
    assert figures.dead_ends == sum(degree == 1 for _, degree in graph.degree)
    steps = nx.single_source_shortest_path_length(graph, maze.start)
    assert figures.unreachable_rooms == len(graph) - len(steps)
    assert figures.solution_length == steps.get(maze.finish)


@pytest.mark.parametrize(("moves", "level"), [(15, 1), (43, 3), (125, 5), (5000, 10)])
def test_a_corridors_effort_is_its_length(moves, level):
    figures = mf.analyze(mf.generate(size=(1, moves + 1)))
    assert (figures.effort, figures.level) == (moves, pytest.approx(level, abs=0.03))


def test_no_path_has_no_level():
    figures = mf.analyze(mf.generate("none"))
    assert (figures.solution_length, figures.level, figures.unreachable_rooms) == (None, None, 399)


@every_topology
@pytest.mark.parametrize("level", range(1, 11))
def test_a_level_is_met_by_a_perfect_maze(topology, level):
    maze = mf.generate(topology=topology, difficulty=level, seed=level)
    assert mf.analyze(maze).level == pytest.approx(level, abs=0.25)
    assert nx.is_tree(graph_of(maze))


@pytest.mark.parametrize(
    "options", [{"size": "20x20"}, {"shape": "heart"}, {"braid": 0.3}], ids=str
)
@pytest.mark.parametrize(("name", "level"), [("medium", 5), ("hard", 7)])
def test_a_level_with_other_options_and_again_from_the_seed(options, name, level):
    maze = mf.generate(difficulty=name, seed=1, **options)
    assert mf.analyze(maze).level == pytest.approx(level, abs=0.25)
    assert maze == mf.generate(difficulty=level, seed=1, **options)


def test_the_level_in_a_refusal_can_be_reached():
    with pytest.raises(mf.OptionError, match="out of reach") as refusal:
        mf.generate(size="12x12", difficulty=10, seed=1)
    level = float(re.search(r"use `difficulty=(\S+)`", str(refusal.value))[1])
    assert level >= 5.5
    maze = mf.generate(size="12x12", difficulty=level, seed=1)
    assert mf.analyze(maze).level == pytest.approx(level, abs=0.25)


@pytest.mark.parametrize(
    "orders",
    [
        [{"difficulty": level} for level in range(1, 10)] * 2,
        [{"difficulty": 3.5 + step / 4, "size": "18x18"} for step in range(14)],
        [{"difficulty": level, "braid": 0.2, "topology": "hex"} for level in range(1, 9)],
    ],
    ids=["any size", "one size", "loops"],
)
def test_the_score_ranks_mazes_as_a_simulated_solver_does(orders):
    mazes = [mf.generate(seed=seed, **order) for seed, order in enumerate(orders)]
    levels, moves = [mf.analyze(maze).level for maze in mazes], [*map(simulated_moves, mazes)]
    assert stats.spearmanr(levels, moves).statistic >= 0.9


def test_a_hard_maze_has_false_trails_from_both_ends_and_no_tell_tale_texture():
    beside, elsewhere = [], []
    for maze in mf.generate_many(8, difficulty="hard", seed=1):
        figures, graph = mf.analyze(maze), graph_of(maze)
        assert figures.effort > 2 * figures.solution_length
        assert mf.analyze(replace(maze, start=maze.finish, finish=maze.start)).level > 6.4
        route = mf.solve(maze).rooms
        near = {room for step in route for _, room in maze.topology.neighbors(step)} | set(route)
        for room, exits in graph.degree:
            (beside if room in near else elsewhere).append(exits)
    assert fmean(beside) == pytest.approx(fmean(elsewhere), abs=0.12)
