"""No command destroys its own input, or another run's output."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

import mazeframe as mf
from mazeframe.io.destinations import unused_name
from mazeframe.io.fonts import REGULAR, font_file
from tests.support import picture


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def inputs():
    maze = mf.generate(size=(4, 4), seed=1)
    Path("class.txt").write_text("Ada\nAlan\n")
    Path("mask.txt").write_text("....\n.XX.\n....\n")
    Path("mask-002.txt").write_text("....\n.XX.\n....\n")
    Path("001.json").write_text("Ada\nAlan\n")
    Path("font.ttf").write_bytes(font_file(REGULAR).read())
    for name in ("maze.json", "maze.txt", "logo.png"):
        mf.export(maze, name)
    os.symlink("class.txt", "symbolic.pdf")
    os.link("class.txt", "hard.pdf")
    return files()


@pytest.mark.parametrize(
    "line",
    [
        "sheet --names class.txt --key class.txt -o sheet.pdf",
        "sheet --names class.txt -o class.txt",
        "sheet --names class.txt -o ./class.txt",
        "sheet --names class.txt -o symbolic.pdf",
        "sheet --names class.txt -o hard.pdf",
        "sheet --names 001.json --save-mazes . -o sheet.pdf",
        "sheet --font font.ttf -o font.ttf",
        "sheet --shape heart,mask.txt -o mask.txt",
        "book --shape mask.txt -o mask.txt",
        "book --font font.ttf -o font.ttf",
        "generate --shape logo.png -o logo.png",
        "generate --shape logo.png --key logo.png -o puzzle.png",
        "generate --text A --font font.ttf --export svg -o font.ttf",
        "generate --shape mask-002.txt --count 2 -o mask.txt",
        "generate --shape mask.txt --export jsonl -o mask.txt",
        "solve maze.txt -o maze.txt",
        "solve logo.png --key logo.png -o puzzle.png",
        "solve maze.json --export svg -o maze.json",
        "solve maze.txt --export json -o maze.txt",
    ],
)
def test_an_input_is_never_overwritten(cli, inputs, line):
    code, _, err = cli(line)
    assert (code, "is an input" in err) == (2, True), err
    assert files() == inputs


def test_python_refuses_too(inputs):
    with pytest.raises(mf.OptionError, match="is an input"):
        mf.sheet("class.txt", names=Path("class.txt"))
    assert files() == inputs


def test_json_may_be_rewritten_as_json(cli, inputs):
    before = mf.load("maze.json")
    assert cli("solve maze.json -o maze.json").code == 0
    after = mf.load("maze.json")
    assert (after == before, before.solution, after.solution.moves) == (
        True,
        None,
        mf.solve(before).moves,
    )


@pytest.mark.parametrize("series", [None, range(1, 4)])
def test_runs_that_overlap_get_different_names(series):
    everyone_has_chosen = Barrier(6)

    def choose(_):
        with unused_name("", "png", series) as path:
            everyone_has_chosen.wait()
            return path

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(choose, range(6)))) == 6


def test_a_name_that_another_run_holds_is_passed_over(cli):
    with unused_name("", "png") as held:
        assert "Wrote maze2.png" in cli("generate --size 2x2 --export png").err
    assert (held.name, picture(Path("maze2.png").read_bytes()).format) == ("maze.png", "PNG")


def test_a_failed_run_gives_its_name_back(cli):
    assert cli("generate --export png --width 90000px").code == 2
    assert not files()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sheet -o x.png", "call it x.pdf"),
        ("sheet -o x.pdf --key key.svg", "call it key.pdf"),
        ("book -o x.pptx", "call it x.pdf"),
        ("book -o x.pdf --cover cover.jpg", "call it cover.pdf"),
        ("sheet -o sm/001.json --save-mazes sm", "two outputs"),
        ("sheet -o sm --save-mazes sm", "two outputs"),
        ("book -o x.pdf --cover ./x.pdf", "two outputs"),
        ("generate -o x.svg --key x.svg --count 2", "two outputs"),
        ("book -o missing/x.pdf", "folder does not exist"),
        ("book -o x.pdf --save-mazes class.txt/sm", "folder does not exist"),
        ("generate -o x.svg --key missing/key.svg", "folder does not exist"),
        ("generate -o missing/x.npz --count 9", "folder does not exist"),
        ("generate --first 11 --count 5 -o test.jsonl", "--seed"),
        ("words -o class.txt", "your own words"),
    ],
)
def test_a_bad_destination_is_refused_before_any_work(cli, inputs, monkeypatch, line, cause):
    monkeypatch.setattr("mazeframe.pipeline.search._Tries", None)
    code, _, err = cli(line)
    assert (code != 0, cause in err) == (True, True), err
    assert files() == inputs


@pytest.mark.parametrize(
    "line", ["generate --size 3x3 -o out/m.svg", "sheet -o out/all.pdf --save-mazes out"]
)
def test_a_smaller_set_is_not_mixed_with_an_earlier_one(cli, line):
    assert cli(f"{line} --count 3").code == cli(f"{line} --count 3").code == 0
    before = files()
    assert "003" in cli(f"{line} --count 2").err
    assert files() == before


def test_a_series_may_be_continued_in_its_folder(cli):
    for first in (3, 1):
        assert cli(f"generate --size 3x3 --seed 1 --count 2 --first {first} -o m.svg").code == 0
    assert len(files()) == 4


def test_rewriting_json_keeps_the_users_own_keys(cli):
    own = {"title": 'Ada\'s "best"', "labels": {"owner": "Oak"}, 'a"b': [1]}
    stored = json.loads(mf.render(mf.generate(size=(4, 4), seed=1), "json"))
    Path("m.json").write_text(json.dumps(stored | own))
    assert cli("solve m.json -o m.json --start 2,2").code == 0
    assert json.loads(Path("m.json").read_text()).items() >= own.items()


def test_rewriting_json_never_loses_its_rule(cli):
    maze = mf.generate(labels="count:2", seed=1)
    mf.export(maze, "m.json")
    before, elsewhere = files(), mf.solve(maze).rooms[2]
    assert cli(f"solve m.json -o m.json --start {elsewhere}").code != 0
    assert files() == before


def test_a_recipe_has_only_the_names_of_its_files(inputs):
    maze = mf.generate(shape=Path("mask.txt").resolve(), font=os.path.abspath("font.ttf"))
    assert (maze.recipe["shape"], maze.recipe["font"]) == ("mask.txt", "font.ttf")
    assert os.getcwd().encode() not in mf.render(maze, "json") + mf.render(maze, "html")
