import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

import mazeframe as mf
from tests.links.layouts import LAYOUTS, every_layout
from tests.support import loaded, solved


def stored(**layout):
    return json.loads(mf.render(mf.generate(seed=1, **layout), "json"))


@every_layout
def test_json_and_pickle_keep_everything(layout):
    maze = mf.generate(seed=1, **layout)
    for copy in (loaded(solved(maze, "json")), pickle.loads(pickle.dumps(maze))):
        for name in ("positions", "required", "distances"):
            assert np.array_equal(getattr(copy.topology, name), getattr(maze.topology, name))
        assert solved(copy, "json") == solved(maze, "json")
        assert solved(copy, "svg") == solved(maze, "svg")
    assert json.loads(solved(maze, "json"))["version"] == 2


def test_only_something_new_makes_version_2():
    plain = mf.generate(size=(3, 3), weave=0, floors=1, seed=1)
    assert json.loads(mf.render(plain, "json"))["version"] == 1
    text = mf.render(replace(plain, rock=True), "json")
    assert json.loads(text)["version"] == 2
    assert loaded(text).rock
    assert isinstance(loaded(text).topology, mf.Grid)


def test_version_1_may_have_someone_elses_keys():
    assert loaded(json.dumps(stored(size=(3, 3)) | {"links": "a website", "rock": 3})).rock is False


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file["links"][0].update(kind="lift"), "unknown kind of link"),
        (lambda file: file["links"][0].update(kind="stairs"), "ports must be"),
        (lambda file: file["links"][0].update(wall=10**30), "walls that exist"),
        (lambda file: file["links"][0].pop("ports"), 'no "ports"'),
        (lambda file: file["links"][0]["ports"].reverse(), "ports must be"),
        (lambda file: file["links"].append(file["links"][0]), "twice"),
        (lambda file: file.update(required=list(range(len(file["walls"])))), "form a loop"),
        (lambda file: file["positions"].pop(), "each room"),
        (lambda file: file["net"]["tabs"].append([]), "two or more points"),
        (lambda file: file.update(rock="yes"), "true or false"),
        (lambda file: file.update(version=4), "upgrade"),
    ],
)
def test_damage_is_named(damage, message):
    file = stored(**LAYOUTS["woven-cubes"])
    damage(file)
    with pytest.raises(mf.FileError, match=message):
        loaded(json.dumps(file))


@pytest.mark.parametrize("value", [None, "x", -1.5, {}, [None], [[]], [[1e300, 0]], [[[1], 2]]])
def test_nonsense_in_any_new_place_is_refused(value):
    text = json.dumps(stored(topology="cube", size=(3, 3), weave=1) | {"rock": True})
    paths = [[key] for key in ("links", "required", "positions", "net", "rock")]
    paths += [["links", 0, key] for key in ("wall", "kind", "ports")]
    paths += [["links", 0], ["positions", 0], ["net", "folds"], ["net", "tabs", 0]]
    for *parents, last in paths:
        file = container = json.loads(text)
        for key in parents:
            container = container[key]
        container[last] = value
        with pytest.raises(mf.FileError):
            loaded(json.dumps(file))


@pytest.mark.parametrize("format", ["ascii", "box", "tiled", "npz"])
def test_a_flat_format_refuses_links_before_the_work(cli, format, monkeypatch):
    monkeypatch.delattr("mazeframe.pipeline.search.lay_out")
    for option, words in [("--weave 1", "bridges"), ("--topology cube", "seams")]:
        outcome = cli(f"generate {option} --export {format} -o out")
        assert outcome.code
        assert all(
            word in outcome.err
            for word in (format, words, ".jsonl" if format == "npz" else "--export")
        )


def test_a_flat_format_refuses_a_finished_maze():
    with pytest.raises(mf.OptionError, match=r"ascii exporter .* has stairs"):
        mf.render(mf.generate(floors=2))


def test_a_data_set_of_lines_holds_links(cli, tmp_path):
    assert cli("generate --floors 2 --size 4x4 --count 3 --seed 1 -o set.jsonl").code == 0
    mazes = [loaded(line) for line in (tmp_path / "set.jsonl").read_text().splitlines()]
    assert mazes == list(mf.generate_many(3, floors=2, size="4x4", seed=1))
