"""Other people's mazes, with known answers. They are not part of the project."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

import mazeframe as mf
from tests.support import ROOT

FOLDER = Path(os.environ.get("MAZEFRAME_PUBLIC_MAZES", ROOT.parent / "shared" / "mazes"))
MOUSE = {"start": "15,0", "finish": "7,7"}

pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the public mazes are not here")


@pytest.mark.parametrize(
    ("name", "ends", "moves"),
    [
        ("tiny.png", {}, 15),
        ("normal.png", {}, 308),
        ("braid200.png", {}, 596),
        ("perfect2k.png", {}, 24668),
        ("apec2016.txt", MOUSE, 133),
        ("1stworld.txt", MOUSE, 87),
        ("boxdrawing_1.txt", {}, 19),
    ],
)
def test_known_answers(name, ends, moves):
    assert mf.solve(mf.load(FOLDER / name, **ends), "bfs").moves == moves


def test_the_moving_ai_scenarios():
    maze = mf.load(FOLDER / "maze512-1-0.map", start="1,1", finish="1,1")
    for line in (FOLDER / "maze512-1-0.map.scen").read_text().splitlines()[1::5]:
        x, y, to_x, to_y, moves = map(int, line.split()[4:])
        start, finish = maze.topology.room_ids[[y, to_y], [x, to_x]]
        assert mf.solve(replace(maze, start=start, finish=finish), "bfs").moves == moves
