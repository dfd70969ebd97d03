"""Our speed beside SciPy's and shapely's."""

from functools import partial

import numpy as np
import shapely
from scipy.sparse import csgraph, csr_array

import mazeframe as mf
from tests.benchmarks.timing import race, report, rounded, seconds

SIZE = 1000, 1000


def _matrix(count, pairs, weights):
    return csr_array((weights, (pairs[:, 0], pairs[:, 1])), shape=(count, count))


def scipy():
    grid = mf.Grid(*SIZE)
    weights = np.random.default_rng(0).random(grid.wall_count)
    matrix = _matrix(grid.room_count, grid.wall_rooms, weights)
    ours = partial(seconds, lambda: mf.generate("kruskal", size=SIZE, seed=0))
    theirs = partial(seconds, lambda: csgraph.minimum_spanning_tree(matrix), repeats=1)
    race("Kruskal, 1000x1000", ours, "SciPy", theirs)

    def fresh():
        return (mf.generate(size=SIZE, seed=0),)

    (maze,) = fresh()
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
