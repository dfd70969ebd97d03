import io
import json
from pathlib import Path

import pytest

import mazeframe as mf
from mazeframe.cli import COMMANDS
from tests.support import solved

MAZE = mf.generate(seed=7)


def test_the_main_job_writes_the_next_free_name(cli):
    line = "generate --generator kruskal --export svg --seed 7"
    assert cli(line) == (0, "", "Seed 7\nWrote maze.svg\n")
    assert cli(line).err.endswith("Wrote maze2.svg\n")
    assert Path("maze.svg").read_bytes() == solved(MAZE, "svg")


def test_the_printed_seed_makes_the_same_maze(cli):
    _, out, err = cli("generate")
    assert cli("generate --seed", err.split()[1]).out == out


def test_where_output_goes(cli):
    assert cli("generate --seed 7 --no-solution").out == mf.render(MAZE).decode()
    assert cli("generate --seed 7 --export json -o -").out == solved(MAZE, "json").decode()
    cli("generate --seed 7 -o puzzle.SVG --key key.txt")
    assert Path("puzzle.SVG").read_bytes() == mf.render(MAZE, "svg")
    assert Path("key.txt").read_bytes() == solved(MAZE, "ascii")


def test_solve_and_analyze_read_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(mf.render(MAZE))))
    assert cli("solve -").out == solved(MAZE, "ascii").decode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(mf.render(MAZE, "json"))))
    assert mf.Analysis(**json.loads(cli("analyze - --json").out)) == mf.analyze(MAZE)


def test_no_path_is_a_warning_to_generate_and_a_failure_to_solve(cli):
    code, _, err = cli("generate --generator none -o shut.json")
    assert (code, "no path" in err) == (0, True)
    assert cli("solve shut.json") == (
        1,
        "",
        "Read 20x20 rooms, from 0,0 to 19,19\n"
        "Error: there is no path from the start to the finish\n",
    )
    assert "no path" in cli("analyze shut.json").out


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    assert cli(command, "--help").out.startswith(f"Usage: mazeframe {command}")


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("generat", 2, "did you mean 'generate'"),
        ("generate --generator kruskall", 2, "did you mean 'kruskal'"),
        ("generate --export sgv", 2, "did you mean 'svg'"),
        ("generate --sise 3x3", 2, "--size"),
        ("generate --size 0x5", 2, "rows by columns"),
        ("generate --size 3x3 --rooms 9", 2, "not both"),
        ("generate --rooms -4", 2, "at least 1"),
        ("generate --seed 1.5", 2, "--seed"),
        ("generate --braid nan", 2, "from 0 to 1"),
        ("generate --difficulty 11", 2, "from 1 to 10"),
        ("generate --keep 0.5", 2, "random-delete"),
        ("generate --wall-color blak", 2, "'black'"),
        ("generate --width wide", 2, "180mm"),
        ("generate --count 0", 2, "--count"),
        ("generate --topology hex --export tiled", 2, "grid"),
        ("generate --key old.svg", 2, "two outputs"),
        ("generate --key missing/key.svg", 1, "missing/key.svg"),
        ("solve missing.txt", 1, "cannot read missing.txt"),
        ("solve .", 1, "directory"),
        ("sheet --paper A44", 2, "'A4'"),
        ("sheet --per-page 3", 2, "1, 2, 4 or 6"),
        ("book --trim 8x11", 2, "did you mean"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(cli, line, code, cause):
    Path("old.svg").write_text("precious")
    outcome = cli(line, "-o", "old.svg")
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (code, "", 1)
    assert cause in outcome.err
    assert [path.read_text() for path in Path().iterdir()] == ["precious"]
