"""Pick walls at random and knock them down, while union-find keeps track of what is connected.

The method says which walls fall, and when to stop:

    A      (All)              Every picked wall falls, until no wall stands.
    S      (Solved)           Every picked wall falls, until the start and finish are connected.
    SNL    (S, No Loops)      Like S, but a wall stays if its two rooms are already connected.
    SNLAC  (All Connected)    Like SNL, but go on until all rooms are connected.
"""

from typing import Annotated, Literal

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl, kernel
from mazeframe.graphs import find, lightest_first, link
from mazeframe.kit import Bools, Ints, Register, random_weights


def union_find(
    topology: Topology,
    rng: Generator,
    ends: tuple[int, int],
    *,
    method: Annotated[
        Literal["A", "S", "SNL", "SNLAC"],
        Option("Knock down All; stop once Solved; the same with No Loops; or once All Connected."),
    ] = "SNLAC",
    smart_union: Annotated[bool, Option("Hang the smaller set from the larger.")] = True,
    path_compression: Annotated[bool, Option("Flatten each path that find follows.")] = True,
) -> Ints:
    """The classroom method, with four rules for when to stop and switches for its speed-ups."""
    # Heaviest first, because lightest first would give the same maze as Kruskal's for each seed.
    weights = random_weights(rng, topology.wall_count)
    walls = lightest_first(~weights)
    start, finish = ends
    falls = _knock_down(
        topology.room_count,
        topology.wall_rooms.take(walls, axis=0),
        start,
        finish,
        allow_loops=method in ("A", "S"),
        stop_when_solved=method in ("S", "SNL"),
        by_size=smart_union,
        compress=path_compression,
    )
    return walls[falls]


@kernel
def _knock_down(
    room_count: int,
    wall_rooms: Ints,
    start: int,
    finish: int,
    allow_loops: bool,
    stop_when_solved: bool,
    by_size: bool,
    compress: bool,
) -> Bools:
    """Go through the walls in the order given, and return whether each one falls."""
    forest = np.full(room_count, -1, np.int32)
    falls = np.zeros(len(wall_rooms), np.bool_)
    for i in range(len(wall_rooms)):
        if stop_when_solved and find(forest, start, compress) == find(forest, finish, compress):
            break
        root_a = find(forest, wall_rooms[i, 0], compress)
        root_b = find(forest, wall_rooms[i, 1], compress)
        if root_a != root_b:
            link(forest, root_a, root_b, by_size, by_rank=False)
        falls[i] = allow_loops or root_a != root_b
    return falls


@hookimpl
def register_generators(register: Register) -> None:
    register(union_find)
