import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest

import mazeframe as mf
from mazeframe.pipeline.compatibility import conflict_in
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry import discovery
from tests.printing.reading_back import pages
from tests.rules.oracle import Puzzle
from tests.support import built_in, graph_of, loaded, solved

RULES = ["one-way", "keys:2", "collect:BEE", "colors", "no-left-turn", "jumps", "ice", "which-way"]
LAYOUTS = [
    *({"topology": name} for name in built_in("topology")),
    {"shape": "heart", "rooms": 50},
    {"shape": "cat", "age": 8},
    {"weave": 1, "rooms": 36},
    {"wrap": "torus"},
    {"floors": 2, "rooms": 16},
]


def usable(**options):
    return not conflict_in(MazeSpec.of(options))


def judged(maze):
    """The solution, once the oracle has found it to be the only one."""
    document = json.loads(solved(maze, "json"))
    puzzle = Puzzle(document)
    assert puzzle.shortest_solutions() == [document["solution"]]
    for entrance in set(maze.entrances) - {maze.start}:
        assert not puzzle.shortest_solutions(entrance)
    if not maze.entrances:
        assert document["solution"] not in nx.all_shortest_paths(graph_of(maze), *maze.ends)
    return document["solution"]


@pytest.mark.sampled(12)
@pytest.mark.parametrize(
    ("rule", "layout"),
    [(rule, it) for rule in [*RULES, "times:7"] for it in LAYOUTS if usable(rule=rule, **it)],
    ids=str,
)
def test_a_puzzle_has_one_shortest_solution(rule, layout):
    maze = mf.generate(rule=rule, seed=1, **{"difficulty": 3} | layout)
    solution = judged(maze)
    again = loaded(solved(maze, "json"))
    assert (again, again.instruction, again.solution.rooms) == (maze, maze.instruction, solution)
    assert b'id="route"' in solved(maze, "svg")


@pytest.mark.sampled(3)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("rule", "fewest"),
    [("one-way", 30), ("no-left-turn", 30), ("keys:3", 30), ("jumps", 24), ("ice", 16)],
)
def test_seven_by_seven_is_a_long_puzzle(rule, fewest, seed):
    assert len(judged(mf.generate(rule=rule, size="7x7", seed=seed))) > fewest


def test_an_age_or_a_level_makes_it_easier():
    goals = {"age": 4}, {"difficulty": 5}, {"difficulty": 10}
    lengths = [len(judged(mf.generate(rule="ice", size="6x6", seed=1, **it))) for it in goals]
    assert lengths == sorted(set(lengths))


def test_every_solver_searches_the_states():
    maze = mf.generate(rule="no-left-turn", size="5x5", seed=1)
    routes = [mf.solve(maze, solver) for solver in built_in("solver")]
    assert all(route.rooms == judged(maze) for route in routes)
    assert len({tuple(route.visited) for route in routes}) > 4
    figures = mf.analyze(maze)
    assert (figures.solution_length, figures.seconds) == (routes[0].moves, None)
    assert figures.states > 25
    assert figures.decisions > 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rule": "ice", "topology": "voronoi"}, "ice rule needs whole rooms in straight rows"),
        ({"rule": "jumps", "topology": "triangle"}, "straight rows"),
        ({"rule": "no-left-turn", "floors": 2}, "has stairs"),
        ({"rule": "ice", "transform": "sparsify"}, "arranges the walls itself"),
        ({"rule": "ice", "minutes": 2}, "has a rule instead"),
        ({"rule": "ice:3"}, "takes no value"),
        ({"rule": "keys:9"}, "from 1 to 5"),
        ({"rule": "ice,jumps"}, "one rule"),
        ({"rule": "ice", "labels": "count:2"}, "not both"),
        ({"rule": "one-way", "size": "1x9"}, "no space"),
    ],
)
def test_what_has_no_meaning_is_refused_by_name(options, message):
    with pytest.raises(mf.OptionError, match=message):
        mf.generate(seed=1, **options)


def test_a_strangers_rule_works_and_its_puzzle_opens_without_it(cli, install, monkeypatch):
    cli("plugins new zigzag --kind rule")
    install("zigzag", Path("mazeframe-zigzag/mazeframe_zigzag.py").read_text())
    maze = mf.generate(rule="zigzag", size="5x5", seed=1)
    route, stored = mf.solve(maze), solved(maze, "json")
    labels = [maze.labels[room] for room in route.rooms]
    assert all(a != b for a, b in pairwise(labels))

    monkeypatch.setenv(discovery.BUILTINS_ONLY, "1")
    again = loaded(stored)
    assert (again, again.instruction, mf.solve(again)) == (maze, maze.instruction, route)
    assert solved(again, "json") == stored
    assert solved(again, "svg") == solved(maze, "svg")


def test_a_solution_that_breaks_its_rule_is_refused():
    maze = mf.generate(rule="one-way", size="4x4", seed=1)
    document = json.loads(solved(maze, "json"))
    assert document["version"] == 3
    document["solution"] = nx.shortest_path(graph_of(maze), *maze.ends)
    with pytest.raises(mf.FileError, match="does not obey"):
        loaded(json.dumps(document))


def test_the_entrances_do_not_give_the_answer_away():
    maze = mf.generate(rule="which-way:4", seed=1)
    pictures = {mf.render(replace(maze, start=room), "svg") for room in maze.entrances}
    assert (len(maze.entrances), len(pictures)) == (4, 1)


@pytest.mark.slow
def test_a_book_mixes_rules_and_explains_each():
    mf.book(
        "book.pdf", rule=",".join(RULES), count=16, difficulty="2..4", seed=1, save_mazes="kept"
    )
    mazes = [mf.load(path) for path in sorted(Path("kept").iterdir())]
    assert {str(maze.rule).partition(":")[0] for maze in mazes} == {
        it.split(":")[0] for it in RULES
    }
    texts = [page.extract_text() for page in pages("book.pdf")]
    assert sum(text.count("Here is the way") for text in texts) == len(RULES)
