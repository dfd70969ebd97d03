import json
import os
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import mazeframe as mf
from tests.support import built_in, loaded, process


def test_maze_k_depends_only_on_the_seed_and_k():
    def series(count, first=1):
        return list(mf.generate_many(count, size=(4, 4), seed=9, first=first))

    assert series(100)[:99] == series(99)
    assert series(100)[40:45] == series(5, first=41)


@pytest.mark.slow
def test_any_number_of_cores_and_any_range_give_the_same_lines():
    def lines(*more):
        return process("generate", "--size=5x5", "--seed=3", "--export=jsonl", "-o-", *more).stdout

    whole = lines("--count=60", "--jobs=1").splitlines()
    assert lines("--count=60", "--jobs=3").splitlines() == whole
    assert lines("--count=10", "--first=51").splitlines() == whole[50:]
    assert [loaded(line) for line in whole] == list(mf.generate_many(60, size=(5, 5), seed=3))
    assert loaded(whole[0]).solution


def test_npz(cli):
    assert cli("generate --count 6 --size 4x7 --seed 3 --braid 0.5 --jobs 1 -o set.npz").code == 0
    data = np.load("set.npz")
    assert (data["mazes"].shape, data["numbers"].tolist()) == ((6, 9, 15), [1, 2, 3, 4, 5, 6])
    assert json.loads(str(data["recipe"]))["seed"] == 3
    for tiles, steps, seed in zip(data["mazes"], data["solutions"], data["seeds"], strict=True):
        floor = nx.grid_2d_graph(9, 15).subgraph(map(tuple, np.argwhere(tiles == 0).tolist()))
        assert nx.shortest_path_length(floor, (1, 1), (7, 13)) == 2 * steps[3, 6]
        assert np.array_equal(tiles, mf.generate(size=(4, 7), braid=0.5, seed=seed).to_array())


def test_a_failed_data_set_leaves_the_old_one(cli):
    Path("set.npz").write_text("old")
    code, _, err = cli("generate --count 6 --topology hex -o set.npz")
    assert (code, Path("set.npz").read_text(), len(list(Path().iterdir()))) == (2, "old", 1)
    assert ".jsonl" in err


def test_numbered_files_and_keys(cli):
    cli("generate --count 2 --first 9 --size 3x3 --seed 1 -o out/m.json --key out/key.svg")
    names = sorted(path.name for path in Path("out").iterdir())
    assert names == ["key-009.svg", "key-010.svg", "m-009.json", "m-010.json"]
    assert mf.load("out/m-010.json") == next(mf.generate_many(1, size=(3, 3), seed=1, first=10))


def test_unnamed_series_never_overwrite(cli):
    for _ in range(2):
        cli("generate --count 2 --size 3x3 --export svg")
    assert len(list(Path().glob("*.svg"))) == 4


def test_compare(cli):
    out = cli("compare --generator backtracker,kruskal --solver bfs --count 4 --seed 2 --csv").out
    head, _, kruskal = (line.split(",") for line in out.splitlines())
    row, figures = (
        dict(zip(head, kruskal, strict=True)),
        map(mf.analyze, mf.generate_many(4, seed=2)),
    )
    assert float(row["solution_length"]) == pytest.approx(
        np.mean([it.solution_length for it in figures])
    )
    _, *rows = cli("compare --count 1 --topology hex --rooms 20").out.splitlines()
    suitable = set(built_in("generator", "perfect")) - set(built_in("generator", "grid_only"))
    assert {row.split()[0] for row in rows} == suitable


def test_a_file_is_the_same_bytes_in_every_process():
    line = "generate --generator union-find --method SNL --smart-union --path-compression --seed 1"
    runs = {
        process(
            *line.split(), "--export=json", "-o-", env={**os.environ, "PYTHONHASHSEED": it}
        ).stdout
        for it in "123"
    }
    assert len(runs) == 1
