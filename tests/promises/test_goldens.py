"""What a release has promised. A failure here is a broken promise, never a stale fixture."""

import json

import pytest

import mazeframe as mf
from tests.support import ROOT, built_in, every_topology, solved

GOLDEN = ROOT / "tests" / "golden"
PINNED = {
    fingerprint: recipe
    for path in sorted(GOLDEN.glob("fingerprints*.json"))
    for fingerprint, recipe in json.loads(path.read_text("utf-8")).items()
}


@pytest.mark.parametrize("fingerprint", PINNED)
def test_a_seed_gives_the_same_maze(fingerprint):
    assert mf.generate(**PINNED[fingerprint]).fingerprint == fingerprint


def test_a_series_keeps_its_seeds():
    assert [maze.seed for maze in mf.generate_many(2, size=(1, 1), seed=7)] == [
        109587937955787,
        257931810719980,
    ]


def test_every_generator_and_topology_is_pinned():
    for kind in ("generator", "topology"):
        assert {recipe.get(kind) for recipe in PINNED.values()} >= set(built_in(kind))


@every_topology
def test_version_1_files_open_whole(topology):
    path = GOLDEN / f"version-1-{topology}.json"
    maze, stored = mf.load(path), json.loads(path.read_text("utf-8"))
    again = json.loads(solved(maze, "json"))
    assert {key: again[key] for key in stored} == stored
    assert maze.solution.rooms == stored["solution"]
