"""Turning dead ends into loops."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.graphs import Adjacency, lightest_first, steps_from
from mazeframe.kernels import kernel
from mazeframe.model.maze import Maze
from mazeframe.seeds import random_weights


def open_dead_ends(
    maze: Maze, share: float, rng: np.random.Generator, *, keeps_route: bool = False
) -> Maze:
    """The maze with that share of its dead ends opened, as far as they have walls to open.

    With `keeps_route`, no new door makes a short cut from the start to the finish.
    """
    door_counts = maze.passages.degrees
    dead_ends = np.flatnonzero(door_counts == 1)
    shuffled = dead_ends[lightest_first(random_weights(rng, len(dead_ends)))]
    quota = round(share * len(dead_ends))
    can_open = ~maze.is_open
    if maze.rock:
        can_open &= (door_counts[maze.topology.wall_rooms] > 0).all(axis=1)
    graph = maze.topology.adjacency
    guard = _guard_of(maze) if keeps_route else NO_GUARD
    new_doors = _choose_doors(graph, can_open, door_counts, shuffled, quota, guard, rng)
    return replace(maze, opened=np.concatenate([maze.opened, new_doors]))


class _Guard(NamedTuple):
    """The route's moves, and each room's from both ends. They are kept true as doors open."""

    moves: int
    from_start: Ints
    from_finish: Ints
    is_open: Bools


NO_GUARD = _Guard(0, np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0, np.bool_))


def _guard_of(maze: Maze) -> _Guard:
    from_start, from_finish = (
        steps_from(maze.passages, end).astype(np.int32) for end in (maze.start, maze.finish)
    )
    moves, out_of_reach = int(from_start[maze.finish]), from_start < 0
    if moves <= 0:
        return NO_GUARD
    from_start[out_of_reach] = from_finish[out_of_reach] = maze.topology.room_count
    return _Guard(moves, from_start, from_finish, maze.is_open.copy())


@kernel
def _is_short_cut(guard: _Guard, a: int, b: int) -> bool:
    """Whether a door between two rooms would give a way that is no longer than the route."""
    moves, from_start, from_finish, _ = guard
    through_door = 1 + min(from_start[a] + from_finish[b], from_start[b] + from_finish[a])
    return bool(through_door <= moves)


@kernel
def _lower_moves(graph: Adjacency, is_open: Bools, moves: Ints, a: int, b: int) -> None:
    """Spread the gain from a new door between two rooms, breadth first."""
    offsets, targets, walls = graph
    queue = [a if moves[a] < moves[b] else b]
    position = 0
    while position < len(queue):
        room = queue[position]
        position += 1
        for slot in range(offsets[room], offsets[room + 1]):
            if is_open[walls[slot]] and moves[targets[slot]] > moves[room] + 1:
                moves[targets[slot]] = moves[room] + 1
                queue.append(targets[slot])


@kernel
def _choose_doors(
    graph: Adjacency,
    can_open: Bools,
    door_counts: Ints,
    dead_ends: Ints,
    quota: int,
    guard: _Guard,
    rng: np.random.Generator,
) -> Ints:
    """Open one wall of each dead end in turn, until `quota` of them are gone."""
    offsets, targets, walls = graph
    opened = np.empty(len(dead_ends), np.int32)
    count = 0
    for room in dead_ends:
        if quota <= 0 or door_counts[room] != 1:
            continue
        best_slot, best_score = -1, -2.0
        for slot in range(offsets[room], offsets[room + 1]):
            doors_beyond = door_counts[targets[slot]]
            score = rng.random()
            if doors_beyond == 1 and quota > 1:
                score += 1  # One door removes two dead ends, which makes the fewest loops.
            if doors_beyond == 0:
                score -= 1  # A sealed room would become a new dead end.
            if guard.moves and _is_short_cut(guard, room, targets[slot]):
                continue
            if can_open[walls[slot]] and score > best_score:
                best_slot, best_score = slot, score
        if best_slot >= 0:
            neighbor = targets[best_slot]
            quota -= 2 if door_counts[neighbor] == 1 else 1
            door_counts[room] += 1
            door_counts[neighbor] += 1
            opened[count] = walls[best_slot]
            count += 1
            if guard.moves:
                guard.is_open[walls[best_slot]] = True
                _lower_moves(graph, guard.is_open, guard.from_start, room, neighbor)
                _lower_moves(graph, guard.is_open, guard.from_finish, room, neighbor)
    return opened[:count]
