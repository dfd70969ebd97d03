"""A perfect maze as a tree rooted at the start, which is quick to change and to measure again.

The solution is the path from the finish up to the root. Every other room is in a side branch.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazeframe.analysis.effort import GLANCE, appeal
from mazeframe.arrays import Ints
from mazeframe.graphs.bfs import breadth_first_tree
from mazeframe.model.maze import Maze
from mazeframe.model.mesh import match_pairs


class Swap(NamedTuple):
    """One wall to open and one to close. In `chain`, each room is the child of the next.

    The wall between `chain[0]` and `new_parent` opens, and the wall between `chain[-1]` and its
    parent closes. So the chain turns upside down, and hangs from `new_parent`.
    """

    chain: list[int]
    new_parent: int


class RootedTree:
    """The tree, with the sizes of its side branches kept up to date after each swap."""

    def __init__(self, maze: Maze) -> None:
        parent, order = breadth_first_tree(maze.passages, maze.start)
        self._maze = maze
        self._appeal = cache(partial(appeal.plain, maze.topology.positions))
        required_rooms = maze.topology.wall_rooms[maze.topology.required].tolist()
        self._required = {frozenset(rooms) for rooms in required_rooms}
        self._parent: list[int] = parent.tolist()
        self._children: list[list[int]] = [[] for _ in self._parent]
        # For the subtree below each room: its size, and how many of its rooms a solver would enter.
        self._size = [1] * len(parent)
        self._entered = [0] * len(parent)
        for room in reversed(order[1:].tolist()):
            self._children[self._parent[room]].append(room)
            self._recount(room)
        self._trace_solution()

    def forward_effort(self) -> float:
        """The expected effort from the start to the finish."""
        return self._effort_along(self._solution[::-1])

    def backward_effort(self) -> float:
        """The expected effort from the finish to the start."""
        return self._effort_along(self._solution)

    def open_walls(self) -> Ints:
        """The wall between each room and its parent."""
        pairs = [(room, parent) for room, parent in enumerate(self._parent) if room != parent]
        return match_pairs(np.array(pairs, np.int32).reshape(-1, 2), self._maze.topology.wall_rooms)

    def random_swaps(self, rng: np.random.Generator, wall_picks: int) -> Iterator[Swap]:
        """Pick random walls, and yield a swap for each that is worth opening.

        Such a swap moves rooms from one side branch to another, or changes the solution. It never
        closes a required wall.
        """
        wall_rooms = self._maze.topology.wall_rooms.tolist()
        if not wall_rooms:
            return
        for draw in rng.random(wall_picks).tolist():
            a, b = wall_rooms[int(draw * len(wall_rooms))]
            is_open = self._parent[a] == b or self._parent[b] == a
            if is_open:
                continue
            path_a, path_b = self._path_to_solution(a), self._path_to_solution(b)
            in_same_branch = path_a[-2:] == path_b[-2:]
            if in_same_branch:
                continue

            # Extend the lower path up the solution until it meets the other. The two paths and
            # the wall between a and b then form the loop. At most one of these slices has rooms.
            index_a, index_b = self._solution_index[path_a[-1]], self._solution_index[path_b[-1]]
            path_a += self._solution[index_a + 1 : index_b + 1]
            path_b += self._solution[index_b + 1 : index_a + 1]

            # Close one of the doors on the loop, each with the same chance.
            doors_a, doors_b = len(path_a) - 1, len(path_b) - 1
            door = int(rng.random() * (doors_a + doors_b))
            if door < doors_a:
                swap = Swap(path_a[: door + 1], new_parent=b)
            else:
                swap = Swap(path_b[: door - doors_a + 1], new_parent=a)
            top = swap.chain[-1]
            if frozenset((top, self._parent[top])) not in self._required:
                yield swap

    def apply(self, swap: Swap) -> Swap:
        """Make a swap, and return the swap that undoes it."""
        top = swap.chain[-1]
        old_parent = self._parent[top]
        for parent, room in pairwise([swap.new_parent, *swap.chain]):
            self._children[self._parent[room]].remove(room)
            self._children[parent].append(room)
            self._parent[room] = parent

        cuts_the_solution = top in self._solution_index
        if cuts_the_solution:
            self._trace_solution()
        # Only the subtrees above these three rooms have changed.
        for changed in (old_parent, top, swap.new_parent):
            for room in self._path_to_solution(changed)[:-1]:
                self._recount(room)
        return Swap(swap.chain[::-1], old_parent)

    def _path_to_solution(self, room: int) -> list[int]:
        """The room and its ancestors, up to and including the first that is on the solution."""
        path = [room]
        while room not in self._solution_index:
            room = self._parent[room]
            path.append(room)
        return path

    def _recount(self, room: int) -> None:
        """Work out a room's two counts from those of its children."""
        size, entered = 1, 0
        for child in self._children[room]:
            size += self._size[child]
            entered += self._entered[child]
        if size > GLANCE:
            entered += 1
        self._size[room], self._entered[room] = size, entered

    def _trace_solution(self) -> None:
        """List the rooms from the finish back to the start."""
        self._solution = [self._maze.finish]
        while self._solution[-1] != self._maze.start:
            self._solution.append(self._parent[self._solution[-1]])
        self._solution_index = {room: index for index, room in enumerate(self._solution)}

    def _effort_along(self, route: list[int]) -> float:
        """The formula of `effort.py`, for the solution walked in either direction."""
        effort, goal = len(route) - 1.0, route[-1]
        for room, next_room in pairwise(route):
            for branch in self._children[room]:
                if self._entered[branch] and branch not in self._solution_index:
                    branch_appeal = self._appeal(room, branch, goal)
                    correct_appeal = self._appeal(room, next_room, goal)
                    chance_tried_first = branch_appeal / (branch_appeal + correct_appeal)
                    effort += 2 * self._entered[branch] * chance_tried_first
        return effort
