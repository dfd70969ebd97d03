"""Dead-end filling: fill in every dead end, then the new dead ends that this makes, and so on.

In a perfect maze, only the solution is left. In a maze with loops, the loops are left too, so a
breadth-first search picks the route among them.
"""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search, adjacency, breadth_first
from mazeframe.kit import Ints, Register


def dead_end_filling(maze: Maze) -> Search:
    """Works from above, as with a pencil: shades the dead ends until the route stands out."""
    topology = maze.topology
    filled = _fill_dead_ends(maze.passages, maze.start, maze.finish)
    is_unfilled = np.ones(topology.room_count, np.bool_)
    is_unfilled[filled] = False
    a, b = topology.wall_rooms.T
    usable_doors = np.flatnonzero(maze.is_open & is_unfilled[a] & is_unfilled[b])
    remaining_graph = adjacency(topology.room_count, topology.wall_rooms, usable_doors)
    path = breadth_first(remaining_graph, maze.start, maze.finish).path
    return Search(path, visited=filled)


@kernel
def _fill_dead_ends(graph: Adjacency, start: int, finish: int) -> Ints:
    """The rooms that get filled, in order."""
    offsets, targets, _ = graph
    exits = offsets[1:] - offsets[:-1]
    exits[start] = exits[finish] = -1  # These two must never count as dead ends.

    # The rooms in queue[:head] are filled, and those in queue[head:tail] are waiting.
    dead_ends = np.flatnonzero(exits == 1)
    queue = np.empty(len(exits), np.int32)
    head, tail = 0, len(dead_ends)
    queue[:tail] = dead_ends
    while head < tail:
        room = queue[head]
        head += 1
        for neighbor in targets[offsets[room] : offsets[room + 1]]:
            exits[neighbor] -= 1
            if exits[neighbor] == 1:
                queue[tail] = neighbor
                tail += 1
    return queue[:tail]


@hookimpl
def register_solvers(register: Register) -> None:
    register(dead_end_filling, fewest_rooms=True)
