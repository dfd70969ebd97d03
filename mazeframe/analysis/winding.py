"""Giving a maze's route a chosen length, and leading it through the whole maze.

A generator's route is nearly direct, so most of the maze is never in play. Winding sends the route
on detours. A detour follows passages that are there already and opens only one wall, so the route
keeps the generator's texture and cannot be told from the rest by eye.
"""

import numpy as np

from mazeframe.analysis.detours import RouteTree
from mazeframe.arrays import Floats, Ints
from mazeframe.errors import OptionError
from mazeframe.graphs import steps_from
from mazeframe.model.maze import Maze

NEAR = 3.0
"""A room that is within this many rooms' width of the route is in play."""

ENOUGH_IN_PLAY = 0.8
MAX_TRIALS = 40

ROOMS_PER_DETOUR = 1500
"""Listing the detours takes linear time, so a large maze takes several from each list."""

BLUR_ROUNDS = 8
LONE_DENSITY = 0.3
"""About this share of the rooms around a route are on it, where no other stretch is near."""

REAL_BRANCH = 5
"""A side branch of this many rooms is a real choice. A shorter one is dismissed at a glance."""

MOVES_PER_BRANCH = 16


def wind_route(maze: Maze, moves: int, rng: np.random.Generator) -> Maze:
    """The maze with a route of `moves` moves, or as near to that as detours can bring it.

    The route may grow or shrink. The maze must have a path and no loops, and it stays so.
    """
    _require_one_route(maze)
    tree = _to_length(RouteTree.of(maze), moves, rng)
    tree = _spread(tree, moves, rng)
    return _with_enough_branches(tree, rng).to_maze()


def is_well_wound(tree: RouteTree) -> bool:
    """Whether 70% of the rooms are in play, and every 100 moves pass 5 real side branches."""
    return _share_in_play(tree) >= 0.7 and 100 * _real_branches(tree) >= 5 * tree.moves


def _real_branches(tree: RouteTree) -> int:
    return int(np.count_nonzero(tree.subtree_sizes[tree.is_first_of_branch] >= REAL_BRANCH))


def _require_one_route(maze: Maze) -> None:
    is_reached = steps_from(maze.passages, maze.start) >= 0
    if not is_reached[maze.finish]:
        raise OptionError("cannot wind the route of a maze with no path from start to finish")
    door_count = maze.passages.degrees[is_reached].sum() // 2
    if door_count >= np.count_nonzero(is_reached):
        raise OptionError(
            "cannot wind the route of a maze that has loops",
            advice=["add the loops afterwards, with `transform='wind,braid'`"],
        )


def _to_length(tree: RouteTree, moves: int, rng: np.random.Generator) -> RouteTree:
    """Take detours until none brings the route nearer to this length."""
    while shortfall := moves - tree.moves:
        gains = tree.detours.gains
        progress = abs(shortfall) - abs(shortfall - gains)
        if not (progress > 0).any():
            break
        # Many small detours would make the route curl, so choose among the large ones.
        large = np.flatnonzero(3 * progress >= progress.max())
        reach_per_move = _reach_gained(tree, _reach(tree))[large] / abs(gains[large])
        best_first = large[np.argsort(-reach_per_move, kind="stable")]
        tree = tree.rerouted(_taken_together(tree, best_first, shortfall), rng)
    return tree


def _taken_together(tree: RouteTree, best_first: Ints, shortfall: int) -> list[int]:
    """The best detour, and in a large maze the next best that neither overlap nor overshoot."""
    _, _, _, leaves, rejoins, gains = tree.detours
    most = 1 + len(tree.parents) // ROOMS_PER_DETOUR
    is_bypassed = np.zeros(len(tree.route), np.bool_)
    taken: list[int] = []
    moves_left = abs(shortfall)
    for detour in best_first.tolist():
        stretch = is_bypassed[leaves[detour] : rejoins[detour] + 1]
        if taken and (stretch.any() or abs(gains[detour]) > moves_left):
            continue
        taken.append(detour)
        stretch[:] = True
        moves_left -= abs(gains[detour])
        if len(taken) == most:
            break
    return taken


def _spread(tree: RouteTree, moves: int, rng: np.random.Generator) -> RouteTree:
    """Hill climbing: take a promising detour, restore the length, and keep any improvement."""

    def flaws(tree: RouteTree) -> tuple[int, float]:
        miss = abs(moves - tree.moves) // 2  # On a grid, the length changes in steps of two.
        return miss, max(ENOUGH_IN_PLAY - _share_in_play(tree), 0)

    best_flaws, promise = flaws(tree), _promise(tree)
    for _ in range(MAX_TRIALS):
        if best_flaws == (0, 0) or not len(promise):
            break
        detour = int((promise * rng.random(len(promise))).argmax())
        promise[detour] = min(promise.min(), 0)  # Try the others before this one again.
        trial = _to_length(tree.rerouted(detour, rng), moves, rng)
        if (trial_flaws := flaws(trial)) < best_flaws:
            tree, best_flaws, promise = trial, trial_flaws, _promise(trial)
    return tree


def _promise(tree: RouteTree) -> Floats:
    """For each detour, how much more reach it gains than its length alone would give."""
    reach = _reach(tree)
    promise: Floats = _reach_gained(tree, reach) - reach[tree.route].mean() * tree.detours.gains
    return promise


def _reach(tree: RouteTree) -> Floats:
    """For each room, roughly how many rooms it would bring into play by being on the route.

    The rooms around are shared among the route's rooms there, so this falls as those get denser.
    """
    topology = tree.maze.topology
    a, b = topology.wall_rooms.T
    neighborhood_sizes = topology.adjacency.degrees + 1
    density = tree.is_on_route.astype(np.float64)
    for _ in range(BLUR_ROUNDS):
        around = np.bincount(a, density[b], len(density)) + np.bincount(b, density[a], len(density))
        density = (density + around) / neighborhood_sizes
    density[~tree.is_on_route] += LONE_DENSITY  # A route through there would add its own.
    reach: Floats = 1 / density
    return reach


def _reach_gained(tree: RouteTree, reach: Floats) -> Floats:
    """For each detour, the reach of its rooms, less that of the rooms that it bypasses."""
    rooms_rejoined = tree.route[tree.detours.rejoins]  # Its door is bypassed, but the room is not.
    return tree.detour_gains(reach) + reach[rooms_rejoined]


def _share_in_play(tree: RouteTree) -> float:
    """The share of the rooms that are near the route, if one could walk through walls."""
    topology = tree.maze.topology
    a, b = topology.wall_rooms.T
    distances = np.where(tree.is_on_route, 0, np.inf)
    for _ in range(int(NEAR) + 1):
        np.minimum.at(distances, a, distances[b] + topology.distances)
        np.minimum.at(distances, b, distances[a] + topology.distances)
    return float(np.mean(distances[tree.is_reached] <= NEAR))


def _with_enough_branches(tree: RouteTree, rng: np.random.Generator) -> RouteTree:
    """Split side branches in two, until the route offers a real choice often enough.

    Where a branch runs beside the route, its far part gets a door of its own onto the route.
    """
    while _real_branches(tree) * MOVES_PER_BRANCH < tree.moves:
        walls, rooms, new_parents = tree.transfers
        far_parts = tree.subtree_sizes[rooms]
        near_parts = tree.subtree_sizes[tree.branches[rooms]] - far_parts
        are_both_real = np.minimum(far_parts, near_parts) >= REAL_BRANCH
        can_split = are_both_real & tree.is_on_route[new_parents] & tree.can_close[rooms]
        if not can_split.any():
            break
        split = rng.choice(np.flatnonzero(can_split))
        tree = tree.swapped(walls[split], rooms[split], top=rooms[split])
    return tree
