"""Leading the solution of a maze with floors over more of its stairs.

Left to chance, about one solution in a hundred ever goes down again, so any stairs up would do.
A detour opens a wall between two side branches that have stairs in them, and closes the solution
between the two. The maze stays perfect, and only two walls change.
"""

from dataclasses import replace

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.graphs import breadth_first
from mazeframe.graphs.bfs import flood
from mazeframe.kernels import kernel
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Maze, walls_along


def with_detour(maze: Maze, rng: np.random.Generator) -> Maze:
    """A perfect maze whose solution takes more stairs, or the same one if no detour can add any."""
    topology = maze.topology
    path = np.array(breadth_first(maze.passages, maze.start, maze.finish).path, np.int32)
    doors = walls_along(maze.passages, path)
    can_close = ~np.isin(doors, topology.required)
    stairs_so_far = _running_total(np.isin(doors, topology.links.of_kind(STAIRS).walls))
    closable_so_far = _running_total(can_close)

    came_from, order = flood(maze.passages, path, -1)
    fork, stairs_from_fork = _branches(came_from, order, path, topology.floors)

    # A detour through a wall leaves the solution at one fork, and rejoins it at a later one.
    walls = np.flatnonzero(~maze.is_open)
    rooms = topology.wall_rooms[walls]
    leaves, rejoins = np.sort(fork[rooms], axis=1).T
    gain = stairs_from_fork[rooms].sum(axis=1) - (stairs_so_far[rejoins] - stairs_so_far[leaves])
    useful = np.flatnonzero((gain > 0) & (closable_so_far[rejoins] > closable_so_far[leaves]))
    if not len(useful):
        return maze

    detour = _one_of(useful, rng)
    bypassed = slice(leaves[detour], rejoins[detour])
    to_close = _one_of(doors[bypassed][can_close[bypassed]], rng)
    return replace(maze, opened=np.where(maze.opened == to_close, walls[detour], maze.opened))


@kernel
def _branches(came_from: Ints, order: Ints, path: Ints, floors: Ints) -> tuple[Ints, Ints]:
    """For each room, the step of the path where its branch forks off, and the stairs from there."""
    fork = np.zeros(len(came_from), np.int32)
    stairs = np.zeros(len(came_from), np.int32)
    fork[path] = np.arange(len(path))
    for room in order[len(path) :]:
        parent = came_from[room]
        fork[room] = fork[parent]
        stairs[room] = stairs[parent] + abs(floors[room] - floors[parent])
    return fork, stairs


def _running_total(flags: Bools) -> Ints:
    """How many flags are true before each index, up to and including the length."""
    return np.concatenate([[0], np.cumsum(flags)])


def _one_of(values: Ints, rng: np.random.Generator) -> int:
    return int(values[int(rng.random() * len(values))])
