"""A labyrinth: one path, with no junction, through every room.

Build a wall down the middle of every passage of a perfect maze. Each passage is then two lanes,
and each dead end a U-turn, so the lanes form one loop: the walk of someone who keeps a hand on the
wall. Cut that loop at the start, and it is a path. Its other end is then led to the finish.
"""

from itertools import pairwise, product

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, Maze, Topology, hookimpl
from mazeframe.graphs import kruskal
from mazeframe.kit import Bools, Ints, Register, limits, norms, random_weights, remark
from mazeframe_plugins.transforms._backbite import lead_end
from mazeframe_plugins.transforms._division import Division, divide
from mazeframe_plugins.transforms._spokes import too_crooked

# Both are in rooms.
NARROWEST_GATE = 0.6
NEAR_ENOUGH = 4


def unicursal(maze: Maze, rng: Generator) -> Maze:
    """Make a labyrinth, with one path that visits every room. Each room is divided to make it."""
    division = divide(maze.topology)
    is_door = np.append(_spanning_tree(maze, division, rng), False)  # The id -1 reads this False.
    next_parts = np.where(is_door[division.walls], division.across, division.around).tolist()

    starts, goals = _end_parts(division, maze.start), _end_parts(division, maze.finish)
    loop = [int(starts[0])]
    while next_parts[loop[-1]] != loop[0]:
        loop.append(next_parts[loop[-1]])
    if not maze.rock and len(loop) < len(next_parts):
        raise too_crooked()
    topology = _with_walls_along(division.topology, loop)
    rooms = _nearest_to_goal(topology, loop, starts, goals)

    doors = [_wall_between(topology, a, b) for a, b in pairwise(rooms)]
    return Maze(topology, np.array(doors), rooms[0], rooms[-1], rock=maze.rock)


def _spanning_tree(maze: Maze, division: Division, rng: Generator) -> Bools:
    """For each wall, whether it is a door once loops are cut and sealed rooms are joined."""
    topology = maze.topology
    is_floor = (maze.passages.degrees > 0) | (not maze.rock)
    walls = np.flatnonzero(is_floor[topology.wall_rooms].all(axis=1))
    walls = np.intersect1d(walls, division.walls)  # A door can be divided only by its spokes.
    weights = random_weights(rng, len(walls)) | np.uint32(1)
    weights[maze.is_open[walls]] = 0  # Kruskal's algorithm takes these first.
    is_door = np.zeros(topology.wall_count, np.bool_)
    is_door[walls[kruskal(topology.room_count, topology.wall_rooms[walls], weights)]] = True
    return is_door


def _end_parts(division: Division, room: int) -> Ints:
    """The parts of a room where a path could end: on the outer wall if possible, for a gate."""
    parts = np.flatnonzero(division.owners == room)
    mesh = division.topology.mesh
    outer = np.flatnonzero(mesh.rooms[:, 1] < 0)
    widths = np.bincount(mesh.rooms[outer, 0], norms(mesh.outwards(outer)), len(division.owners))
    has_space = widths[parts] >= min(widths[parts].max(), NARROWEST_GATE)
    return parts[has_space]


def _nearest_to_goal(topology: Topology, loop: list[int], starts: Ints, goals: Ints) -> list[int]:
    """Cut the loop, and lead its end to a goal. If the end is trapped, try another cut."""
    distances = norms(topology.centers[:, None] - topology.centers[goals]).min(axis=1).tolist()
    paths = []
    for start, rooms in product(starts.tolist(), [loop, loop[::-1]]):
        cut = rooms.index(start)
        paths.append(lead_end(topology, rooms[cut:] + rooms[:cut], distances))
        if distances[paths[-1][-1]] == 0:
            break
    nearest = min(paths, key=lambda path: distances[path[-1]])
    if distances[nearest[-1]] <= NEAR_ENOUGH:
        return nearest
    remark("the labyrinth ends beside its start, as no path through every room reached the finish")
    return loop


def _with_walls_along(topology: Topology, loop: list[int]) -> Topology:
    """The topology, with any wall on the loop that it left out for being narrow."""
    if isinstance(topology, Grid):
        return topology
    pairs = np.vstack([topology.wall_rooms, np.column_stack([loop, np.roll(loop, 1)])])
    return Topology(topology.centers, np.unique(np.sort(pairs), axis=0), topology.outlines)


def _wall_between(topology: Topology, room: int, other: int) -> int:
    return next(wall for wall, beyond in topology.neighbors(room) if beyond == other)


@hookimpl
def register_transforms(register: Register) -> None:
    register(
        unicursal,
        exact_walls=True,
        keeps_solvable=True,
        keeps_perfect=True,
        flat_only=True,
        limit=limits.REROUTED_ROOMS,
    )
