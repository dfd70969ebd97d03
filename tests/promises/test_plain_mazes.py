"""A generator, a topology, a size and a seed give the same maze in every release.

A failure here is a broken promise, never a stale fixture. To pin a new generator or topology,
add a line to `plain-mazes.jsonl` with its `options` and their `facts`.
"""

import hashlib
import json

import numpy as np
import pytest

import mazeframe as mf
from tests.support import GOLDEN, built_in

PINS = [json.loads(it) for it in (GOLDEN / "plain-mazes.jsonl").read_text("utf-8").splitlines()]


def digest(value):
    return hashlib.sha256(json.dumps(np.asarray(value).tolist()).encode()).hexdigest()[:12]


def facts(maze):
    """The fingerprint, and what it leaves out: the carving order and the geometry."""
    corners = [sorted(outline.tolist()) for outline in maze.topology.outlines]
    return {
        "fingerprint": maze.fingerprint,
        "carving": digest(maze.opened),
        "centers": digest(maze.topology.centers + 0.0),  # The sum turns -0.0 into 0.0.
        "outlines": digest(np.concatenate(corners) + 0.0),
    }


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: "-".join(map(str, pin["options"].values())))
def test_a_seed_gives_the_same_maze(pin):
    assert facts(mf.generate(**pin["options"])) == pin["facts"]


def test_a_seed_gives_the_same_maze_of_over_200_000_rooms():
    maze = mf.generate("kruskal", size="450x450", seed=7)
    assert (maze.fingerprint, digest(maze.opened)) == ("b429f2da9cd21443", "4a87782f2c12")


def test_a_series_keeps_its_seeds():
    series = mf.generate_many(2, size="4x5", seed=7)
    assert [(maze.seed, maze.fingerprint) for maze in series] == [
        (109587937955787, "3dc1009b2d17b52b"),
        (257931810719980, "25ff35030956fdf2"),
    ]


@pytest.mark.parametrize("kind", ["generator", "topology"])
def test_every_built_in_is_pinned(kind):
    assert {pin["options"].get(kind) for pin in PINS} >= set(built_in(kind))
