"""Keep your left hand on the wall: leave each room by the next door clockwise from the way in.

The walk ends at the finish, or when it is about to repeat its first step. The route is the walk
without its detours.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Floats, Ints, Register

Bearing: TypeAlias = tuple[float, Any]
"""The angle to a neighbour, and its id to break a tie. As y points down, angles grow clockwise."""


def wall_follower(maze: Maze) -> Search:
    """One hand on the wall: needs no memory, but can circle for ever round a loop."""
    centers = maze.topology.centers
    # Begin as if you had come in from outside, so that your hand is on the outer wall.
    x, y = centers[maze.start] - centers.mean(axis=0)
    outward_angle = math.atan2(y, x)
    came_from, visited = _follow(maze.passages, centers, maze.start, maze.finish, outward_angle)
    return Search.trace(came_from, visited, maze.finish)


@kernel
def _follow(
    graph: Adjacency, centers: Floats, start: int, finish: int, outward_angle: float
) -> tuple[Ints, Ints]:
    """Where each room was first reached from, and every room of the walk, with repeats."""
    targets = graph.targets
    came_from = np.full(len(centers), -1, np.int32)
    visited = np.empty(len(targets) + 1, np.int32)
    slot_was_taken = np.zeros(len(targets), np.bool_)

    room = start
    came_from[start] = start
    visited[0] = start
    count = 1
    way_in = (outward_angle, -1)
    while room != finish:
        slot = _next_clockwise(graph, centers, room, way_in)
        if slot < 0 or slot_was_taken[slot]:
            break  # The room has no door, or the walk is about to repeat itself.
        slot_was_taken[slot] = True
        neighbor = targets[slot]
        if came_from[neighbor] < 0:
            came_from[neighbor] = room
        visited[count] = neighbor
        count += 1
        way_in = _bearing(centers, neighbor, room)
        room = neighbor
    return came_from, visited[:count]


@kernel
def _next_clockwise(graph: Adjacency, centers: Floats, room: int, way_in: Bearing) -> int:
    """The slot of the first door clockwise from the way in, or -1 if the room has no door."""
    offsets, targets, _ = graph
    best_slot, best_rank = -1, (2, (0.0, 0))  # Any real door ranks before this.
    for slot in range(offsets[room], offsets[room + 1]):
        bearing = _bearing(centers, room, targets[slot])
        # Doors with a greater bearing come first. The others are met after the angle wraps round.
        wraps_round = bearing <= way_in
        rank = (int(wraps_round), bearing)
        if rank < best_rank:
            best_slot, best_rank = slot, rank
    return best_slot


@kernel
def _bearing(centers: Floats, room: int, neighbor: int) -> Bearing:
    x = centers[neighbor, 0] - centers[room, 0]
    y = centers[neighbor, 1] - centers[room, 1]
    return math.atan2(y, x), np.int64(neighbor)


@hookimpl
def register_solvers(register: Register) -> None:
    register(wall_follower, may_give_up=True)
