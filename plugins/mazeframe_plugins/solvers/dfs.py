"""Depth-first search: take the first untried door, and go back when there is none."""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Ints, Register


def dfs(maze: Maze) -> Search:
    """Some route, found as a person with a ball of string would find it."""
    came_from, visited = _depth_first(maze.passages, maze.start, maze.finish)
    return Search.trace(came_from, visited, maze.finish)


@kernel
def _depth_first(graph: Adjacency, start: int, finish: int) -> tuple[Ints, Ints]:
    """Where each room was reached from, and the rooms in the order first visited."""
    offsets, targets, _ = graph
    room_count = len(offsets) - 1
    next_slot = offsets[:-1].copy()  # For each room, the first door that has not been tried.
    came_from = np.full(room_count, -1, np.int32)
    visited = np.empty(room_count, np.int32)

    room = start
    came_from[start] = start
    visited[0] = start
    count = 1
    while room != finish:
        has_untried_door = next_slot[room] < offsets[room + 1]
        if has_untried_door:
            neighbor = targets[next_slot[room]]
            next_slot[room] += 1
            if came_from[neighbor] < 0:
                came_from[neighbor] = room
                visited[count] = neighbor
                count += 1
                room = neighbor
        elif room == start:
            break  # Every door has been tried, so there is no path.
        else:
            room = came_from[room]
    return came_from, visited[:count]


@hookimpl
def register_solvers(register: Register) -> None:
    register(dfs)
