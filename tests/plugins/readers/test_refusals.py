"""A refusal names the true cause, and its advice works when it is followed."""

import io
import re
from pathlib import Path

import numpy as np
import pytest

import mazeframe as mf
from tests.support import loaded

MAZE = mf.generate(size=(4, 5), seed=3)


def refusal(content, **options):
    with pytest.raises(mf.FileError) as caught:
        loaded(content, **options)
    return str(caught.value)


def wall_codes(maze):
    """A number for each room: north 1, east 2, south 4 and west 8."""
    tiles = maze.to_array().astype(np.uint8)
    north, east = tiles[:-1:2, 1::2], tiles[1::2, 2::2]
    south, west = tiles[2::2, 1::2], tiles[1::2, :-1:2]
    return north + 2 * east + 4 * south + 8 * west


def table(rows, form, between):
    return "".join(between.join(map(form.format, row)) + "\n" for row in rows)


def saved_array(save):
    file = io.BytesIO()
    save(file, MAZE.to_array())
    return file.getvalue()


CODES = wall_codes(MAZE)
ROOMS = [[x, y, *(code >> bit & 1 for bit in range(4))] for (y, x), code in np.ndenumerate(CODES)]
OTHER_FORMATS = {
    "hex digits": (table(CODES, "{:X}", "") + "\n0,0\n3,4\n", "wall codes"),
    "decimal codes": ("4 5\n" + table(CODES, "{}", " "), "wall codes"),
    "codes in CSV": (table(CODES, "{}", ","), "wall codes"),
    "num": (table(ROOMS, "{}", " "), "micromouse .num"),
    "named walls": ('  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n', "wall codes"),
    "maz": (wall_codes(mf.generate(size=(16, 16), seed=1)).tobytes(), "binary micromouse"),
    "tmx": ('<?xml version="1.0"?>\n<map version="1.10">\n</map>', "TMX"),
    "npy": (saved_array(np.save), "NumPy data set"),
    "npz": (saved_array(np.savez_compressed), "NumPy data set"),
    "jsonl": (2 * (mf.render(MAZE, "json").decode().replace("\n", "") + "\n"), "data set"),
    "scen": ("version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n", "scenario"),
    "edges": (table(MAZE.topology.wall_rooms, "{}", " "), "list of edges"),
    "markdown": ("| 1 | 0 | 1 |\n|---|---|---|\n| 1 | 0 | 1 |\n", "Markdown table"),
    "other json": ('{"maze": [[1, 0, 1], [1, 0, 1]]}', "save that list alone"),
    "source code": ("def f(x):\n    return [x,\n  (1),\n ]\n}\n", "no maze"),
}


@pytest.mark.parametrize("name", OTHER_FORMATS)
def test_another_format_is_named(name):
    content, cause = OTHER_FORMATS[name]
    message = refusal(content)
    assert cause in message
    assert "`walls" not in message


@pytest.mark.parametrize(("format", "cause"), [("html", "web page"), ("stl", "3D")])
def test_what_we_write_and_do_not_read_is_named(format, cause):
    assert cause in refusal(mf.render(MAZE, format))


def test_the_advice_for_data_sets_works():
    np.savetxt("saved.txt", MAZE.to_array())
    from_array = loaded(Path("saved.txt").read_text(), start="1,1", finish="7,9")
    assert mf.solve(from_array).moves == 2 * mf.solve(MAZE).moves
    assert loaded(OTHER_FORMATS["jsonl"][0].splitlines()[1]) == MAZE


@pytest.mark.parametrize(
    ("text", "walls", "moves"),
    [
        ("#####\n#SXE#\n#   #\n#####\n", "#X", 4),
        ("SOOO\nOXXO\nOXXO\nOEOO\n", "X", 4),
        ("S..\nX..\nE..\n", "X", 4),
        ("S000\n1100\nE000\n", "1", 6),
        ("S111\n0011\nE111\n", "0", 6),
        ("0000000\n0111110\n01S1E10\n0100010\n0111110\n0000000\n", "1", 4),
    ],
)
def test_naming_the_walls_helps_where_it_is_advised(text, walls, moves):
    message = refusal(text)
    assert "`walls" in message
    assert set("".join(re.findall("`walls='(.*?)'`", message))) <= set(walls)
    assert mf.solve(loaded(text, walls=walls)).moves == moves


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#S X  #\n# ### #\n#  E  #\n",
        "+--+--+\n|S    |\n|  | F|\n",
        mf.render(mf.generate(topology="hex", size=(3, 3), seed=1)),
    ],
)
def test_naming_the_walls_is_not_advised_where_it_cannot_help(text):
    assert "`walls" not in refusal(text)


def test_with_the_walls_named_an_open_side_is_only_a_warning():
    text = "#######\n#S#  E#\n# # # #\n#     #\n"
    assert "cut short" in refusal(text)
    with pytest.warns(mf.MazeframeWarning, match="cut short"):
        assert mf.solve(loaded(text, walls="#")).moves == 8
