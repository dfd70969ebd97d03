"""Making a perfect maze harder or easier, by opening one wall and closing another on the loop."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

import numpy as np

from mazeframe.analysis.effort import GLANCE, appeal
from mazeframe.graphs.bfs import flood
from mazeframe.model.maze import Maze
from mazeframe.model.mesh import match_pairs

CLOSE_ENOUGH = 0.025
"""Stop within this share of the effort wanted: a twentieth of a level."""

BACKWARDS_CLOSE_ENOUGH = 0.2
SWAPS = 4_000
PATIENCE = 700


def reshape(maze: Maze, effort: float, rng: np.random.Generator) -> Maze:
    """The maze brought as near to an effort as swaps can bring it.

    Some people start from the finish, so at first the effort from that end counts too. Swaps
    are few and fall all over the maze, so the generator's texture stays.
    """
    tree = _Tree(maze)

    def miss(backwards_weight: float) -> float:
        forwards, backwards = (abs(math.log(max(e, 1) / effort)) for e in tree.efforts())
        spare = max(backwards - BACKWARDS_CLOSE_ENOUGH, 0)
        return max(forwards - CLOSE_ENOUGH, 0) + backwards_weight * spare

    for backwards_weight in (0.5, 0.0):
        best, last_gain = miss(backwards_weight), 0
        for count, (branch, anchor) in enumerate(tree.proposals(rng)):
            if best == 0 or count > min(SWAPS, last_gain + PATIENCE):
                break
            old_anchor = tree.rehang(branch, anchor)
            if (now := miss(backwards_weight)) < best:
                best, last_gain = now, count
            elif now > best:
                tree.rehang(branch[::-1], old_anchor)

    # New walls take the places of the old in the order of carving.
    wanted = tree.walls()
    opened = maze.opened.copy()
    opened[~np.isin(opened, wanted)] = np.setdiff1d(wanted, opened)
    return replace(maze, opened=opened)


class _Tree:
    """A perfect maze hung from its start, which keeps up with its side branches' sizes."""

    def __init__(self, maze: Maze) -> None:
        topology = maze.topology
        parent, order = flood(maze.passages, np.array([maze.start], np.int32), -1)
        self._maze = maze
        self._appeal = cache(partial(appeal.plain, topology.centers))
        self._parent: list[int] = parent.tolist()
        self._children: list[list[int]] = [[] for _ in self._parent]
        self._size, self._walked = [1] * len(parent), [0] * len(parent)
        for room in order[:0:-1].tolist():
            self._children[self._parent[room]].append(room)
            self._recount(room)
        self._trace_solution()

    def efforts(self) -> tuple[float, float]:
        """The expected effort from the start, and from the finish."""
        return self._effort(self._solution[::-1]), self._effort(self._solution)

    def walls(self) -> np.ndarray:
        """The open walls."""
        pairs = np.array([pair for pair in enumerate(self._parent) if pair[0] != pair[1]], np.int32)
        return match_pairs(pairs.reshape(-1, 2), self._maze.topology.wall_rooms)

    def proposals(self, rng: np.random.Generator) -> Iterator[tuple[list[int], int]]:
        """Random swaps that move rooms from one side branch to another, or move the solution."""
        parent, pairs = self._parent, self._maze.topology.wall_rooms.tolist()
        for pick in rng.random(20 * SWAPS if pairs else 0).tolist():
            a, b = pairs[int(pick * len(pairs))]
            if parent[a] == b or parent[b] == a:
                continue
            one, other = self._climb(a), self._climb(b)
            if one[-2:] == other[-2:]:
                continue
            # The loop leaves the solution at two rooms. Carry on up from the later to the earlier.
            first, second = self._place[one[-1]], self._place[other[-1]]
            one += self._solution[first + 1 : second + 1]
            other += self._solution[second + 1 : first + 1]
            cut = int(rng.random() * (len(one) + len(other) - 2))
            yield (one[: cut + 1], b) if cut < len(one) - 1 else (other[: cut - len(one) + 2], a)

    def rehang(self, branch: list[int], anchor: int) -> int:
        """Cut above the last of a chain of rooms, and hang its first from the anchor instead.

        Returns the room that it hung from before.
        """
        old_anchor = self._parent[branch[-1]]
        for new_parent, room in pairwise([anchor, *branch]):
            self._children[self._parent[room]].remove(room)
            self._children[new_parent].append(room)
            self._parent[room] = new_parent
        if branch[-1] in self._place:
            self._trace_solution()
        for lowest in (old_anchor, branch[-1], anchor):
            for room in self._climb(lowest)[:-1]:
                self._recount(room)
        return old_anchor

    def _climb(self, room: int) -> list[int]:
        """The rooms from this one up to the solution."""
        chain, parent, solution = [room], self._parent, self._place
        while room not in solution:
            room = parent[room]
            chain.append(room)
        return chain

    def _recount(self, room: int) -> None:
        size, walked = 1, 0
        for child in self._children[room]:
            size += self._size[child]
            walked += self._walked[child]
        self._size[room], self._walked[room] = size, walked + (size > GLANCE)

    def _trace_solution(self) -> None:
        """Find the rooms from the finish back to the start."""
        self._solution = [self._maze.finish]
        while self._solution[-1] != self._maze.start:
            self._solution.append(self._parent[self._solution[-1]])
        self._place = {room: place for place, room in enumerate(self._solution)}

    def _effort(self, route: list[int]) -> float:
        effort, goal = len(route) - 1.0, route[-1]
        for room, onward in pairwise(route):
            for branch in self._children[room]:
                if self._walked[branch] and branch not in self._place:
                    wrong = self._appeal(room, branch, goal)
                    chance = wrong / (wrong + self._appeal(room, onward, goal))
                    effort += 2 * self._walked[branch] * chance
        return effort
