"""Running a generator on a topology, and checking what it returns."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError, PluginError
from mazeframe.graphs import components, dijkstra, kruskal
from mazeframe.model.ends import move_to_farthest
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, as_ids, walls_along
from mazeframe.model.topology import Topology
from mazeframe.pipeline.context import Context
from mazeframe.pipeline.required import with_required
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.stage import Stage
from mazeframe.seeds import random_weights


def carve(
    spec: MazeSpec,
    topology: Topology,
    ends: tuple[int, int],
    rng: np.random.Generator,
    context: Context,
) -> Maze:
    """The maze that the spec's generator makes of a topology."""
    generator = spec.generator
    if generator.has("sets_route"):
        return _whole_maze(generator, topology, rng)
    if generator.has("grid_only") and isinstance(topology, Grid) and not topology.is_full:
        opened = _carve_through_mask(generator, topology, rng, ends)
    else:
        opened = _run_generator(generator, topology, rng, ends)
    opened = with_required(topology, opened, has_no_loops=generator.has("perfect"))
    maze = Maze(topology, opened, *ends, rock=generator.has("rock"))
    for modifier in spec.modifiers if generator.has("perfect") else ():
        maze = modifier.ask("after_carving", maze, rng, context, otherwise=maze)
    return move_to_farthest(maze, spec.start, spec.finish)


def _whole_maze(generator: Stage, topology: Topology, rng: np.random.Generator) -> Maze:
    maze = generator.run(topology, rng)
    if not isinstance(maze, Maze):
        raise PluginError(f"{generator.plugin} returned {maze!r:.60}, not a Maze")
    return maze


def _run_generator(
    generator: Stage, topology: Topology, rng: np.random.Generator, ends: tuple[int, int]
) -> Ints:
    most_walls = 100 * topology.wall_count + 1000  # Past this, we take it for an endless loop.
    walls = generator.run(topology, rng, ends)
    if isinstance(walls, Iterator):
        with generator.plugin.running():
            walls = list(islice(walls, most_walls + 1))
    with generator.plugin.checking_result():
        opened = as_ids(walls, topology.wall_count, "wall")
        if len(opened) > most_walls:
            raise OptionError("it yields walls without end")
    return opened


def _carve_through_mask(
    generator: Stage, grid: Grid, rng: np.random.Generator, ends: tuple[int, int]
) -> Ints:
    """Carve the whole rectangle, keep what lies in the shape, and join up what that cut apart."""
    rectangle = Grid(grid.rows, grid.columns)
    room_in_rectangle = rectangle.room_ids[grid.mask]
    start, finish = room_in_rectangle[list(ends)].tolist()
    carved = _run_generator(generator, rectangle, rng, (start, finish))

    wall_in_shape = np.full(rectangle.wall_count + 1, -1)  # The spare entry absorbs the index -1.
    wall_in_shape[rectangle.east_walls] = grid.east_walls
    wall_in_shape[rectangle.south_walls] = grid.south_walls
    opened = wall_in_shape[carved]
    opened = opened[opened >= 0]
    if generator.has("connected"):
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
