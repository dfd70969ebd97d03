"""A maze without loops as a route with side branches, and every way to change it by one swap.

A swap opens a wall, which makes a loop, and closes another door on that loop. There are two kinds.
A detour closes a door of the route, so the route goes round through side branches. A transfer
closes a door in a side branch, so the rooms beyond it hang from somewhere else. All the swaps of a
kind are listed at once, as arrays, so that a caller can choose a good one.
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


class Transfers(NamedTuple):
    """Transfer k opens `walls[k]`, and hangs `rooms[k]` from `new_parents[k]`.

    It closes the door from that room to its parent. If the new parent is outside the room's
    branch, it may instead close any other door between the room and the route.
    """

    walls: Ints
    rooms: Ints
    new_parents: Ints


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
        while parents[rooms[-1]] != rooms[-1]:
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
    def is_first_of_branch(self) -> Bools:
        """For each room, whether it is in a side branch and has a door to the route."""
        return self.is_in_branch & self.is_on_route[self.parents]

    @cached_property
    def branches(self) -> Ints:
        """For each room, the first room of its side branch, or itself if it is in none."""
        return _jumps(self.parents, is_stop=self.is_first_of_branch | ~self.is_in_branch)[-1]

    @cached_property
    def junction_steps(self) -> Ints:
        """For each room, the step of the route at which it lies or its side branch begins."""
        steps = np.zeros(len(self.parents), np.int64)
        steps[self.route] = np.arange(len(self.route))
        return steps[self._jumps_to_route[-1]]

    @cached_property
    def can_close(self) -> Bools:
        """For each room, whether the door to its parent may be closed."""
        is_required = np.isin(self.doors, self.maze.topology.required)
        can_close: Bools = (self.doors != NO_DOOR) & ~is_required
        return can_close

    @cached_property
    def depths(self) -> Ints:
        """For each room, how many moves it is from the route."""
        return self.sums_to_route(np.ones(len(self.parents))).astype(np.int64)

    @cached_property
    def subtree_sizes(self) -> Floats:
        """For each room of a side branch, how many rooms lie beyond its door, itself included."""
        return self.subtree_sums(np.ones(len(self.parents)))

    def subtree_sums(self, values: Floats | Bools) -> Floats:
        """For each room of a side branch, the sum of `values` over the rooms beyond its door."""
        sums = np.where(self.is_in_branch, values, 0.0)
        for ancestors in self._jumps_to_route:
            sums += np.bincount(ancestors, sums, len(sums))
            sums *= self.is_in_branch
        return sums

    def sums_to_route(self, values: Floats | Bools) -> Floats:
        """For each room, the sum of `values` over its way back to the route, itself included."""
        sums = np.where(self.is_in_branch, values, 0.0)
        for ancestors in self._jumps_to_route:
            sums = sums + sums[ancestors]
        return sums

    @cached_property
    def detours(self) -> Detours:
        """Every detour that bypasses a door which may be closed."""
        junction_steps = self.junction_steps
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
        gains = self.depths[early] + 1 + self.depths[late] - (rejoins - leaves)
        return Detours(walls, early, late, leaves, rejoins, gains)

    def detour_gains(self, door_values: Floats | Bools) -> Floats:
        """For each detour, the value of the doors that it adds to the route, less those bypassed.

        `door_values[room]` is the value of `doors[room]`. The wall that opens is not counted.
        """
        _, early, late, leaves, rejoins, _ = self.detours
        from_route = self.sums_to_route(door_values)
        along_route = np.cumsum(door_values[self.route], dtype=np.float64)
        bypassed = along_route[rejoins] - along_route[leaves]
        return from_route[early] + from_route[late] - bypassed

    @cached_property
    def transfers(self) -> Transfers:
        """Every way to hang a room of a side branch, with the rooms beyond it, from another."""
        a, b = self.maze.topology.wall_rooms.T
        is_closed = (self.parents[a] != b) & (self.parents[b] != a)
        walls = np.flatnonzero(is_closed & self.is_reached[a] & self.is_reached[b])
        rooms, new_parents = np.append(a[walls], b[walls]), np.append(b[walls], a[walls])
        can_move = self.is_in_branch[rooms] & ~self.is_beyond(new_parents, rooms)
        return Transfers(np.tile(walls, 2)[can_move], rooms[can_move], new_parents[can_move])

    def is_beyond(self, rooms: Ints, tops: Ints) -> Bools:
        """For each pair, whether the way from the room to the route passes through the top."""
        steps_up = np.maximum(self.depths[rooms] - self.depths[tops], 0)
        for bit, ancestors in enumerate(self._jumps_to_route):
            takes_jump = steps_up & (1 << bit)
            rooms = np.where(takes_jump, ancestors[rooms], rooms)
        reaches_top: Bools = rooms == tops
        return reaches_top

    def random_tops(self, rng: np.random.Generator) -> Ints:
        """For each transfer, a room whose door it can close. Near and far ones are both likely."""
        _, rooms, new_parents = self.transfers
        ancestors = np.array([np.arange(len(self.parents)), *self._jumps_to_route])
        tops = ancestors[rng.integers(len(ancestors), size=len(rooms)), rooms]
        tops = np.where(self.is_in_branch[tops], tops, self.branches[rooms])
        stays_in_branch = self.branches[rooms] == self.branches[new_parents]
        return np.where(stays_in_branch, rooms, tops)

    def rerouted(self, detours: int | list[int], rng: np.random.Generator) -> "RouteTree":
        """The tree whose route takes this detour, or several that share no step of the route.

        The bypassed stretch is cut near its middle. Each half is then a wrong turn that sets off
        the right way: one for a solver who comes from the start, and one from the finish.
        """
        tree = self
        for detour in np.atleast_1d(detours):
            wall, _, late, leaves, rejoins, _ = (int(values[detour]) for values in self.detours)
            bypassed = self.route[leaves + 1 : rejoins + 1]
            closable = bypassed[self.can_close[bypassed]]
            middle_third = (1 + rng.random()) / 3
            tree = tree.swapped(wall, late, top=int(closable[int(middle_third * len(closable))]))
        return tree

    def swapped(self, wall: int, room: int, top: int) -> "RouteTree":
        """The tree with the door from `top` to its parent closed, and `wall` opened instead.

        Of the wall's two rooms, `room` is the one that is `top` or lies beyond it.
        """
        parents, doors = self.parents.copy(), self.doors.copy()
        new_parent = self.maze.topology.wall_rooms[wall].sum() - room
        while new_parent != top:  # The path from `room` up to `top` is reversed.
            parents[room], doors[room] = new_parent, wall
            room, wall, new_parent = self.parents[room], self.doors[room], room
        return replace(self, parents=parents, doors=doors)

    @cached_property
    def _jumps_to_route(self) -> list[Ints]:
        return _jumps(self.parents, is_stop=~self.is_in_branch)


def _jumps(parents: Ints, is_stop: Bools) -> list[Ints]:
    """Pointer jumping: each room's ancestor 1, 2, 4, ... steps up, or the first that is a stop."""
    jumps = [np.where(is_stop, np.arange(len(parents)), parents)]
    while not is_stop[jumps[-1]].all():
        jumps.append(jumps[-1][jumps[-1]])
    return jumps
