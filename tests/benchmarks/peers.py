"""Our speed beside SciPy's and shapely's."""

from functools import partial

import numpy as np
import shapely
from scipy.sparse import csgraph, csr_array

import mazeframe as mf
from tests.benchmarks.timing import command_seconds, race, report, rounded, seconds

SIZE = 1000, 1000


def _matrix(count, pairs, weights):
    return csr_array((weights, (pairs[:, 0], pairs[:, 1])), shape=(count, count))


def _spanning_tree_clock():
    """A function that times SciPy's spanning tree of the grid, which is our unit of time."""
    grid = mf.Grid(*SIZE)
    weights = np.random.default_rng(0).random(grid.wall_count)
    matrix = _matrix(grid.room_count, grid.wall_rooms, weights)
    return partial(seconds, lambda: csgraph.minimum_spanning_tree(matrix), repeats=1)


def generators():
    theirs = _spanning_tree_clock()
    for generator in ("kruskal", "backtracker", "wilson", "division"):
        ours = partial(seconds, partial(mf.generate, generator, size=SIZE, seed=0), repeats=3)
        race(f"`{generator}`, 1000x1000", ours, "SciPy", theirs)


def big_png():
    line = "generate --size 1000x1000 -o big.png"
    theirs = _spanning_tree_clock()
    rounds = [(command_seconds(f"{line} --seed 0", repeats=1), theirs()) for _ in range(4)]
    ours, unit = map(min, zip(*rounds, strict=True))
    report(f"`{line}`", f"{rounded(ours / unit)} times as long as SciPy's tree ({rounded(ours)} s)")


def solvers():
    def fresh():
        return (mf.generate(size=SIZE, seed=0),)

    (maze,) = fresh()
    grid = maze.topology
    pairs = grid.wall_rooms[maze.is_open]
    matrix = _matrix(grid.room_count, pairs, np.ones(len(pairs)))
    rivals = {
        "dijkstra": partial(csgraph.dijkstra, indices=0, return_predecessors=True),
        "bfs": partial(csgraph.breadth_first_order, i_start=0),
    }
    for solver, rival in rivals.items():
        ours = partial(seconds, partial(mf.solve, solver=solver), fresh)
        theirs = partial(seconds, partial(rival, matrix, directed=False))
        race(f"`{solver}`, 1000x1000", ours, "SciPy", theirs)


def voronoi():
    make = partial(mf.generate, topology="voronoi", rooms=100_000, seed=0)
    sites = shapely.multipoints(make().topology.centers)
    ratio = seconds(make) / seconds(lambda: shapely.voronoi_polygons(sites))
    report("100,000 Voronoi rooms", f"{rounded(ratio)} times as long as shapely's diagram")
