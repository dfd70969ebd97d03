"""Depth-first search: take the first untried door, and back up when there is none."""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Ints, Register


def dfs(maze: Maze) -> Search:
    """Some route, found as a person with a ball of string would find it."""
    return Search.trace(*_delve(maze.passages, maze.start, maze.finish), maze.finish)


@kernel
def _delve(graph: Adjacency, start: int, finish: int) -> tuple[Ints, Ints]:
    offsets, targets, _ = graph
    untried = offsets[:-1].copy()
    came_from = np.full(len(untried), -1, np.int32)
    visited = np.empty(len(untried), np.int32)
    came_from[start] = visited[0] = room = start
    count = 1
    while room != finish:
        if untried[room] < offsets[room + 1]:
            beyond = targets[untried[room]]
            untried[room] += 1
            if came_from[beyond] < 0:
                came_from[beyond] = room
                room = visited[count] = beyond
                count += 1
        elif room == start:
            break
        else:
            room = came_from[room]
    return came_from, visited[:count]


@hookimpl
def register_solvers(register: Register) -> None:
    register(dfs)
