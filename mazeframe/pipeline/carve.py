"""Running a generator, and making sense of what it returns."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError
from mazeframe.graphs import kruskal
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, as_ids
from mazeframe.model.places import is_farthest, locate, move_ends
from mazeframe.model.topology import Topology
from mazeframe.pipeline.plan import Plan
from mazeframe.seeds import random_weights


def carve(plan: Plan, topology: Topology, rng: np.random.Generator) -> Maze:
    """The maze that the plan's generator makes of a topology."""
    asked = plan.request.start, plan.request.finish
    start, finish = (
        locate(topology, usual if place is None or is_farthest(place) else place, role)
        for place, usual, role in zip(asked, topology.ends, ("start", "finish"), strict=True)
    )
    if plan.generator.has("grid_only") and isinstance(topology, Grid) and not topology.is_full:
        opened = _carve_through_mask(plan, topology, rng, (start, finish))
    else:
        opened = _run(plan, topology, rng, (start, finish))
    maze = Maze(topology, opened, start, finish)
    return move_ends(maze, *(place if is_farthest(place) else None for place in asked))


def _run(plan: Plan, topology: Topology, rng: np.random.Generator, ends: tuple[int, int]) -> Ints:
    generator, most = plan.generator, 100 * topology.wall_count + 1000
    with generator.running():
        arguments = (topology, rng, ends)[: generator.arity]
        walls = generator.function(*arguments, **plan.generator_options)
        if isinstance(walls, Iterator):
            walls = list(islice(walls, most + 1))
    with generator.answering():
        opened = as_ids(walls, topology.wall_count, "wall")
        if len(opened) > most:
            raise OptionError("it yields walls without end")
    return opened


def _carve_through_mask(
    plan: Plan, grid: Grid, rng: np.random.Generator, ends: tuple[int, int]
) -> Ints:
    """Carve the whole rectangle, keep what lies in the shape, and join up what that cut apart."""
    full = Grid(grid.rows, grid.columns)
    start, finish = full.room_ids[grid.mask][list(ends)].tolist()
    ours = np.full(full.wall_count + 1, -1)
    ours[full.east_walls], ours[full.south_walls] = grid.east_walls, grid.south_walls
    opened = ours[_run(plan, full, rng, (start, finish))]
    opened = opened[opened >= 0]
    if not plan.generator.has("connected"):
        return opened
    weights = random_weights(rng, grid.wall_count) | np.uint32(1)
    weights[opened] = 0
    tree = kruskal(grid.room_count, grid.wall_rooms, weights)
    return np.concatenate([opened, tree[weights[tree] > 0]])
