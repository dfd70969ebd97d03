import os
import subprocess
import sys

import numpy as np
import pytest

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from mazeframe.studio import replies
from mazeframe.studio.settings import Settings
from tests.support import built_in, process, solved

numba = pytest.importorskip("numba")


def both_ways(work):
    with kernel_mode("plain"):
        plain = work()
    with kernel_mode("compiled"):
        return plain, work()


@pytest.mark.sampled(4)
@pytest.mark.parametrize("generator", built_in("generator"))
def test_generators_agree(generator):
    plain, compiled = both_ways(lambda: mf.generate(generator, size=(33, 41), seed=5).opened)
    assert np.array_equal(plain, compiled)


@pytest.mark.sampled(2)
@pytest.mark.parametrize("solver", built_in("solver"))
def test_solvers_agree(solver):
    maze = mf.generate(topology="voronoi", braid=0.4, seed=5)
    plain, compiled = both_ways(lambda: mf.solve(maze, solver))
    assert plain == compiled
    assert np.array_equal(plain.visited, compiled.visited)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"braid": 0.5}, {"difficulty": 5}, {"text": "i", "topology": "hex"}, {"finish": "farthest"}],
    ids=str,
)
def test_the_rest_of_the_way_agrees(options):
    def work():
        maze = mf.generate(seed=2, **options)
        return mf.analyze(maze), solved(maze, "svg"), solved(maze, "json")

    plain, compiled = both_ways(work)
    assert plain == compiled


def test_the_studio_agrees():
    plain, compiled = both_ways(lambda: replies.maze(Settings.parse(b'{"seed": 1}')))
    assert plain == compiled


@pytest.mark.slow
def test_a_huge_kruskal_maze_is_still_kruskals():
    from mazeframe.graphs import kruskal
    from mazeframe.seeds import random_stream, random_weights

    maze = mf.generate(size=(500, 500), seed=3)
    weights = random_weights(random_stream(3), maze.topology.wall_count)
    assert np.array_equal(maze.opened, kruskal(250_000, maze.topology.wall_rooms, weights))


def test_only_large_work_is_compiled():
    @mf.kernel
    def total(values):
        return values.sum()

    assert total(np.ones(10)) == 10
    assert "_compiled" not in vars(total)
    assert total(np.ones(200_000)) == 200_000
    assert total._compiled.signatures


def test_fastest_compiles_small_work_unless_the_mode_is_plain():
    @mf.kernel
    def total(values):
        return values.sum()

    with kernel_mode("plain"):
        assert not total.can_compile
        assert total.fastest(np.ones(10)) == 10
    assert "_compiled" not in vars(total)
    assert total.fastest(np.ones(10)) == 10
    assert total._compiled.signatures


@pytest.mark.slow
def test_it_compiles_with_nowhere_to_keep_a_cache():
    script = """
import numba.core.caching
def refuse(self):
    raise PermissionError
for locator in vars(numba.core.caching).values():
    if hasattr(locator, "ensure_cache_path"):
        locator.ensure_cache_path = refuse
from mazeframe.cli import main
main("generate --size 3x3 --seed 1 --no-solution".split())
"""
    compiled = {**os.environ, "MAZEFRAME_KERNELS": "compiled"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=compiled)
    assert done.returncode == 0, done.stderr
    assert done.stdout == process("generate", "--size=3x3", "--seed=1", "--no-solution").stdout
