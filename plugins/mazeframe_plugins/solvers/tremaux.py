"""Trémaux's method: chalk a mark on each door that you pass, and never pass a door with two.

If a new door leads to a room where you have been, turn back at once. Otherwise take a door with
the fewest marks. At the finish, the doors with exactly one mark are the route.
"""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Ints, Register


def tremaux(maze: Maze) -> Search:
    """A walker with a piece of chalk: never lost in a loop, and passes no door more than twice."""
    came_from, walk = _walk(maze.passages, maze.topology.wall_count, maze.start, maze.finish)
    return Search.trace(came_from, walk, maze.finish)


@kernel
def _walk(graph: Adjacency, wall_count: int, start: int, finish: int) -> tuple[Ints, Ints]:
    """Where each room was first reached from, and every room of the walk, with repeats."""
    offsets, targets, doors = graph
    marks = np.zeros(wall_count, np.int8)
    came_from = np.full(len(offsets) - 1, -1, np.int32)
    walk = np.empty(len(targets) + 1, np.int32)

    room = came_from[start] = walk[0] = start
    count = 1
    while room != finish:
        best_slot, fewest_marks = -1, 2
        for slot in range(offsets[room], offsets[room + 1]):
            if marks[doors[slot]] < fewest_marks:
                best_slot, fewest_marks = slot, marks[doors[slot]]
        if best_slot < 0:
            break  # We are back at the start with every door marked twice, so there is no path.

        door, neighbor = doors[best_slot], targets[best_slot]
        marks[door] += 1
        walk[count] = neighbor
        count += 1
        if came_from[neighbor] < 0:
            came_from[neighbor] = room
        elif marks[door] == 1:  # A new door has led to an old room, so turn back.
            marks[door] += 1
            walk[count] = room
            count += 1
            continue
        room = neighbor
    return came_from, walk[:count]


@hookimpl
def register_solvers(register: Register) -> None:
    register(tremaux)
