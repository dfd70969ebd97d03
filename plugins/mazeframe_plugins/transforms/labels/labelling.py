"""Turning a carved maze into a learning maze.

A winding route is opened through it, and then some of the other walls, so that there are many ways
and some are shorter. From each room of the route, only the next room obeys the rule. By induction,
no other way obeys it.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mazeframe import Maze, OutOfReachError, Topology
from mazeframe.graphs import breadth_first
from mazeframe.kit import Bools, Count, Ints, Rule, Word, walls_along
from mazeframe_plugins.transforms.labels.near_misses import far_misses, near_misses
from mazeframe_plugins.transforms.labels.routes import direct_route, pick, winding_route

ATTEMPTS = 30
TIMES_TABLE = 12

ROUTE_SHARE = 0.41
"""The share of the rooms that are on the route, in a small maze."""

ROUTE_SIDES = 3
"""In a large maze, the route is this many times as long as one side."""

LENGTH_SPREAD = 2
"""A route of numbers may have this many rooms more, for variety."""

EXTRA_DOORS = 0.2
"""The share of the carved maze's closed walls that are opened."""


def labelled(maze: Maze, rule: Rule, rng: np.random.Generator) -> Maze:
    """The maze with more doors, and with labels that only one way through obeys."""
    topology = maze.topology
    if maze.rock:  # The route may lead anywhere, so rock becomes floor again.
        maze = replace(maze, rock=False)
    direct = direct_route(topology, maze.start, maze.finish)
    for _ in range(ATTEMPTS if len(direct) > 1 else 0):
        length = _route_length(rule, topology.room_count, len(direct), rng)
        if length > topology.room_count:
            break
        route = winding_route(topology, direct, length, rng)
        labels = _all_labels(topology, rule, route, rng)
        puzzle = replace(maze, labels=labels, rule=rule)
        puzzle = replace(puzzle, opened=_doors(puzzle, route, rng))
        shortest = np.asarray(breadth_first(puzzle.passages, maze.start, maze.finish).path)
        if len(shortest) < len(route) and _has_one_way(puzzle):
            return puzzle
    raise OutOfReachError(
        f"these {topology.room_count} rooms leave no space for both a right way and a wrong way "
        "with these `labels`"
    )


def _has_one_way(maze: Maze) -> bool:
    """Whether a way obeys the maze's rule, and no turn off that way does."""
    route = maze.way_by_rule
    return route is not None and not (_tempting_walls(maze, route) & maze.is_open).any()


def _route_length(
    rule: Rule, room_count: int, direct_length: int, rng: np.random.Generator
) -> float:
    """How many rooms the route should have. It is always longer than the direct one."""
    least = direct_length + 2
    usual = max(min(ROUTE_SHARE * room_count, ROUTE_SIDES * math.sqrt(room_count)), least)
    if not isinstance(rule, Word):
        return usual + LENGTH_SPREAD * rng.random()
    letter_count = len(rule.letters)
    repeats = max(round(usual / letter_count), math.ceil((least - 1) / letter_count))
    # One room too many can be an empty finish, so that is better than one too few.
    return repeats * letter_count + 0.25


def _all_labels(
    topology: Topology, rule: Rule, route: list[int], rng: np.random.Generator
) -> tuple[str | None, ...]:
    """The right labels along the route, and a near miss in every other room."""
    right_labels = _right_labels(rule, len(route), rng)
    labels: list[str | None] = [None] * topology.room_count
    for room, label in zip(route, right_labels, strict=True):
        labels[room] = label
    if isinstance(rule, Word) and len(route) % len(rule.letters) == 1:
        labels[route[-1]] = None

    step_of = {room: step for step, room in enumerate(route)}
    for room, nearest_step in _rooms_off(topology, route, rng):
        around = [neighbor for _, neighbor in topology.neighbors(room)]
        next_steps = [step_of[neighbor] + 1 for neighbor in around if neighbor in step_of]
        right_label = right_labels[min(nearest_step + 1, len(route) - 1)]
        for misses in (near_misses(rule, right_label), far_misses(right_label)):
            wrong = [
                miss
                for miss in misses
                if not any(rule.allows(miss, step) for step in next_steps or [nearest_step + 1])
            ]
            unlike_neighbors = [miss for miss in wrong if all(miss != labels[n] for n in around)]
            if wrong:
                labels[room] = pick(unlike_neighbors or wrong, rng)
                break
    return tuple(labels)


def _right_labels(rule: Rule, count: int, rng: np.random.Generator) -> list[str]:
    if isinstance(rule, Count | Word):
        return [rule.label_at(step) for step in range(count)]
    # The whole times table comes up, in a random order, before any of it comes again.
    factors: list[int] = []
    while len(factors) < count:
        shuffled = (rng.random(TIMES_TABLE).argsort() + 1).tolist()
        factors += shuffled[::-1] if factors[-1:] == shuffled[:1] else shuffled
    return [str(factor * int(rule.value)) for factor in factors[:count]]


def _rooms_off(
    topology: Topology, route: list[int], rng: np.random.Generator
) -> Iterator[tuple[int, int]]:
    """Each room that is not on the route, with the step at which the route passes nearest."""
    queue = [(route[step], step) for step in rng.random(len(route)).argsort().tolist()]
    reached = set(route)
    for room, step in queue:
        for _, neighbor in topology.neighbors(room):
            if neighbor not in reached:
                reached.add(neighbor)
                queue.append((neighbor, step))
                yield neighbor, step


def _doors(maze: Maze, route: list[int], rng: np.random.Generator) -> Ints:
    """The walls to open: the carved ones, the route's and some more, but no tempting one."""
    topology = maze.topology
    on_route = walls_along(topology.adjacency, np.array(route, np.int32))
    extra = np.flatnonzero(rng.random(topology.wall_count) < EXTRA_DOORS)
    doors = np.concatenate([maze.opened, on_route, extra])
    is_closed = _tempting_walls(maze, route)
    is_closed[topology.required] = False
    return np.asarray(doors[~is_closed[doors]])


def _tempting_walls(maze: Maze, route: list[int]) -> Bools:
    """For each wall, whether a door in it would be a wrong turn that obeys the rule."""
    assert maze.rule
    assert maze.labels
    is_tempting = np.zeros(maze.topology.wall_count, np.bool_)
    for step, room in enumerate(route[:-1]):
        along_route = route[max(step - 1, 0) : step + 2]
        for wall, neighbor in maze.topology.neighbors(room):
            label = maze.labels[neighbor]
            looks_right = label is None or maze.rule.allows(label, step + 1)
            is_tempting[wall] |= looks_right and neighbor not in along_route
    return is_tempting
