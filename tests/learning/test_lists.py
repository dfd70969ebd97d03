"""Sums, spelling lists, questions, and values that are shared out by level."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

import mazeframe as mf
from tests.support import call, loaded, solved

CAPITALS = {"France": "Paris", "Italy <b>": "Rome", "Peru": "Lima", "Kenya, East Africa": "Nairobi"}


def along(maze):
    return [maze.labels[room] for room in mf.solve(maze).rooms]


@pytest.mark.parametrize("total", [5, 10, 100])
def test_only_the_route_adds_up(total):
    maze = mf.generate(labels=f"sums:{total}", seed=1)
    right = [room for room, it in enumerate(maze.labels) if sum(map(int, it.split("+"))) == total]
    assert right == sorted(mf.solve(maze).rooms)


@pytest.mark.parametrize("rule", ["word", "words"])
@pytest.mark.parametrize("value", ["because,friend", "because, friend", "spell.txt"])
def test_a_list_is_spelt_without_its_commas_or_its_files_name(rule, value):
    Path("spell.txt").write_text("\ufeffSpellings\r\n1. because\r\n2. friend\r\n", "utf-8")
    maze = mf.generate(labels=f"{rule}:{value}", seed=1)
    Path("spell.txt").unlink()
    for each in (maze, loaded(mf.render(maze, "json"))):
        assert not "".join(filter(None, along(each))).replace("becausefriend", "")


def test_a_missing_file_and_a_second_rule_are_refused(cli):
    assert "cannot read spell.txt" in cli("generate --labels word:spell.txt").err
    assert "one rule" in cli("generate --labels count:2 --labels multiples:3").err


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("heading", [[], [("Question", "Answer")]])
def test_each_question_has_one_right_door_on_the_route(separator, heading):
    rows = (f'"{a}"{separator}{b}\n' for a, b in [*heading, *CAPITALS.items()])
    Path("quiz.csv").write_text("".join(rows))
    made = mf.generate(labels=f"questions:{Path('quiz.csv').resolve()}", seed=1)
    assert made.recipe["labels"] == "questions:quiz.csv"
    maze = loaded(mf.render(made, "json"))
    route = mf.solve(maze).rooms
    for room, next_room in pairwise(route):
        answer = CAPITALS[maze.labels[room]]
        doors = [to for wall, to in maze.neighbors(room) if maze.door_labels[wall] == answer]
        assert doors == [next_room]
    assert b"<b>" not in solved(maze, "html")


def test_neither_a_stored_maze_nor_the_studio_reads_a_file(address):
    Path("secret.txt").write_text("hunter\n")
    document = json.loads(mf.render(mf.generate(labels="words:cat,dog", seed=1), "json"))
    assert "hunter" not in loaded(json.dumps(document | {"rule": "words:secret.txt"})).instruction
    status, reply = call(f"{address}/api/maze", {"labels": "words:secret.txt", "seed": 1})
    assert (status, b"hunter" in reply) == (200, False)


def test_a_list_of_values_is_shared_out_by_level():
    pupils = [mf.Pupil("Ada", 7), mf.Pupil("Bo", 2), mf.Pupil("Cy", 4), mf.Pupil("Di", 2)]
    mf.sheet("class.pdf", names=pupils, labels="multiples:2,5,10", save_mazes="kept", jobs=1)
    rules = [str(mf.load(path).rule) for path in sorted(Path("kept").iterdir())]
    assert rules == [f"multiples:{number}" for number in (10, 2, 5, 2)]


@pytest.mark.parametrize("outline", [{}, {"shape": "cat"}, {"text": "Mia"}])
def test_a_three_year_old_counts_to_ten(outline):
    maze = mf.generate(labels="count:1", age=3, seed=1, **outline)
    assert int(along(maze)[-1]) <= 10
