"""Fill in every dead end, and then those that this makes, until only ways through are left.

In a perfect maze what is left is the solution. Where loops are left too, the shortest way is taken.
"""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search, adjacency, breadth_first
from mazeframe.kit import Ints, Register


def dead_end_filling(maze: Maze) -> Search:
    """Works from above, as with a pencil: shades the dead ends until the route stands out."""
    topology = maze.topology
    filled = _fill(maze.passages, maze.start, maze.finish)
    is_left = np.ones(topology.room_count, np.bool_)
    is_left[filled] = False
    a, b = topology.wall_rooms.T
    doors = np.flatnonzero(maze.is_open & is_left[a] & is_left[b])
    left = adjacency(topology.room_count, topology.wall_rooms, doors)
    return Search(breadth_first(left, maze.start, maze.finish).path, filled)


@kernel
def _fill(graph: Adjacency, start: int, finish: int) -> Ints:
    offsets, targets, _ = graph
    exits = offsets[1:] - offsets[:-1]
    exits[start] = exits[finish] = -1  # So they never come down to one.
    filled = np.empty(len(exits), np.int32)
    head, tail = 0, np.count_nonzero(exits == 1)
    filled[:tail] = np.flatnonzero(exits == 1)
    while head < tail:
        for neighbor in targets[offsets[filled[head]] : offsets[filled[head] + 1]]:
            exits[neighbor] -= 1
            if exits[neighbor] == 1:
                filled[tail] = neighbor
                tail += 1
        head += 1
    return filled[:tail]


@hookimpl
def register_solvers(register: Register) -> None:
    register(dead_end_filling, fewest_rooms=True)
