"""Expected effort: the number of moves that a model solver makes to reach the finish.

The model solver sees to the end of a short dead end, and does not go in. At a
junction it picks an unvisited room at random, but prefers one that lies towards the finish. When it
is stuck, it goes back the way it came.
"""

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.graphs import Adjacency
from mazeframe.graphs.bfs import breadth_first_tree
from mazeframe.graphs.search import UNREACHED
from mazeframe.kernels import kernel
from mazeframe.model.maze import Maze
from mazeframe.seeds import random_stream

GLANCE = 3
"""The solver sees to the end of a dead end with this many rooms or fewer."""

# A maze with loops is simulated. A large one gets fewer walks, to keep the total work bounded.
MIN_WALKS, MAX_WALKS = 8, 96
ROOMS_IN_ALL_WALKS = 4_000_000


def expected_effort(maze: Maze) -> float | None:
    """The effort, or None if there is no path.

    It is exact for a maze without loops. With loops, it is the mean of some seeded walks.
    """
    graph, positions = maze.passages, maze.topology.positions
    parent, reached = breadth_first_tree(graph, maze.start)
    if parent[maze.finish] == UNREACHED:
        return None
    door_count = graph.degrees[reached].sum() // 2
    is_tree = door_count == len(reached) - 1
    if is_tree:
        return float(_tree_effort(graph, positions, parent, reached, maze.finish))

    skipped = _short_dead_ends(graph, maze.start, maze.finish)
    walks = min(max(ROOMS_IN_ALL_WALKS // len(reached), MIN_WALKS), MAX_WALKS)
    moves = _simulate(graph, positions, skipped, maze.start, maze.finish, walks, random_stream(0))
    return float(moves) / walks


@kernel
def appeal(positions: Floats, room: int, neighbor: int, goal: int) -> float:
    """How much the solver likes a step: 9 if it points straight at the goal, 1 if straight away."""
    step_squared = goal_squared = product = 0.0
    for axis in range(positions.shape[1]):
        here = positions[room, axis]
        step, to_goal = positions[neighbor, axis] - here, positions[goal, axis] - here
        step_squared += step * step
        goal_squared += to_goal * to_goal
        product += step * to_goal
    cosine: float = product / max(np.sqrt(step_squared * goal_squared), 1e-9)
    return (2 + cosine) * (2 + cosine)


@kernel
def _tree_effort(
    graph: Adjacency, positions: Floats, parent: Ints, order: Ints, finish: int
) -> float:
    """The exact effort in a tree that is rooted at the start. `order` lists parents first.

    Each step of the solution costs one move. A side branch costs two moves, in and out, for each
    room that the solver enters, but only if the solver tries it before the correct step.
    """
    offsets, targets, _ = graph

    # For the subtree below each room: its size, and how many of its rooms the solver would enter.
    size = np.ones(len(parent), np.int32)
    entered = np.zeros(len(parent), np.int32)
    for room in order[1:][::-1]:
        if size[room] > GLANCE:
            entered[room] += 1
        size[parent[room]] += size[room]
        entered[parent[room]] += entered[room]

    # Go along the solution backwards, from the finish to the root.
    effort = 0.0
    next_room = finish
    while parent[next_room] != next_room:
        room = parent[next_room]
        effort += 1
        correct_appeal = appeal(positions, room, next_room, finish)
        for branch in targets[offsets[room] : offsets[room + 1]]:
            if parent[branch] == room and branch != next_room:
                branch_appeal = appeal(positions, room, branch, finish)
                effort += 2 * entered[branch] * branch_appeal / (branch_appeal + correct_appeal)
        next_room = room
    return effort


@kernel
def _short_dead_ends(graph: Adjacency, start: int, finish: int) -> Bools:
    """For each room, whether it is in a dead end of `GLANCE` rooms or fewer."""
    offsets, targets, _ = graph
    exits = offsets[1:] - offsets[:-1]
    size = np.ones(len(exits), np.int32)  # A room, and the removed rooms behind it.
    removed = np.zeros(len(exits), np.bool_)
    # Each round removes the last room of each dead end.
    for _round in range(GLANCE):
        for room in np.flatnonzero(exits == 1):
            if size[room] <= GLANCE and room != start and room != finish:
                removed[room] = True
                exits[room] = 0
                for neighbor in targets[offsets[room] : offsets[room + 1]]:
                    exits[neighbor] -= 1
                    size[neighbor] += size[room]
    return removed


@kernel
def _simulate(
    graph: Adjacency,
    positions: Floats,
    skipped: Bools,
    start: int,
    finish: int,
    walks: int,
    rng: np.random.Generator,
) -> int:
    """Let the solver walk from start to finish `walks` times. Return the total number of moves."""
    offsets, targets, _ = graph
    came_from = np.empty(len(skipped), np.int32)
    moves = 0
    for _walk in range(walks):
        seen = skipped.copy()
        room = start
        while room != finish:
            seen[room] = True
            # Weighted reservoir sampling: each unseen neighbour's chance follows its appeal.
            choice, total_weight = -1, 0.0
            for neighbor in targets[offsets[room] : offsets[room + 1]]:
                if not seen[neighbor]:
                    weight = appeal(positions, room, neighbor, finish)
                    total_weight += weight
                    if choice < 0 or rng.random() * total_weight < weight:
                        choice = neighbor
            if choice >= 0:
                came_from[choice] = room
                room = choice
            else:
                room = came_from[room]
            moves += 1
    return moves
