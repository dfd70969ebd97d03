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

Compass: TypeAlias = tuple[Floats, Ints, Floats]
"""A topology's centres, wall rooms and headings. A flat maze needs no headings, and has none."""


def wall_follower(maze: Maze) -> Search:
    """One hand on the wall: needs no memory, but can circle for ever round a loop."""
    topology, centers = maze.topology, maze.topology.centers
    headings = topology.headings if topology.links else np.empty((0, 2, 2))
    compass = (centers, topology.wall_rooms, headings)
    # Begin as if you had come in from outside, so that your hand is on the outer wall.
    x, y = centers[maze.start] - centers.mean(axis=0)
    outward_angle = math.atan2(y, x)
    came_from, visited = _follow(maze.passages, compass, maze.start, maze.finish, outward_angle)
    return Search.trace(came_from, visited, maze.finish)


@kernel
def _follow(
    graph: Adjacency, compass: Compass, start: int, finish: int, outward_angle: float
) -> tuple[Ints, Ints]:
    """Where each room was first reached from, and every room of the walk, with repeats."""
    offsets, targets, walls = graph
    came_from = np.full(len(offsets) - 1, -1, np.int32)
    visited = np.empty(len(targets) + 1, np.int32)
    slot_was_taken = np.zeros(len(targets), np.bool_)

    room = start
    came_from[start] = start
    visited[0] = start
    count = 1
    way_in = (outward_angle, -1)
    while room != finish:
        slot = _next_clockwise(graph, compass, room, way_in)
        if slot < 0 or slot_was_taken[slot]:
            break  # The room has no door, or the walk is about to repeat itself.
        slot_was_taken[slot] = True
        neighbor = targets[slot]
        if came_from[neighbor] < 0:
            came_from[neighbor] = room
        visited[count] = neighbor
        count += 1
        way_in = _bearing(compass, neighbor, walls[slot], room)
        room = neighbor
    return came_from, visited[:count]


@kernel
def _next_clockwise(graph: Adjacency, compass: Compass, room: int, way_in: Bearing) -> int:
    """The slot of the first door clockwise from the way in, or -1 if the room has no door."""
    offsets, targets, walls = graph
    best_slot, best_rank = -1, (2, (0.0, 0))  # Any real door ranks before this.
    for slot in range(offsets[room], offsets[room + 1]):
        bearing = _bearing(compass, room, walls[slot], targets[slot])
        # Doors with a greater bearing come first. The others are met after the angle wraps round.
        wraps_round = bearing <= way_in
        rank = (int(wraps_round), bearing)
        if rank < best_rank:
            best_slot, best_rank = slot, rank
    return best_slot


@kernel
def _bearing(compass: Compass, room: int, wall: int, neighbor: int) -> Bearing:
    centers, wall_rooms, headings = compass
    if len(headings):
        side = 0 if wall_rooms[wall, 0] == room else 1
        x, y = headings[wall, side, 0], headings[wall, side, 1]
    else:
        x = centers[neighbor, 0] - centers[room, 0]
        y = centers[neighbor, 1] - centers[room, 1]
    return math.atan2(y, x), np.int64(neighbor)


@hookimpl
def register_solvers(register: Register) -> None:
    register(wall_follower, may_give_up=True)
