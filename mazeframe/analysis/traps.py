"""Making a perfect maze deceptive: deep wrong turns all along its route, and few short ones.

The route stays as it is. A wrong turn's depth is the distance from the route to its farthest room.
Each step chooses some walls to open, and Kruskal's algorithm then closes a door on each new loop.
"""

import math
from dataclasses import replace

import numpy as np

from mazeframe.analysis.detours import RouteTree
from mazeframe.arrays import Ints
from mazeframe.graphs import kruskal
from mazeframe.model.maze import Maze

DEEP = 20
"""A wrong turn of this depth cannot be seen through. A short route has shallower ones."""

DEPTH_PER_ROOT_MOVE = 1.1
GLANCE = 3
"""A wrong turn that ends within this many rooms is dismissed at once."""

STRETCH_PER_DEPTH = 1.6
"""A deep wrong turn is dug in each stretch of the route that is this many times as long."""

SHALLOW_AIM, MOST_SHALLOW = 0.47, 0.5
"""Shares of the wrong turns."""

ROUNDS = 24
ROOMS_SEARCHED_PER_DEPTH = 6
DOOR_APPEAL, HEADING_APPEAL = 0.7, 0.5
"""A dig prefers a door that is open already, which keeps the texture, and the way to its target."""


def with_traps(maze: Maze, rng: np.random.Generator) -> Maze:
    """The maze with deep wrong turns that mislead from both ends. It must have no loops."""
    tree = RouteTree.of(maze)
    traps = _Digger(tree, rng).walls()
    tree = _respanned(tree, traps, np.empty(0, np.int32), rng)
    for _ in range(ROUNDS):
        changed = _with_turns_split(tree, traps, rng) or _with_stubs_merged(tree, rng)
        if not changed:
            break
        tree = changed
    return tree.maze


def is_deceptive(tree: RouteTree) -> bool:
    """Whether two wrong turns in every 100 moves are deep, and at most half are shallow."""
    depths = _branch_depths(tree)
    has_enough_deep = 100 * np.count_nonzero(depths >= DEEP) >= 2 * tree.moves
    return bool(has_enough_deep and np.mean(depths[depths > 0] <= GLANCE) <= MOST_SHALLOW)


def has_real_choices(tree: RouteTree) -> bool:
    """Whether a short route has a wrong turn or two of at least half the depth of a trap."""
    depth = trap_depth(tree.moves)
    real_count = np.count_nonzero(_branch_depths(tree) >= (depth + 1) // 2)
    return bool(real_count >= (1 if depth <= GLANCE + 1 else 2))


def trap_depth(moves: int) -> int:
    """How deep a trap is beside a route of this length.

    >>> [trap_depth(moves) for moves in (12, 35, 150, 600)]
    [4, 7, 13, 20]
    """
    return min(max(round(DEPTH_PER_ROOT_MOVE * math.sqrt(moves)), GLANCE), DEEP)


class _Digger:
    """Finds paths off the route that share no room, by depth-first search."""

    def __init__(self, tree: RouteTree, rng: np.random.Generator) -> None:
        self._tree, self._rng = tree, rng
        self._depth = trap_depth(tree.moves)
        self._is_free = tree.is_in_branch.copy()

    def walls(self) -> Ints:
        """The walls along a trap for each stretch of the route, where there is space for one."""
        route = self._tree.route
        stretch_count = max(round(len(route) / (STRETCH_PER_DEPTH * self._depth)), 2)
        walls: list[int] = []
        for number, stretch in enumerate(np.array_split(route[:-1], stretch_count)):
            # Every other trap sets off towards the start, for those who work backwards.
            target = route[0 if number % 2 else -1]
            digs = (self._dig(room, target) for room in self._rng.permutation(stretch).tolist())
            walls += next(filter(None, digs), [])
        return np.array(walls, np.int32)

    def _dig(self, junction: int, target: int) -> list[int]:
        """The walls of a path from this room that is as long as a trap, or none."""
        rooms, seen = [junction], {junction}
        walls: list[int] = []
        while rooms and len(seen) < ROOMS_SEARCHED_PER_DEPTH * self._depth:
            if len(walls) == self._depth:
                self._is_free[rooms] = False
                return walls
            around = self._tree.maze.topology.neighbors(rooms[-1])
            ways = [
                (wall, room) for wall, room in around if self._is_free[room] and room not in seen
            ]
            if ways:
                wall, room = max(ways, key=lambda way: self._appeal(rooms[-1], way, target))
                seen.add(room)
                rooms.append(room)
                walls.append(wall)
            else:
                rooms.pop()
                del walls[-1:]
        return []

    def _appeal(self, here: int, way: tuple[int, int], target: int) -> float:
        maze, (wall, there) = self._tree.maze, way
        before, after, goal = maze.topology.positions[[here, there, target]].tolist()
        is_nearer = math.dist(after, goal) < math.dist(before, goal)
        bonus: float = DOOR_APPEAL * maze.is_open[wall] + HEADING_APPEAL * is_nearer
        return bonus + self._rng.random()


def _with_turns_split(tree: RouteTree, traps: Ints, rng: np.random.Generator) -> RouteTree | None:
    """Some far parts of wrong turns hung from the route, if it forks less often than they do.

    Otherwise the route would show as the one plain corridor.
    """
    exits = tree.maze.passages.degrees
    forks_elsewhere = np.mean(exits[tree.is_in_branch & (exits > 1)] > 2) if len(traps) else 0
    lacking = int(forks_elsewhere * tree.moves) - np.count_nonzero(exits[tree.route] > 2)
    walls, rooms, new_parents = tree.transfers
    holds_a_trap = tree.subtree_sums(np.isin(tree.doors, traps)) > 0
    is_real_turn = (tree.subtree_sizes > GLANCE + 1) & (tree.depths > GLANCE + 1)
    can_move = (is_real_turn & ~holds_a_trap & tree.can_close)[rooms]
    candidates = rng.permutation(np.flatnonzero(can_move & tree.is_on_route[new_parents]))
    chosen = _one_of_each(candidates, tree.branches[rooms])[: max(lacking, 0)]
    return _respanned(tree, walls[chosen], tree.doors[rooms[chosen]], rng) if len(chosen) else None


def _one_of_each(candidates: Ints, groups: Ints) -> Ints:
    """The first candidate of each group, in their order."""
    _, firsts = np.unique(groups[candidates], return_index=True)
    return candidates[np.sort(firsts)]


def _with_stubs_merged(tree: RouteTree, rng: np.random.Generator) -> RouteTree | None:
    """Some shallow wrong turns hung from others instead, or None if no more should or can be."""
    depths = _branch_depths(tree)
    is_stub = (depths > 0) & (depths <= GLANCE)
    excess = (is_stub.sum() - SHALLOW_AIM * np.count_nonzero(depths)) / (1 - SHALLOW_AIM)
    if excess < 1 or trap_depth(tree.moves) <= 2 * GLANCE:  # A small child needs the short ones.
        return None
    walls, rooms, new_parents = tree.transfers
    stubs, hosts = tree.branches[rooms], tree.branches[new_parents]
    can_move = is_stub[stubs] & tree.can_close[stubs] & tree.is_in_branch[new_parents]
    candidates = rng.permutation(np.flatnonzero(can_move & (stubs != hosts)))
    # Two stubs may make one real wrong turn, so those pairs come first.
    candidates = candidates[np.argsort(~is_stub[hosts[candidates]], kind="stable")]
    chosen = _one_of_each(candidates, stubs)[: math.ceil(excess / 2)]
    return _respanned(tree, walls[chosen], tree.doors[stubs[chosen]], rng) if len(chosen) else None


def _respanned(tree: RouteTree, first: Ints, last: Ints, rng: np.random.Generator) -> RouteTree:
    """The tree with the `first` walls open, and the `last` doors closed where that is possible."""
    maze, topology = tree.maze, tree.maze.topology
    fixed = np.append(tree.doors[tree.route[1:]], topology.required)
    may_stay = maze.is_open.copy()
    may_stay[last] = False
    is_junction = np.zeros_like(may_stay)
    is_junction[tree.doors[tree.is_first_of_branch]] = True
    junction_doors = np.flatnonzero(may_stay & is_junction)
    other_doors = np.flatnonzero(may_stay & ~is_junction)
    in_order = [fixed, first, rng.permutation(other_doors), rng.permutation(junction_doors), last]
    walls = np.concatenate(in_order).astype(np.int32)
    weights = np.arange(len(walls), dtype=np.uint32)
    kept = walls[kruskal(topology.room_count, topology.wall_rooms[walls], weights)]
    # In the order of carving, each new door takes the place of one that closed.
    opened = maze.opened.copy()
    opened[~np.isin(opened, kept)] = np.sort(kept[~maze.is_open[kept]])
    return RouteTree.of(replace(maze, opened=opened, solution=None))


def _branch_depths(tree: RouteTree) -> Ints:
    """For the first room of each wrong turn its depth, and 0 for any other room."""
    depths = np.zeros(len(tree.parents), np.int64)
    np.maximum.at(depths, tree.branches, tree.depths)
    return depths
