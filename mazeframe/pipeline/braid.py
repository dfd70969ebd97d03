"""Turning dead ends into loops."""

from dataclasses import replace

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.graphs import Adjacency, lightest_first
from mazeframe.kernels import kernel
from mazeframe.model.maze import Maze
from mazeframe.seeds import random_weights


def braid(maze: Maze, share: float, rng: np.random.Generator) -> Maze:
    """The maze with that share of its dead ends opened, as far as they have walls to open."""
    if not share:
        return maze
    exits = maze.passages.degrees
    dead_ends = np.flatnonzero(exits == 1)
    shuffled = dead_ends[lightest_first(random_weights(rng, len(dead_ends)))]
    count = round(share * len(dead_ends))
    more = _open_dead_ends(maze.topology.adjacency, maze.is_open, exits, shuffled, count, rng)
    return replace(maze, opened=np.concatenate([maze.opened, more]))


@kernel
def _open_dead_ends(
    graph: Adjacency, is_open: Bools, exits: Ints, rooms: Ints, count: int, rng: np.random.Generator
) -> Ints:
    offsets, targets, walls = graph
    opened = np.empty(len(rooms), np.int32)
    done = 0
    for room in rooms:
        if count <= 0 or exits[room] != 1:
            continue
        # A wall between two dead ends mends both, and makes the fewest loops.
        choice, best = -1, -2.0
        for slot in range(offsets[room], offsets[room + 1]):
            beyond = exits[targets[slot]]
            merit = rng.random() + (beyond == 1 and count > 1) - (beyond == 0)
            if not is_open[walls[slot]] and merit > best:
                choice, best = slot, merit
        if choice >= 0:
            count -= 2 if exits[targets[choice]] == 1 else 1
            exits[room] += 1
            exits[targets[choice]] += 1
            opened[done] = walls[choice]
            done += 1
    return opened[:done]
