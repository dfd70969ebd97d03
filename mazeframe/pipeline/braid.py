"""Turning dead ends into loops."""

from dataclasses import replace

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.graphs import Adjacency, lightest_first
from mazeframe.kernels import kernel
from mazeframe.model.maze import Maze
from mazeframe.seeds import random_weights


def open_dead_ends(maze: Maze, share: float, rng: np.random.Generator) -> Maze:
    """The maze with that share of its dead ends opened, as far as they have walls to open."""
    if not share:
        return maze
    door_counts = maze.passages.degrees
    dead_ends = np.flatnonzero(door_counts == 1)
    shuffled = dead_ends[lightest_first(random_weights(rng, len(dead_ends)))]
    quota = round(share * len(dead_ends))
    can_open = ~maze.is_open
    if maze.rock:
        can_open &= (door_counts[maze.topology.wall_rooms] > 0).all(axis=1)
    new_doors = _choose_doors(maze.topology.adjacency, can_open, door_counts, shuffled, quota, rng)
    return replace(maze, opened=np.concatenate([maze.opened, new_doors]))


@kernel
def _choose_doors(
    graph: Adjacency,
    can_open: Bools,
    door_counts: Ints,
    dead_ends: Ints,
    quota: int,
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
            if can_open[walls[slot]] and score > best_score:
                best_slot, best_score = slot, score
        if best_slot >= 0:
            neighbor = targets[best_slot]
            quota -= 2 if door_counts[neighbor] == 1 else 1
            door_counts[room] += 1
            door_counts[neighbor] += 1
            opened[count] = walls[best_slot]
            count += 1
    return opened[:count]
