"""Sparsifying: fill dead ends with rock, which leaves fewer passages with space between them.

A dead end is filled from its tip back to the junction where it branched off. Nobody passes through
a dead end on the way to somewhere else, so every other room can still be reached.
"""

from dataclasses import replace
from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Maze, Option, hookimpl
from mazeframe.graphs import lightest_first
from mazeframe.kit import Register, random_weights


def sparsify(
    maze: Maze,
    rng: Generator,
    *,
    share: Annotated[float, Option("The share of dead ends to fill.", min=0, max=1)] = 0.5,
) -> Maze:
    """Fill dead ends with rock. The route stays as it is."""
    topology = maze.topology
    is_open, door_counts = maze.is_open.copy(), maze.passages.degrees
    must_stay = np.zeros(topology.room_count, np.bool_)
    must_stay[[maze.start, maze.finish]] = True
    must_stay[topology.wall_rooms[topology.required]] = True

    tips = np.flatnonzero((door_counts == 1) & ~must_stay)
    shuffled = tips[lightest_first(random_weights(rng, len(tips)))]
    for room in shuffled[: round(share * len(tips))].tolist():
        while door_counts[room] == 1 and not must_stay[room]:
            ((door, previous_room),) = (pair for pair in maze.neighbors(room) if is_open[pair[0]])
            is_open[door] = False
            door_counts[room] -= 1
            door_counts[previous_room] -= 1
            room = previous_room
    return replace(maze, opened=maze.opened[is_open[maze.opened]], rock=True)


@hookimpl
def register_transforms(register: Register) -> None:
    register(sparsify, exact_walls=True, keeps_solvable=True, keeps_route=True)
