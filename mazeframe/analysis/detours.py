"""A maze without loops as a route with side branches, and every way to reroute it at one stroke.

Opening a wall between two side branches makes a second way round: a detour. Closing a door on the
stretch of route that it bypasses leaves one way again. All the detours are measured at once, as
arrays, which is what makes winding quick.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.graphs.bfs import breadth_first_tree
from mazeframe.graphs.search import UNREACHED
from mazeframe.model.maze import Maze

NO_DOOR = -1


class Detours(NamedTuple):
    """Detour k opens `walls[k]`, between `early_rooms[k]` and `late_rooms[k]`.

    It leaves the route at step `leaves[k]`, rejoins it at `rejoins[k]`, and adds `gains[k]` moves.
    """

    walls: Ints
    early_rooms: Ints
    late_rooms: Ints
    leaves: Ints
    rejoins: Ints
    gains: Ints


@dataclass(frozen=True, eq=False)
class RouteTree:
    """The rooms that can be reached, as a tree rooted at the start.

    `doors[room]` is the open wall between a room and `parents[room]`. The start, and each room
    that is out of reach, is its own parent.
    """

    maze: Maze
    parents: Ints
    doors: Ints
    is_reached: Bools

    @classmethod
    def of(cls, maze: Maze) -> "RouteTree":
        """The tree of a maze that has no loops."""
        came_from, _ = breadth_first_tree(maze.passages, maze.start)
        is_reached = came_from != UNREACHED
        parents = np.where(is_reached, came_from, np.arange(len(came_from)))
        doors = np.full(len(parents), NO_DOOR)
        a, b = maze.topology.wall_rooms[maze.opened].T
        for room, neighbor in ((a, b), (b, a)):
            leads_to_parent = parents[room] == neighbor
            doors[room[leads_to_parent]] = maze.opened[leads_to_parent]
        return cls(maze, parents, doors, is_reached)

    def to_maze(self) -> Maze:
        """The maze. In the order of carving, each new door takes the place of one that closed."""
        opened = self.maze.opened.copy()
        doors = self.doors[self.doors != NO_DOOR]
        is_in_tree = self.is_reached[self.maze.topology.wall_rooms[opened, 0]]
        was_closed = is_in_tree & ~np.isin(opened, doors)
        opened[was_closed] = np.setdiff1d(doors, opened)
        return replace(self.maze, opened=opened, solution=None)

    @cached_property
    def route(self) -> Ints:
        """The rooms from the start to the finish."""
        parents, rooms = self.parents.tolist(), [self.maze.finish]
        while rooms[-1] != self.maze.start:
            rooms.append(parents[rooms[-1]])
        return np.array(rooms[::-1])

    @property
    def moves(self) -> int:
        """How many doors the route passes through."""
        return len(self.route) - 1

    @cached_property
    def is_on_route(self) -> Bools:
        """For each room, whether the route passes through it."""
        is_on_route = np.zeros(len(self.parents), np.bool_)
        is_on_route[self.route] = True
        return is_on_route

    @cached_property
    def is_in_branch(self) -> Bools:
        """For each room, whether it is in a side branch."""
        return self.is_reached & ~self.is_on_route

    @cached_property
    def can_close(self) -> Bools:
        """For each room, whether the door to its parent may be closed."""
        return ~np.isin(self.doors, np.append(self.maze.topology.required, NO_DOOR))

    def sums_to_route(self, values: Floats) -> Floats:
        """For each room, the sum of `values` over its way back to the route, itself included."""
        sums = np.where(self.is_in_branch, values, 0)
        for ancestors in self._jumps:
            sums = sums + sums[ancestors]
        return sums

    @cached_property
    def detours(self) -> Detours:
        """Every detour that bypasses a door which may be closed."""
        steps = np.zeros(len(self.parents), np.int64)
        steps[self.route] = np.arange(len(self.route))
        junction_steps = steps[self._jumps[-1]]

        a, b = self.maze.topology.wall_rooms.T
        closable_before = np.cumsum(self.can_close[self.route])[junction_steps]
        is_detour = closable_before[a] != closable_before[b]
        is_detour &= self.is_reached[a] & self.is_reached[b]
        is_detour[self.doors[self.route[1:]]] = False
        walls = np.flatnonzero(is_detour)

        a, b = a[walls], b[walls]
        early = np.where(junction_steps[a] < junction_steps[b], a, b)
        late = a + b - early
        leaves, rejoins = junction_steps[early], junction_steps[late]
        depths = self.sums_to_route(np.ones(len(steps))).astype(np.int64)
        gains = depths[early] + 1 + depths[late] - (rejoins - leaves)
        return Detours(walls, early, late, leaves, rejoins, gains)

    def rerouted(self, detour: int, rng: np.random.Generator) -> "RouteTree":
        """The tree whose route takes this detour.

        The bypassed stretch is cut near its middle. Each half is then a wrong turn that sets off
        the right way: one for a solver who comes from the start, and one from the finish.
        """
        wall, early, late, leaves, rejoins, _ = (int(values[detour]) for values in self.detours)
        bypassed = self.route[leaves + 1 : rejoins + 1]
        closable = bypassed[self.can_close[bypassed]]
        middle_third = (1 + rng.random()) / 3
        return self.regrafted(int(closable[int(middle_third * len(closable))]), late, wall, early)

    def regrafted(self, top: int, room: int, wall: int, new_parent: int) -> "RouteTree":
        """Close the door above `top`, and join the part that comes off by `wall`, at its `room`."""
        parents, doors = self.parents.copy(), self.doors.copy()
        while new_parent != top:  # The path from `room` up to `top` turns upside down.
            parents[room], doors[room] = new_parent, wall
            room, wall, new_parent = self.parents[room], self.doors[room], room
        return replace(self, parents=parents, doors=doors)

    @cached_property
    def subtree_sizes(self) -> Ints:
        """For each room of a side branch, how many rooms lie beyond its door, itself included."""
        sizes = self.is_in_branch.astype(np.float64)
        for ancestors in self._jumps:
            sizes += np.bincount(ancestors, sizes * self.is_in_branch, len(sizes))
        return np.where(self.is_in_branch, sizes, 0).astype(np.int64)

    @cached_property
    def _jumps(self) -> list[Ints]:
        """Each room's ancestor 1, 2, 4, ... steps up, stopping at the route: pointer jumping."""
        jumps = [np.where(self.is_in_branch, self.parents, np.arange(len(self.parents)))]
        while self.is_in_branch[jumps[-1]].any():
            jumps.append(jumps[-1][jumps[-1]])
        return jumps
