import math
from dataclasses import astuple, replace
from itertools import pairwise
from statistics import fmean, median

import networkx as nx
import pytest

import mazeframe as mf
from mazeframe.analysis import seconds as model
from mazeframe.model.links import Links
from tests import people
from tests.support import every_topology, graph_of, loaded

needs_people = pytest.mark.skipif(not people.FOLDER.is_dir(), reason="the times are not here")


def seconds(maze):
    return mf.analyze(maze).seconds


def by_the_manual(maze):
    """The formula of docs/difficulty.md, worked in angles."""
    graph = graph_of(maze)
    route = nx.shortest_path(graph, maze.start, maze.finish)
    points = maze.topology.centers[route].tolist()
    bearings = [math.atan2(y2 - y1, x2 - x1) for (x1, y1), (x2, y2) in pairwise(points)]
    turns = sum(1 - math.cos(after - before) for before, after in pairwise(bearings))
    decisions = (graph.degree[route[0]] > 1) + sum(graph.degree[room] > 2 for room in route[1:-1])
    return 3.3 + 0.057 * len(bearings) + 0.27 * turns + 0.29 * decisions


@every_topology
@pytest.mark.parametrize("generator", ["kruskal", "backtracker"])
def test_the_manual_gives_the_formula(topology, generator):
    maze = mf.generate(generator, topology=topology, seed=4)
    assert seconds(maze) == pytest.approx(by_the_manual(maze), abs=0.051)


def test_with_a_loop_the_shortest_route_counts():
    maze = loaded("#######\n#S   F#\n# +-+ #\n#     #\n#######")
    assert seconds(maze) == round(3.3 + 2 * 0.057 + 0.29, 1)


def test_no_path_has_no_time():
    assert seconds(mf.generate("none")) is None


def test_an_analysis_can_be_made_without_seconds():
    figures = mf.analyze(mf.generate(seed=1))
    assert mf.Analysis(*astuple(figures)[:9]) == replace(figures, seconds=None)


@pytest.mark.parametrize(
    ("kind", "ports", "extra"),
    [
        ("under", [(1.5, 0), (2.5, 0)], 0.5),
        ("stairs", [(1, 0), (3, 0)], 2),
        ("seam", [(1, -0.5), (3, 0.5)], 1.5 + 2 * 0.27),
    ],
)
@pytest.mark.parametrize("ends", [(0, 3), (3, 0)])
def test_a_link_costs_its_guess_and_the_turns_at_its_ports(kind, ports, extra, ends):
    centers = [(0, 0), (1, 0), (3, 0), (4, 0)]
    row = mf.Topology(centers, [(0, 1), (1, 2), (2, 3)], None, links=Links([1], kind, [ports]))
    maze = mf.Maze(row, [0, 1, 2], *ends)
    assert seconds(maze) == round(3.3 + 3 * 0.057 + extra, 1)


@every_topology
def test_each_move_adds_a_bounded_time(topology):
    maze = mf.generate("backtracker", topology=topology, rooms=2000, seed=1)
    path = mf.graphs.breadth_first(maze.passages, maze.start, maze.finish).path
    times = [model.seconds_along(maze, path[:end]) for end in range(1, len(path) + 1)]
    assert all(0.05 < later - earlier < 0.9 for earlier, later in pairwise(times))


@every_topology
def test_the_first_guess_at_a_routes_length_is_near(topology):
    figures = map(mf.analyze, mf.generate_many(4, topology=topology, minutes=1.5, seed=1))
    ratios = [model.moves_for(maze.seconds) / maze.solution_length for maze in figures]
    assert fmean(ratios) == pytest.approx(1, abs=0.2)


@needs_people
def test_the_constants_are_the_fitted_ones():
    fitted = people.fit(people.keyboard_trials(), people.gaze_trials()[0])
    assert [float(f"{cost:.2g}") for cost in fitted] == [
        model.SECONDS_TO_BEGIN,
        model.SECONDS_PER_MOVE,
        model.SECONDS_PER_TURN,
        model.SECONDS_PER_DECISION,
    ]


@needs_people
def test_the_estimate_predicts_mazes_that_were_left_out_of_the_fit():
    keyboard, (gaze, held_out) = people.keyboard_trials(), people.gaze_trials()
    assert people.rank_correlation(people.column(held_out, "seconds"), held_out) >= 0.83
    real_median = median(trial.time for trial in keyboard)
    for estimates in (people.leave_one_out(keyboard, gaze), people.column(keyboard, "seconds")):
        assert people.rank_correlation(estimates, keyboard) >= 0.75
        assert median(estimates) == pytest.approx(real_median, rel=0.3)
