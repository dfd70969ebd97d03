"""Expected effort: the number of moves that a model solver makes to reach the finish.

The model solver sees to the end of a short dead end, and does not go in. At a
junction it picks an unvisited room at random, but prefers one that lies towards the finish. When it
is stuck, it goes back the way it came.
"""

from typing import Any

import numpy as np

from mazeframe.analysis.detours import RouteTree
from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.graphs import Adjacency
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
    tree = RouteTree.of(maze)
    if not tree.is_reached[maze.finish]:
        return None
    room_count = int(np.count_nonzero(tree.is_reached))
    door_count = graph.degrees[tree.is_reached].sum() // 2
    has_no_loops = door_count == room_count - 1
    if has_no_loops:
        return TreeEffort(tree).from_start

    skipped = _short_dead_ends(graph, maze.start, maze.finish)
    walks = min(max(ROOMS_IN_ALL_WALKS // room_count, MIN_WALKS), MAX_WALKS)
    moves = _simulate(graph, positions, skipped, maze.start, maze.finish, walks, random_stream(0))
    return float(moves) / walks


class TreeEffort:
    """The exact effort of a maze without loops, from either end.

    Each step of the route costs one move. A side branch costs two moves, in and out, for each room
    that the solver enters, but only if the solver tries it before the correct step. So each branch
    has a rate: the expected moves for each such room.

    Efforts and rates are arrays of two rows: from the start, and from the finish.
    """

    def __init__(self, tree: RouteTree) -> None:
        self.tree = tree
        self._entered_beyond = tree.subtree_sums(tree.subtree_sizes > GLANCE)
        self._first_rooms = np.flatnonzero(tree.is_first_of_branch)
        self._rates = self._rates_of(self._first_rooms, tree.parents[self._first_rooms])
        wasted_moves = self._rates * self._entered_beyond[self._first_rooms]
        self.efforts: Floats = tree.moves + wasted_moves.sum(axis=1, keepdims=True)

    @property
    def from_start(self) -> float:
        """The effort from the start to the finish."""
        return float(self.efforts[0, 0])

    def after_transfers(self, tops: Ints) -> Floats:
        """The efforts after each of the tree's transfers, if it closes the door of its top.

        This is an estimate: it takes the rooms that move to be entered as they were before.
        """
        tree = self.tree
        _, rooms, new_parents = tree.transfers
        rates = np.zeros((2, len(tree.parents)))
        rates[:, self._first_rooms] = self._rates
        old_rates, new_rates = rates[:, tree.branches[rooms]], rates[:, tree.branches[new_parents]]
        is_new_branch = tree.is_on_route[new_parents]
        new_rates[:, is_new_branch] = self._rates_of(
            rooms[is_new_branch], new_parents[is_new_branch]
        )

        sizes, entered = tree.subtree_sizes[tops], self._entered_beyond[tops]
        added = entered + self._crossing_glance(new_parents, growth=sizes)
        removed = entered + self._crossing_glance(tree.parents[tops], growth=-sizes)
        efforts: Floats = self.efforts + new_rates * added - old_rates * removed
        return efforts

    def _rates_of(self, first_rooms: Ints, junctions: Ints) -> Floats:
        """The rates of the branches that begin with a step from each junction to its first room."""
        route, positions = self.tree.route, self.tree.maze.topology.positions
        steps = self.tree.junction_steps[junctions]
        goals = np.array([[route[-1]], [route[0]]])
        next_rooms = route.take([steps + 1, steps - 1], mode="clip")
        wrong_appeal = appeal.plain(positions, junctions, first_rooms, goals)
        correct_appeal = appeal.plain(positions, junctions, next_rooms, goals)
        chance_tried_first = wrong_appeal / (wrong_appeal + correct_appeal)
        return np.where(junctions == goals, 0, 2 * chance_tried_first)

    def _crossing_glance(self, rooms: Ints, growth: Floats) -> Ints:
        """How many rooms start or stop being entered, if each of these rooms' subtrees grows."""
        counts = np.zeros(len(rooms), np.int64)
        for _ in range(GLANCE):  # Further up, every subtree is larger than a glance either way.
            sizes = self.tree.subtree_sizes[rooms]
            crosses = (sizes > GLANCE) != (sizes + growth > GLANCE)
            counts += crosses & self.tree.is_in_branch[rooms]
            rooms = self.tree.parents[rooms]
        return counts


@kernel
def appeal(positions: Floats, room: Any, neighbor: Any, goal: Any) -> Any:
    """How much the solver likes a step: 9 if it points straight at the goal, 1 if straight away.

    It takes single rooms, or in its plain form arrays of them.
    """
    step_squared = goal_squared = product = 0.0
    for axis in range(positions.shape[1]):
        here = positions[room, axis]
        step, to_goal = positions[neighbor, axis] - here, positions[goal, axis] - here
        step_squared += step * step
        goal_squared += to_goal * to_goal
        product += step * to_goal
    cosine = product / np.maximum(np.sqrt(step_squared * goal_squared), 1e-9)
    return (2 + cosine) * (2 + cosine)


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
