"""Random walks in long, thin layouts end, and the step limit never changes a maze."""

import subprocess
import sys

import networkx as nx
import numpy as np
import pytest

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from mazeframe_plugins.generators import _step_limit
from tests.support import TOPOLOGIES, graph_of

each_walk = pytest.mark.parametrize("generator", ["wilson", "aldous-broder"])


def spiral(side):
    """A text mask of one corridor, wound up so that its bounding box is square."""
    rooms = np.zeros((side, side), bool)
    position, direction = np.zeros(2, int), np.array([0, 1])
    for length in [side - 1, *np.repeat(np.arange(side - 1, 0, -2), 2)]:
        for _ in range(length):
            rooms[tuple(position)] = True
            position += direction
        direction = np.array([direction[1], -direction[0]])
    return "\n".join("".join(row) for row in np.where(rooms, ".", "X")).encode()


@pytest.fixture
def few_steps(monkeypatch):
    """Run plain, as if numba were missing, with a limit that is quick to reach."""
    monkeypatch.setattr(_step_limit, "PLAIN_STEP_LIMIT", 20_000)
    with kernel_mode("plain"):
        yield


@each_walk
@pytest.mark.parametrize("topology", ["grid", "hex", "triangle"])
@pytest.mark.parametrize("size", [(1, 3000), (3000, 2)])
def test_a_strip_is_refused_when_the_steps_run_out(generator, topology, size, few_steps):
    with pytest.raises(mf.LimitError, match=r"long and thin.*20,000 steps.*\[fast\]") as refusal:
        mf.generate(generator, topology=topology, size=size, seed=1)
    assert refusal.value.option == "generator"


@each_walk
def test_so_is_a_thin_shape_in_a_square_frame(generator, few_steps):
    with pytest.raises(mf.LimitError, match="long and thin"):
        mf.generate(generator, shape=spiral(61), seed=1)


@each_walk
@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_a_compact_layout_has_no_limit(generator, topology, few_steps, monkeypatch):
    monkeypatch.setattr(_step_limit, "SHORT_WALK", 0)
    monkeypatch.setattr(_step_limit, "PLAIN_STEP_LIMIT", 1)
    assert nx.is_tree(graph_of(mf.generate(generator, topology=topology, rooms=900, seed=1)))


@each_walk
@pytest.mark.parametrize("mode", ["plain", "compiled"])
def test_a_walk_within_the_limit_gives_the_unlimited_maze(generator, mode, monkeypatch):
    options = {"size": (2, 400), "braid": 0.5, "seed": 1}  # Braiding shows the state of the rng.
    unlimited = mf.generate(generator, **options)
    monkeypatch.setattr(_step_limit, "SHORT_WALK", 0)
    with kernel_mode(mode):
        assert mf.generate(generator, **options).opened.tolist() == unlimited.opened.tolist()


@pytest.mark.slow
@each_walk
def test_numba_finishes_a_corridor_of_ten_thousand_rooms(generator):
    pytest.importorskip("numba")
    with kernel_mode("auto"):
        assert mf.generate(generator, size=(1, 10_000), seed=1).is_open.all()


def test_without_numba_the_command_refuses_it():
    script = """
import sys
sys.modules["numba"] = None
from mazeframe.cli import main
from mazeframe_plugins.generators import _step_limit
_step_limit.PLAIN_STEP_LIMIT = 20_000
main("generate --generator wilson --size 1x10000 --seed 1".split())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "long and thin" in done.stderr


@pytest.mark.parametrize("size", [(1, 40), (3, 60), (12, 12)])
def test_the_commute_time_is_a_close_lower_bound(size):
    grid = mf.Grid(*size)
    resistance = nx.resistance_distance(nx.Graph(grid.wall_rooms.tolist()), 0, grid.room_count - 1)
    exact = 2 * grid.wall_count * resistance
    assert 0.5 * exact < _step_limit.commute_time(grid) <= exact * (1 + 1e-9)
