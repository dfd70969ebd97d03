"""Running a generator on a topology, and checking what it returns."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError
from mazeframe.graphs import components, dijkstra, kruskal
from mazeframe.model.ends import keep_farthest, move_to_farthest
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, as_ids, walls_along
from mazeframe.model.rules import Rule
from mazeframe.model.topology import Topology
from mazeframe.pipeline.braid import open_dead_ends
from mazeframe.pipeline.detours import with_detour
from mazeframe.pipeline.learning.labelling import labelled
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.required import with_required
from mazeframe.seeds import random_weights


def make_candidate(plan: Plan, extent: Extent, rng: np.random.Generator) -> Maze:
    """A maze of this size that follows the plan in everything but its difficulty."""
    if plan.picture:
        from mazeframe.pipeline.reveal.picture import hide

        return hide(plan.picture, extent, rng)
    request = plan.request
    maze = carve(plan, plan.lay_out(extent, rng), rng)
    maze = open_dead_ends(maze, request.braid, rng)
    if isinstance(request.labels, Rule):
        return labelled(maze, request.labels, rng)
    return keep_farthest(maze, request.start, request.finish)


def carve(
    plan: Plan, topology: Topology, rng: np.random.Generator, ends: tuple[int, int] | None = None
) -> Maze:
    """The maze that the plan's generator makes of a topology, by default with the plan's ends."""
    request = plan.request
    start, finish = ends or plan.ends_in(topology)
    if plan.generator.has("grid_only") and isinstance(topology, Grid) and not topology.is_full:
        opened = _carve_through_mask(plan, topology, rng, (start, finish))
    else:
        opened = _run_generator(plan, topology, rng, (start, finish))
    opened = with_required(topology, opened, has_no_loops=plan.generator.has("perfect"))
    maze = Maze(topology, opened, start, finish, rock=plan.generator.has("rock"))
    if plan.generator.has("perfect"):
        for _ in range(request.floors - 1):
            maze = with_detour(maze, rng)
    return move_to_farthest(maze, request.start, request.finish)


def _run_generator(
    plan: Plan, topology: Topology, rng: np.random.Generator, ends: tuple[int, int]
) -> Ints:
    generator = plan.generator
    most_walls = 100 * topology.wall_count + 1000  # Past this, we take it for an endless loop.
    with generator.running():
        arguments = (topology, rng, ends)[: generator.arity]
        walls = generator.function(*arguments, **plan.generator_options)
        if isinstance(walls, Iterator):
            walls = list(islice(walls, most_walls + 1))
    with generator.checking_result():
        opened = as_ids(walls, topology.wall_count, "wall")
        if len(opened) > most_walls:
            raise OptionError("it yields walls without end")
    return opened


def _carve_through_mask(
    plan: Plan, grid: Grid, rng: np.random.Generator, ends: tuple[int, int]
) -> Ints:
    """Carve the whole rectangle, keep what lies in the shape, and join up what that cut apart."""
    rectangle = Grid(grid.rows, grid.columns)
    room_in_rectangle = rectangle.room_ids[grid.mask]
    start, finish = room_in_rectangle[list(ends)].tolist()
    carved = _run_generator(plan, rectangle, rng, (start, finish))

    wall_in_shape = np.full(rectangle.wall_count + 1, -1)  # The spare entry absorbs the index -1.
    wall_in_shape[rectangle.east_walls] = grid.east_walls
    wall_in_shape[rectangle.south_walls] = grid.south_walls
    opened = wall_in_shape[carved]
    opened = opened[opened >= 0]
    if plan.generator.has("connected"):
        return _reconnected(grid, opened, rng)
    component = components(rectangle.room_count, rectangle.wall_rooms[carved])
    had_a_path = component[start] == component[finish]
    return _with_ends_joined(grid, opened, ends) if had_a_path else opened


def _with_ends_joined(topology: Topology, opened: Ints, ends: tuple[int, int]) -> Ints:
    """The open walls, and the fewest more that make a path between the ends."""
    costs = np.ones(topology.wall_count)
    costs[opened] = 0
    path = dijkstra(topology.adjacency, costs, *ends).path
    walls = walls_along(topology.adjacency, np.asarray(path, np.int32))
    return np.concatenate([opened, walls[costs[walls] > 0]])


def _reconnected(topology: Topology, opened: Ints, rng: np.random.Generator) -> Ints:
    """The open walls, and the fewest random ones that join all the rooms."""
    weights = random_weights(rng, topology.wall_count) | np.uint32(1)
    weights[opened] = 0  # Kruskal's algorithm takes these first.
    tree = kruskal(topology.room_count, topology.wall_rooms, weights)
    return np.concatenate([opened, tree[weights[tree] > 0]])
