"""What a release stored opens whole in every later one.

Each folder of `golden/stored/` holds files that the release of that name wrote. A failure here is
a broken promise, never a stale fixture.
"""

import json
from xml.etree import ElementTree

import numpy as np
import pytest

import mazeframe as mf
from tests.support import GOLDEN

STORED = GOLDEN / "stored"
PAGE_MARGIN_MM = 10


def every_file(suffix):
    paths = sorted(STORED.glob(f"*/*{suffix}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda it: f"{it.parent.name}/{it.stem}")


def assert_whole(maze, stored):
    assert maze.topology.centers.tolist() == stored["rooms"]
    assert maze.topology.wall_rooms.tolist() == stored["walls"]
    assert maze.opened.tolist() == stored["open"]
    assert (maze.start, maze.finish) == (stored["start"], stored["finish"])
    assert maze.solution.rooms == stored["solution"]
    assert list(maze.labels or ()) == stored.get("labels", [])
    assert maze.seed == stored["recipe"]["seed"]

    # A recipe may be respelled. Everything else is written back as it came.
    again = json.loads(mf.render(maze, "json", route=maze.solution))
    for key in stored.keys() - {"recipe"}:
        assert again[key] == stored[key], key
    assert b'id="route"' in mf.render(maze, "svg", route=maze.solution)


@every_file(".json")
def test_a_maze_opens_whole(path):
    assert_whole(mf.load(path), json.loads(path.read_bytes()))


@every_file(".jsonl")
def test_a_data_set_of_lines_opens_whole(path):
    for maze, line in zip(mf.load_many(path), path.read_bytes().splitlines(), strict=True):
        assert_whole(maze, json.loads(line))


@every_file(".npz")
def test_a_data_set_of_arrays_opens_whole(path):
    mazes = mf.load_many(path)
    with np.load(path) as file:
        stored = dict(file)
    assert np.array_equal([maze.to_array() for maze in mazes], stored["mazes"])
    assert [maze.seed for maze in mazes] == stored["seeds"].tolist()
    for flag in ("rock", "shaded"):
        assert [getattr(maze, flag) for maze in mazes] == list(
            stored.get(flag, [False] * len(mazes))
        )
    for index, maze in enumerate(mazes):
        assert maze.start == maze.room_at(*stored["starts"][index].tolist()).id
        assert maze.finish == maze.room_at(*stored["finishes"][index].tolist()).id
        steps = stored["solutions"][index]
        cells = [np.argwhere(steps == step)[0].tolist() for step in range(steps.max() + 1)]
        assert maze.solution.rooms == [maze.room_at(*cell).id for cell in cells]
        if "images" in stored:
            assert np.array_equal(maze.to_rgb(), stored["images"][index])
            assert np.array_equal(maze.to_rgb(maze.solution), stored["solved_images"][index])


@pytest.mark.parametrize(
    ("name", "instruction"),
    [
        ("multiples", "Step only on multiples of 7."),
        ("count", "Count in 2s to find the way: 2, 4, 6, …"),
        ("word", "Spell “cat” again and again to find the way."),
    ],
)
def test_a_learning_maze_keeps_its_rule(name, instruction):
    path = STORED / "53fe3e6" / f"{name}.json"
    maze = mf.load(path)
    assert maze.instruction == instruction
    assert mf.solve(maze).rooms == json.loads(path.read_bytes())["solution"]


@pytest.mark.parametrize("name", ["age", "island"])
@pytest.mark.parametrize("saved_again", [False, True])
def test_a_maze_for_an_age_keeps_its_page_and_its_walls(name, saved_again):
    path = STORED / "53fe3e6" / f"{name}.json"
    *area_mm, _, wall = json.loads(path.read_bytes())["recipe"]["print_spec"][:4]
    maze = mf.load(path)
    if saved_again:
        mf.export(maze, "again.json")
        maze = mf.load("again.json")

    svg = ElementTree.fromstring(mf.render(maze, "svg"))
    page_mm = [float(svg.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert page_mm == pytest.approx([side + 2 * PAGE_MARGIN_MM for side in area_mm])
    mm_per_unit = page_mm[0] / float(svg.get("viewBox").split()[2])
    wall_mm = float(svg.find(".//*[@id='walls']").get("stroke-width")) * mm_per_unit
    assert wall_mm == pytest.approx(float(wall.removesuffix("mm")), abs=0.001)
