import json

import pytest

import mazeframe as mf
from mazeframe.kit import Drawing
from mazeframe_plugins.exporters.box import box
from tests.support import every_topology, solved

MAZE = mf.Maze(mf.Grid(2, 3), [0, 2, 3, 4, 5], 0, 5)


def test_ascii():
    assert solved(MAZE, "ascii") == b"#######\n#S****#\n#-+ +*#\n#   |F#\n#######\n"


def test_box():
    assert solved(MAZE, "box").decode().splitlines() == [
        "┌───────────┐",
        "│ S • • • • │",
        "├───╴   ╷ • │",
        "│       │ F │",
        "└───────┴───┘",
    ]


@pytest.mark.parametrize(
    ("terminal", "no_color", "colored"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_box_is_coloured_only_where_wanted(monkeypatch, terminal, no_color, colored):
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[31m•" in box(Drawing(MAZE, mf.solve(MAZE), terminal=terminal))) == colored


@every_topology
def test_ascii_on_every_topology(topology):
    maze = mf.generate(topology=topology, rooms=60, seed=1)
    text = solved(maze, "ascii").decode("ascii")
    assert (text.count("S"), text.count("F")) == (1, 1)
    assert "*" in text
    assert b"*" not in mf.render(maze)


def test_json_keeps_its_contract():
    stored = json.loads(solved(MAZE, "json"))
    assert (stored["format"], stored["version"]) == ("mazeframe", 1)
    assert stored["rooms"][:4] == [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5], [0.5, 1.5]]
    assert [stored["walls"][wall] for wall in stored["open"]] == [
        [0, 1],
        [1, 2],
        [1, 4],
        [2, 5],
        [3, 4],
    ]
    assert (stored["start"], stored["finish"], stored["solution"]) == (0, 5, [0, 1, 2, 5])
    assert json.loads(mf.render(MAZE, "json"))["solution"] is None


def test_markup_in_a_pages_title_stays_text():
    page = mf.render(MAZE, "html", title="</title><script>$x").decode()
    assert "<title>&lt;/title&gt;&lt;script&gt;$x</title>" in page
    assert "http" not in page
