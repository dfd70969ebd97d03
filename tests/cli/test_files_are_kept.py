"""No command destroys its own input, or another run's output."""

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
