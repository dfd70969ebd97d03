"""A winding route of a chosen length, found by trying random detours."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from mazeframe import Maze, Topology
from mazeframe.graphs import breadth_first
from mazeframe.kit import Ints, walls_along

T = TypeVar("T")

ROUTE_SHARE = 0.41
"""The share of the rooms that are on the route, in a small maze."""

ROUTE_SIDES = 3
"""In a large maze, the route is this many times as long as one side."""

EXTRA_DOORS = 0.2
"""The share of the carved maze's closed walls that are opened."""

TRIES_PER_ROOM = 40
LONGEST_DETOUR = 10

LENGTH_WEIGHT = 4
"""A room too many or too few costs as much as this many places where the route touches itself."""

EDGE_WEIGHT = 0.4
"""The cost of each neighbour that a room lacks, because it is at the edge of the maze."""

TOLL_RANGE = 3
"""Each room has a random cost too. Without it, a class would share the few best routes."""


def pick(choices: Sequence[T], rng: np.random.Generator) -> T:
    """One of the choices at random."""
    return choices[int(rng.random() * len(choices))]


def shuffled_rounds(choices: Sequence[T], count: int, rng: np.random.Generator) -> list[T]:
    """So many choices. All come up, in a random order, before any comes again."""
    order: list[int] = []
    while len(order) < count:
        shuffled = rng.random(len(choices)).argsort().tolist()
        order += shuffled[::-1] if order[-1:] == shuffled[:1] else shuffled
    return [choices[index] for index in order[:count]]


def usual_length(room_count: int, direct_length: int) -> float:
    """How many rooms a route should have. It is always longer than the direct one."""
    return max(
        min(ROUTE_SHARE * room_count, ROUTE_SIDES * math.sqrt(room_count)), direct_length + 2
    )


def more_doors(maze: Maze, route: list[int], rng: np.random.Generator) -> Ints:
    """The carved doors, the route's, and some more, so that there are many ways through."""
    on_route = walls_along(maze.topology.adjacency, np.array(route, np.int32))
    extra = np.flatnonzero(rng.random(maze.topology.wall_count) < EXTRA_DOORS)
    return np.concatenate([maze.opened, on_route, extra])


def direct_route(topology: Topology, start: int, finish: int) -> list[int]:
    """A shortest route, as if every wall were open."""
    route: list[int] = np.asarray(breadth_first(topology.adjacency, start, finish).path).tolist()
    return route


def winding_route(
    topology: Topology, route: list[int], room_count: float, rng: np.random.Generator
) -> list[int]:
    """A route between the same ends, through about so many rooms, that seldom touches itself.

    Where a route touches itself or the edge, there is no room for a wrong turn.
    """
    neighbors = [
        [neighbor for _, neighbor in topology.neighbors(room)]
        for room in range(topology.room_count)
    ]

    usual_degree = float(np.median(topology.adjacency.degrees))
    lacking = np.maximum(usual_degree - topology.adjacency.degrees, 0)
    tolls = (EDGE_WEIGHT * lacking + TOLL_RANGE * (rng.random(len(lacking)) - 0.5)).tolist()

    def cost(rooms: list[int]) -> float:
        on_route = set(rooms)
        adjacent_pairs = sum(len(on_route.intersection(neighbors[room])) for room in rooms) // 2
        touches = adjacent_pairs - (len(rooms) - 1)
        toll: float = sum(tolls[room] for room in rooms)
        return LENGTH_WEIGHT * abs(len(rooms) - room_count) + touches + toll

    least_cost = cost(route)
    for _ in range(round(TRIES_PER_ROOM * room_count)):
        candidate = _with_detour(route, neighbors, rng)
        if candidate and (candidate_cost := cost(candidate)) <= least_cost:
            route, least_cost = candidate, candidate_cost
    return route


def _with_detour(
    route: list[int], neighbors: list[list[int]], rng: np.random.Generator
) -> list[int] | None:
    """Walk at random from a room of the route. If the walk meets the route again, go that way."""
    walk = [pick(route, rng)]
    for _ in range(LONGEST_DETOUR):
        onward = [room for room in neighbors[walk[-1]] if room not in walk]
        if not onward:
            break
        walk.append(pick(onward, rng))
        if walk[-1] in route:
            if route.index(walk[0]) > route.index(walk[-1]):
                walk.reverse()
            return route[: route.index(walk[0])] + walk + route[route.index(walk[-1]) + 1 :]
    return None
