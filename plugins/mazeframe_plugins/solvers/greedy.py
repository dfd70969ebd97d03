"""Greedy best-first search: always go on from the room that looks nearest to the finish.

It is A* without the distance already walked, so it is often quicker, but its route may be longer.
"""

from heapq import heappop, heappush

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Floats, Ints, Register


def greedy(maze: Maze) -> Search:
    """Heads straight for the finish: quick in open ground, and fooled by a detour."""
    positions = maze.topology.positions
    squared_distances = ((positions - positions[maze.finish]) ** 2).sum(axis=1)
    start = np.int32(maze.start)
    came_from, visited = _best_first(maze.passages, squared_distances, start, maze.finish)
    return Search.trace(came_from, visited, maze.finish)


@kernel
def _best_first(
    graph: Adjacency, estimates: Floats, start: np.int32, finish: int
) -> tuple[Ints, Ints]:
    """Where each room was reached from, and the rooms in the order visited."""
    offsets, targets, _ = graph
    came_from = np.full(len(estimates), -1, np.int32)
    visited = np.empty(len(estimates), np.int32)
    count = 0

    came_from[start] = start
    frontier = [(estimates[start], start)]
    while frontier:
        room = heappop(frontier)[1]
        visited[count] = room
        count += 1
        if room == finish:
            break
        for slot in range(offsets[room], offsets[room + 1]):
            neighbor = targets[slot]
            if came_from[neighbor] < 0:
                came_from[neighbor] = room
                heappush(frontier, (estimates[neighbor], neighbor))
    return came_from, visited[:count]


@hookimpl
def register_solvers(register: Register) -> None:
    register(greedy)
