"""Expected effort: the moves that a model solver makes before reaching the finish.

The solver dismisses dead ends of up to `GLANCE` rooms without entering them, leans towards turns
that point at the finish, never enters a room twice, and backs out when stuck.
"""

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.graphs import Adjacency
from mazeframe.graphs.bfs import flood
from mazeframe.kernels import kernel
from mazeframe.model.maze import Maze
from mazeframe.seeds import random_stream

GLANCE = 3


def expected_effort(maze: Maze) -> float | None:
    """Exact where there are no loops, else the mean of seeded walks. None if there is no path."""
    graph, centers = maze.passages, maze.topology.centers
    came_from, reached = flood(graph, np.array([maze.start], np.int32), -1)
    if came_from[maze.finish] < 0:
        return None
    if graph.degrees[reached].sum() == 2 * (len(reached) - 1):
        return float(_tree_effort(graph, centers, came_from, reached, maze.finish))
    dismissed = _dismissed(graph, maze.start, maze.finish)
    walks, rng = min(max(4_000_000 // len(reached), 8), 96), random_stream(0)
    return float(_walk(graph, centers, dismissed, maze.start, maze.finish, walks, rng)) / walks


@kernel
def appeal(centers: Floats, room: int, onward: int, goal: int) -> float:
    """How much the solver likes a step: 9 if it points straight at the goal, 1 if straight away."""
    x, y = centers[onward, 0] - centers[room, 0], centers[onward, 1] - centers[room, 1]
    u, v = centers[goal, 0] - centers[room, 0], centers[goal, 1] - centers[room, 1]
    liking: float = 2 + (x * u + y * v) / max(np.sqrt((x * x + y * y) * (u * u + v * v)), 1e-9)
    return liking * liking


@kernel
def _tree_effort(
    graph: Adjacency, centers: Floats, parent: Ints, order: Ints, finish: int
) -> float:
    """The solution, plus each side branch's chance of being tried first times twice its size."""
    offsets, targets, _ = graph
    size = np.ones(len(parent), np.int32)
    walked = np.zeros(len(parent), np.int32)
    for room in order[:0:-1]:
        walked[room] += size[room] > GLANCE
        size[parent[room]] += size[room]
        walked[parent[room]] += walked[room]

    effort, onward = 0.0, finish
    while parent[onward] != onward:
        room = parent[onward]
        right = appeal(centers, room, onward, finish)
        effort += 1
        for branch in targets[offsets[room] : offsets[room + 1]]:
            if parent[branch] == room and branch != onward:
                wrong = appeal(centers, room, branch, finish)
                effort += 2 * walked[branch] * wrong / (wrong + right)
        onward = room
    return effort


@kernel
def _dismissed(graph: Adjacency, start: int, finish: int) -> Bools:
    """The rooms of dead ends that are short enough to see to the bottom of."""
    offsets, targets, _ = graph
    exits = offsets[1:] - offsets[:-1]
    size = np.ones(len(exits), np.int32)
    dismissed = np.zeros(len(exits), np.bool_)
    for _round in range(GLANCE):
        for room in np.flatnonzero(exits == 1):
            if size[room] <= GLANCE and start != room != finish:
                dismissed[room], exits[room] = True, 0
                for neighbor in targets[offsets[room] : offsets[room + 1]]:
                    exits[neighbor] -= 1
                    size[neighbor] += size[room]
    return dismissed


@kernel
def _walk(
    graph: Adjacency,
    centers: Floats,
    dismissed: Bools,
    start: int,
    finish: int,
    walks: int,
    rng: np.random.Generator,
) -> int:
    """The moves of so many walks, all told."""
    offsets, targets, _ = graph
    came_from = np.empty(len(dismissed), np.int32)
    moves = 0
    for _attempt in range(walks):
        seen, room = dismissed.copy(), start
        while room != finish:
            seen[room] = True
            choice, total = -1, 0.0
            for onward in targets[offsets[room] : offsets[room + 1]]:
                if not seen[onward]:
                    weight = appeal(centers, room, onward, finish)
                    total += weight
                    if choice < 0 or rng.random() * total < weight:
                        choice = onward
            if choice >= 0:
                came_from[choice] = room
            room = choice if choice >= 0 else came_from[room]
            moves += 1
    return moves
