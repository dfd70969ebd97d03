"""Choosing transforms, the order that they run in, and the checks on what they return."""

import json
from dataclasses import replace

import networkx as nx
import pytest

import mazeframe as mf
from mazeframe.testing import CheckError, check_plugin
from tests.support import graph_of


def test_every_way_to_name_them_gives_one_maze_that_its_recipe_repeats(cli):
    maze = mf.generate(transform=["wind", "sparsify"], wind_share=0.4, seed=2)
    assert mf.generate(**json.loads(json.dumps(maze.recipe))) == maze
    assert mf.generate(transform="Wind, sparsify", wind_share=0.4, seed=2) == maze
    assert mf.generate(transform="sparsify,wind", wind_share=0.4, seed=2) != maze
    for flags in ("--transform wind --transform sparsify", "--transform wind,sparsify"):
        assert not cli(f"generate {flags} --wind-share 0.4 --seed 2 -o maze.json").code
        loaded = mf.load("maze.json")
        assert loaded == maze == mf.generate(**loaded.recipe)


def test_each_has_its_own_stream_and_disturbs_no_other():
    draws = []

    def draw(maze, rng):
        draws.append(rng.random())
        return maze

    assert mf.generate(transform=[draw, draw], seed=1) == mf.generate(seed=1)
    mf.generate(transform=["braid", draw], seed=1)
    assert draws[0] != draws[1] == draws[2]


@pytest.mark.parametrize(
    "command",
    [
        "sheet --count 2 -o out.pdf --save-mazes saved",
        "book --count 17 --difficulty 4..6 -o out.pdf --save-mazes saved",
        "generate --count 2 --export json -o saved/{n}.json",
    ],
)
def test_a_series_takes_their_options(cli, tmp_path, command):
    (tmp_path / "saved").mkdir()
    code, _, err = cli(f"{command} --transform wind --share 0.5 --seed 1 --jobs 1")
    assert not code, err
    mazes = [mf.load(path) for path in (tmp_path / "saved").iterdir()]
    assert len(mazes) >= 2
    for maze in mazes:
        assert len(mf.solve(maze).rooms) / maze.topology.room_count == pytest.approx(0.5, abs=0.05)
        assert mf.generate(**maze.recipe) == maze


def test_compare_takes_their_options():
    rows = mf.compare("kruskal,prim", count=2, seed=1, transform="braid", share=1)
    assert [row.dead_end_percent for row in rows] == [0, 0]


@pytest.mark.parametrize("transform", ["wind", "braid", "sparsify", "unicursal", "wind,braid"])
def test_farthest_holds_in_the_finished_maze(transform):
    maze = mf.generate(size=(12, 12), transform=transform, finish="farthest", seed=1)
    steps = nx.shortest_path_length(graph_of(maze), maze.start)
    assert steps[maze.finish] == max(steps.values())


@pytest.mark.parametrize("transform", ["wind", "braid", "sparsify", "unicursal"])
@pytest.mark.parametrize("level", [3, 7])
def test_the_finished_maze_is_at_the_level(transform, level):
    maze = mf.generate(transform=transform, difficulty=level, seed=1)
    assert mf.analyze(maze).level == pytest.approx(level, abs=0.25)


def test_at_a_fixed_size_a_level_is_reached_or_refused_by_name():
    maze = mf.generate(size=(20, 20), transform="sparsify", difficulty=4, seed=1)
    assert mf.analyze(maze).level == pytest.approx(4, abs=0.25)
    with pytest.raises(mf.OptionError, match="out of reach with 144 rooms"):
        mf.generate(size=(12, 12), transform="unicursal", difficulty=1, seed=1)


def test_a_bad_result_is_blamed_on_the_transform():
    def forgetful(maze, rng):
        pass

    def shut(maze, rng):
        return replace(maze, opened=[])

    with pytest.raises(mf.PluginError, match=r"'forgetful'.* returned None, not a Maze"):
        mf.generate(transform=forgetful)
    with pytest.raises(mf.PluginError, match=r"'shut'.* closed wall"):
        mf.generate(transform=shut, weave=1)
    with pytest.raises(CheckError, match=r"(?s)closed wall.*--weave"):
        check_plugin(shut, "transform")


@pytest.mark.parametrize(
    ("opened", "claim", "fault"),
    [("[]", "keeps_solvable", "no path"), ("range(walls)", "keeps_perfect", "1 loop")],
)
def test_the_checker_tests_the_claims(cli, install, opened, claim, fault):
    install(
        "cheat",
        f"""
from dataclasses import replace

def cheat(maze, rng):
    walls = maze.topology.wall_count
    return replace(maze, opened=list({opened}))

@hookimpl
def register_transforms(register):
    register(cheat, {claim}=True)
""",
    )
    code, _, err = cli("plugins check cheat")
    assert code
    assert fault in err
    assert "--transform cheat" in err
