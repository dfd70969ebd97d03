"""Turning a carved maze into a learning maze.

A winding route is opened through it, and then some of the other walls, so that there are many ways
and some are shorter. From each room of the route, only the next room obeys the rule. By induction,
no other way obeys it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mazeframe import Maze, Topology
from mazeframe.graphs import breadth_first, steps_from
from mazeframe.kit import Bools, Context, require_printable, rooms_with_gates
from mazeframe_plugins.rules.learning.lessons import Count, Lesson, Word
from mazeframe_plugins.rules.learning.near_misses import far_misses
from mazeframe_plugins.rules.learning.routes import (
    direct_route,
    more_doors,
    pick,
    usual_length,
    winding_route,
)

ATTEMPTS = 30

LENGTH_SPREAD = 2
"""A route of numbers may have this many rooms more, for variety."""

COUNTS_UP_TO_AGE = {4: 10, 6: 20}
"""How far a young child is asked to count, however large a shape makes the maze."""


def labelled(rule: Lesson, maze: Maze, rng: np.random.Generator, context: Context) -> Maze | None:
    """The maze with more doors, and with labels that only one way through obeys."""
    if isinstance(rule, Word):
        require_printable(rule.words, context.font)
    topology, longest = maze.topology, _longest_route(rule, context)
    if not context.has_placed_ends:
        maze = _with_finish_within(maze, longest - 3)
    direct = direct_route(topology, maze.start, maze.finish)
    for _ in range(ATTEMPTS if len(direct) > 1 else 0):
        length = min(_route_length(rule, topology.room_count, len(direct), rng), longest - 0.5)
        if length > topology.room_count:
            break
        route = winding_route(topology, direct, max(length, len(direct) + 2), rng)
        labels = _all_labels(topology, rule, route, rng)
        doors, is_tempting = more_doors(maze, route, rng), _tempting(topology, rule, labels, route)
        # The route may lead anywhere, so any rock becomes floor again.
        opened = doors[~is_tempting[doors]]
        puzzle = replace(maze, opened=opened, labels=labels, rule=rule, rock=False)
        shortest = np.asarray(breadth_first(puzzle.passages, maze.start, maze.finish).path)
        is_short_enough = len(route) <= max(longest, len(direct) + 2)
        has_one_way = not is_tempting[topology.required].any() and puzzle.way_by_rule == route
        if is_short_enough and has_one_way and len(shortest) < len(route):
            return puzzle
    return None


def _longest_route(rule: Lesson, context: Context) -> float:
    age = context.goal.age if isinstance(rule, Count) and not context.goal.level else None
    bounds = (count for oldest, count in COUNTS_UP_TO_AGE.items() if age and age <= oldest)
    return max(next(bounds, math.inf), (context.goal.min_length or 0) + 2)


def _with_finish_within(maze: Maze, moves: float) -> Maze:
    """The maze, with a finish that is too far moved to the farthest exit that is not."""
    steps = steps_from(maze.topology.adjacency, maze.start)
    if steps[maze.finish] <= moves:
        return maze
    exits = [room for room in rooms_with_gates(maze.topology) if 0 < steps[room] <= moves]
    return maze.with_ends((maze.start, max(exits, key=steps.item, default=maze.finish)))


def _route_length(
    rule: Lesson, room_count: int, direct_length: int, rng: np.random.Generator
) -> float:
    usual = usual_length(room_count, direct_length)
    if not isinstance(rule, Word):
        return usual + LENGTH_SPREAD * rng.random()
    letter_count = len(rule.letters)
    repeats = max(round(usual / letter_count), math.ceil((direct_length + 1) / letter_count))
    # One room too many can be an empty finish, so that is better than one too few.
    return repeats * letter_count + 0.25


def _all_labels(
    topology: Topology, rule: Lesson, route: list[int], rng: np.random.Generator
) -> tuple[str | None, ...]:
    """The right labels along the route, and a near miss in every other room."""
    right_labels = rule.right_labels(len(route), rng)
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
        for misses in (rule.near_misses(right_label), far_misses(right_label)):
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


def _tempting(
    topology: Topology, rule: Lesson, labels: Sequence[str | None], route: list[int]
) -> Bools:
    """For each wall, whether a door in it would be a wrong turn that obeys the rule."""
    is_tempting = np.zeros(topology.wall_count, np.bool_)
    for step, room in enumerate(route[:-1]):
        along_route = route[max(step - 1, 0) : step + 2]
        for wall, neighbor in topology.neighbors(room):
            label = labels[neighbor]
            looks_right = label is None or rule.allows(label, step + 1)
            is_tempting[wall] |= looks_right and neighbor not in along_route
    return is_tempting
