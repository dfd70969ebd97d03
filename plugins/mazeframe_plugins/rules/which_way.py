"""Several entrances. The carved maze is cut into a piece for each, and one has the finish."""

import math
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated

import numpy as np

from mazeframe import Maze, Option, OptionError, Rule, hookimpl
from mazeframe.kit import Context, Register, RouteTree, Showcase, rooms_with_gates, wind_route

NAMES = "ABCDEF"
ATTEMPTS = 150

NEAREST_SHARE = 0.55
"""An entrance is at least this share as far from the finish as the farthest could be."""

APART_SHARE = 0.8

ROUTE_SHARE = 0.2
"""The share of the rooms that are on the right way."""


@dataclass(kw_only=True)
class WhichWay(Rule):
    """Several entrances, of which only one leads through."""

    count: Annotated[int, Option("How many entrances.", min=2, max=len(NAMES))] = 3

    instruction = "Only one entrance leads to the star. Which is it?"
    room_factor = 7
    smallest_room_mm = 6

    def __post_init__(self) -> None:
        self.fewest_rooms = 10 * self.count


def _arrange(rule: WhichWay, maze: Maze, rng: np.random.Generator, context: Context) -> Maze | None:
    """Of some random sets of entrances, the one whose shortest wrong way is longest."""
    places = _places_for_entrances(maze)
    if len(places) < rule.count:
        return None
    start = maze.start if context.has_placed_ends else int(rng.choice(places))
    try:
        maze = maze.with_ends((start, maze.finish))
        maze = wind_route(maze, round(ROUTE_SHARE * maze.topology.room_count), rng)
    except OptionError:  # It has loops, or no path.
        return None
    tree = RouteTree.of(maze.with_ends((maze.finish, start)))

    best, best_length = None, 0
    for _ in range(ATTEMPTS):
        others = [room for room in places if room != start]
        decoys = rng.choice(others, rule.count - 1, replace=False).tolist()
        cuts, length = _cuts(tree, decoys)
        if length > best_length and _are_apart(maze, [start, *decoys]):
            best, best_length = (decoys, cuts), length
    if not best:
        return None
    decoys, cuts = best
    entrances = sorted([start, *decoys], key=lambda room: tuple(maze.topology.centers[room]))
    names = dict(zip(entrances, NAMES, strict=False))
    labels = [names.get(room) for room in range(maze.topology.room_count)]
    opened = maze.opened[~np.isin(maze.opened, cuts)]
    return replace(maze, opened=opened, labels=labels, entrances=entrances, rule=rule)


def _places_for_entrances(maze: Maze) -> list[int]:
    rooms = np.array(rooms_with_gates(maze.topology), int)
    centers = maze.topology.centers
    distances = np.linalg.norm(centers[rooms] - centers[maze.finish], axis=1)
    places: list[int] = rooms[distances > NEAREST_SHARE * distances.max(initial=0)].tolist()
    return places


def _cuts(tree: RouteTree, decoys: list[int]) -> tuple[list[int], int]:
    """For each decoy, the door where its way would join another's, and the shortest such way."""
    is_taken = tree.is_on_route | ~tree.is_reached
    cuts, lengths = [], []
    for room in decoys:
        way = []
        while not is_taken[room]:
            way.append(room)
            room = tree.parents[room]
        is_taken[way] = True
        closable = [step for step, each in enumerate(way) if tree.can_close[each]]
        lengths.append(closable[-1] if closable else 0)
        cuts += [tree.doors[way[step]] for step in closable[-1:]]
    return cuts, min(lengths)


def _are_apart(maze: Maze, rooms: list[int]) -> bool:
    """Whether each has a stretch of the outer wall to itself."""
    least = APART_SHARE * math.sqrt(maze.topology.room_count) / len(rooms)
    pairs = combinations(maze.topology.centers[rooms].tolist(), 2)
    return all(math.dist(*pair) > max(least, 1.5) for pair in pairs)


@hookimpl
def register_rules(register: Register) -> None:
    register(
        WhichWay,
        tree_only=True,
        seamless_only=True,
        arrange=_arrange,
        showcase=Showcase("Which way?", asks="How many ways in?"),
    )
