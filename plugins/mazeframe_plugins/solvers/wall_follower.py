"""Keep your left hand on the wall: leave each room by the next door clockwise from the way in.

The walk ends at the finish, or when it is about to repeat its first step. The route is the walk
without its excursions.
"""

import math

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Floats, Ints, Register


def wall_follower(maze: Maze) -> Search:
    """One hand on the wall: needs no memory, but can circle for ever round a loop."""
    centers = maze.topology.centers
    # Begin as one who has come in from outside, with a hand on the outer wall.
    x, y = centers[maze.start] - centers.mean(axis=0)
    walk = _follow(maze.passages, centers, maze.start, maze.finish, math.atan2(y, x))
    return Search.trace(*walk, maze.finish)


@kernel
def _follow(
    graph: Adjacency, centers: Floats, start: int, finish: int, outwards: float
) -> tuple[Ints, Ints]:
    offsets, targets, _ = graph
    came_from = np.full(len(centers), -1, np.int32)
    visited = np.empty(len(targets) + 1, np.int32)
    taken = np.zeros(len(targets), np.bool_)
    came_from[start] = visited[0] = room = start
    behind, count = (outwards, -1), 1
    while room != finish:
        door, nearest = -1, (2, (0.0, 0))
        for slot in range(offsets[room], offsets[room + 1]):
            bearing = _bearing(centers, room, targets[slot])
            turn = (int(bearing <= behind), bearing)
            if turn < nearest:
                door, nearest = slot, turn
        if door < 0 or taken[door]:
            break
        taken[door] = True
        beyond = targets[door]
        if came_from[beyond] < 0:
            came_from[beyond] = room
        behind = _bearing(centers, beyond, room)
        room = visited[count] = beyond
        count += 1
    return came_from, visited[:count]


@kernel
def _bearing(centers: Floats, room: int, other: int) -> tuple[float, int]:
    """The other room's direction, and its id to tell apart two that lie the same way."""
    x, y = centers[other, 0] - centers[room, 0], centers[other, 1] - centers[room, 1]
    return math.atan2(y, x), other + 0


@hookimpl
def register_solvers(register: Register) -> None:
    register(wall_follower, may_give_up=True)
