"""Bidirectional search: breadth-first from both ends, a level at a time, until the two meet."""

import numpy as np

from mazeframe import Maze, hookimpl, kernel
from mazeframe.graphs import Adjacency, Search
from mazeframe.kit import Ints, Register

UNSEEN, FROM_START, FROM_FINISH = 0, 1, 2


def bidirectional(maze: Maze) -> Search:
    """The route through the fewest rooms: two small floods in place of one large one."""
    if maze.start == maze.finish:
        return Search([maze.start], [maze.start])
    came_from, visited, near, far = _flood_both(maze.passages, maze.start, maze.finish)
    if near < 0:
        return Search(None, visited)
    first_half, second_half = (Search.trace(came_from, visited, room).path for room in (near, far))
    assert first_half is not None
    assert second_half is not None
    return Search(np.concatenate([first_half, second_half[::-1]]), visited)


@kernel
def _flood_both(graph: Adjacency, start: int, finish: int) -> tuple[Ints, Ints, int, int]:
    """Where each room was reached from, the rooms in order, and the two that meet, or -1 and -1."""
    offsets, targets, _ = graph
    side = np.full(len(offsets) - 1, UNSEEN, np.int8)
    came_from = np.full(len(side), -1, np.int32)
    side[start], side[finish] = FROM_START, FROM_FINISH
    came_from[start], came_from[finish] = start, finish

    # One queue serves both floods. A level of one is always followed by a level of the other.
    queue = np.empty(len(side), np.int32)
    queue[0], queue[1] = start, finish
    head, tail = 0, 2
    while head < tail:
        room = queue[head]
        head += 1
        for slot in range(offsets[room], offsets[room + 1]):
            neighbor = targets[slot]
            if side[neighbor] == UNSEEN:
                side[neighbor], came_from[neighbor] = side[room], room
                queue[tail] = neighbor
                tail += 1
            elif side[room] == FROM_START and side[neighbor] == FROM_FINISH:
                return came_from, queue[:tail], room, neighbor
            elif side[room] == FROM_FINISH and side[neighbor] == FROM_START:
                return came_from, queue[:tail], neighbor, room
    return came_from, queue[:tail], -1, -1


@hookimpl
def register_solvers(register: Register) -> None:
    register(bidirectional, fewest_rooms=True)
