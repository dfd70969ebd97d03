import json
import pickle
from dataclasses import replace
from itertools import islice

import networkx as nx
import pytest

import mazeframe as mf
from mazeframe.remarks import collecting_remarks
from tests.learning.oracle import every_way, faultless_walks, labels_along, obeys
from tests.support import TOPOLOGIES, graph_of, loaded, solved

RULES = ["multiples:7", "multiples:2", "count:2", "count:1", "word:elephant", "word:banana"]
LAYOUTS = [
    *({"topology": name} for name in TOPOLOGIES),
    {"topology": "cube"},
    {"weave": 1},
    {"wrap": "torus"},
    {"wrap": "mobius"},
    {"shape": "heart"},
    {"shape": "star", "smooth": True, "topology": "hex"},
    {"text": "Al", "rooms": 240},
    {"braid": 1},
    {"generator": "backtracker", "start": "center", "finish": "top"},
    {"generator": "none"},
    {"size": "20x20"},
]


def open_everything(maze, rng):
    return replace(maze, opened=range(maze.topology.wall_count), labels=["2"] * 49)


@pytest.mark.sampled(10)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_of_all_the_ways_through_exactly_one_obeys_the_rule(topology, rule):
    for maze in mf.generate_many(4, topology=topology, labels=rule, rooms=25, seed=1):
        ways = every_way(maze)
        right = [way for way in ways if obeys(rule, labels_along(maze, way))]
        assert right == [mf.solve(maze).rooms]
        assert len(right[0]) > min(map(len, ways))


@pytest.mark.sampled(16)
@pytest.mark.parametrize("rule", ["multiples:6", "count:5", "word:Ice cream"])
@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_no_wrong_turn_obeys_the_rule(layout, rule):
    maze = mf.generate(labels=rule, seed=2, **layout)
    route = mf.solve(maze).rooms
    assert obeys(rule, labels_along(maze, route))
    assert faultless_walks(maze, rule) == [route[: n + 1] for n in range(len(route))]
    assert len(route) > len(nx.shortest_path(graph_of(maze), maze.start, maze.finish))
    assert all(label for room, label in enumerate(maze.labels) if room != maze.finish)


def test_the_usual_puzzle_has_many_ways_and_many_choices():
    for maze in mf.generate_many(10, labels="multiples:7", seed=3):
        route, graph = mf.solve(maze).rooms, graph_of(maze)
        assert len(list(islice(nx.shortest_simple_paths(graph, maze.start, maze.finish), 20))) == 20
        assert sum(graph.degree[room] > 2 for room in route) >= len(route) / 3
        numbers = [int(label) for label in maze.labels]
        assert {numbers[room] for room in route} == set(range(7, 85, 7))
        assert set(numbers) <= set(range(1, 88))


@pytest.mark.parametrize(
    "word", ["no", "Éléphant", "e\u0301te\u0301", "кошка", "γάτα", "हाथी", "שלום", "don't"]
)
def test_a_word_is_spelt_whole_in_any_script(word):
    maze, rule = mf.generate(labels=f"word:{word}", seed=4), f"word:{word}"
    assert obeys(rule, labels_along(maze, mf.solve(maze).rooms))
    assert len(faultless_walks(maze, rule)) == len(mf.solve(maze).rooms)
    assert mf.render(maze, "svg")


def test_a_long_word_gets_more_rooms_and_comes_once():
    maze = mf.generate(labels="word:supercalifragilisticexpialidocious", seed=1)
    assert len(mf.solve(maze).rooms) in (34, 35)
    assert "again" not in maze.instruction
    assert "again" in mf.generate(labels="word:cat", seed=1).instruction


def test_a_rule_may_be_typed_loosely():
    assert mf.generate(labels=" Count : 2 ", seed=1) == mf.generate(labels="count:2", seed=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": "multiple:7"}, "did you mean 'multiples'"),
        ({"labels": "7"}, "unknown rule"),
        ({"labels": "multiples:1"}, "from 2 to 1000"),
        ({"labels": "count:2.5"}, "whole number"),
        ({"labels": "word:aA"}, "two or more different letters"),
        ({"labels": "word:" + "ab" * 51}, "limit of 100"),
        ({"labels": "word:a\U000f0000"}, "cannot print"),
        ({"size": "1x9"}, "no space"),
        ({"size": "3x3", "labels": "word:hippopotamus"}, "no space"),
        ({"size": "100x100"}, "limit of 900"),
        ({"reveal": "heart"}, "`labels` would change the route"),
    ],
)
def test_what_cannot_work_is_refused_by_name(options, message):
    with pytest.raises(mf.OptionError, match=message):
        mf.generate(**{"labels": "count:2", "seed": 1, **options})


def test_labels_and_the_rule_are_stored_and_pickled():
    maze = mf.generate(labels="word:été", seed=5)
    document = json.loads(mf.render(maze, "json"))
    assert (document["version"], document["rule"]) == (2, "word:été")
    assert document["labels"] == list(maze.labels)
    copies = loaded(mf.render(maze, "json")), pickle.loads(pickle.dumps(maze))
    for copy in (*copies, mf.generate(**maze.recipe)):
        assert (copy, copy.labels, copy.instruction) == (maze, maze.labels, maze.instruction)
        assert mf.solve(copy, "bfs") == mf.solve(maze)
    assert maze != replace(maze, labels=None)
    assert mf.analyze(maze).solution_length == mf.solve(maze).moves


@pytest.mark.parametrize(
    "damage", [{"labels": ["a"]}, {"labels": "a" * 49}, {"labels": [7] * 49}, {"rule": "odd"}]
)
def test_damaged_labels_are_refused(damage):
    document = json.loads(solved(mf.generate(labels="count:2", seed=1), "json"))
    with pytest.raises(mf.FileError):
        loaded(json.dumps(document | damage).encode())


def test_a_maze_whose_labels_break_the_rule_has_no_solution():
    maze = mf.generate(labels="count:2", seed=1)
    with pytest.raises(mf.NoPathError, match="obeys the rule count:2"):
        mf.solve(replace(maze, labels=["2"] * 49))


def test_moved_ends_keep_the_rule_only_while_a_way_obeys_it():
    maze = mf.generate(labels="count:2", seed=1)
    route, stored = mf.solve(maze).rooms, mf.render(maze, "json")
    assert mf.solve(loaded(stored, finish=route[12])).rooms == route[:13]
    with collecting_remarks() as remarks:
        moved = loaded(stored, start=route[3])
    assert (moved.labels, moved.rule, moved.instruction) == (maze.labels, None, "")
    assert "keeps only its labels" in str(remarks[0])


def test_the_commands_solve_by_the_rule(cli):
    cli("generate", "--labels", "multiples:7", "--seed", "1", "-o", "first.json")
    cli("solve", "first.json", "-o", "second.json")
    for name in ("first.json", "second.json"):
        maze = mf.load(name)
        assert obeys("multiples:7", labels_along(maze, maze.solution.rooms))


def test_a_class_gets_many_different_routes():
    mazes = mf.generate_many(30, labels="count:2", age=5, seed=1)
    assert len({tuple(mf.solve(maze).rooms) for maze in mazes}) >= 24
