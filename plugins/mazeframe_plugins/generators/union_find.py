"""Pick walls at random and knock them down, while union-find keeps track of what is connected.

A      every wall picked falls, until none stands
S      every wall picked falls, until the start and the finish are connected
SNL    the same with no loops: a wall between connected rooms stays
SNLAC  no loops, until all rooms are connected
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
    # Any random order will do. Lightest first would make a seed's maze the same as Kruskal's.
    picks = lightest_first(~random_weights(rng, topology.wall_count))
    forest = np.full(topology.room_count, -1, np.int32)
    rules = method in ("A", "S"), method in ("S", "SNL"), smart_union, path_compression
    return picks[_knock_down(forest, topology.wall_rooms.take(picks, axis=0), ends, rules)]


@kernel
def _knock_down(
    forest: Ints,
    pairs: Ints,
    ends: tuple[int, int],
    rules: tuple[bool, bool, bool, bool],
) -> Bools:
    """Whether the wall between each pair of rooms falls when its turn comes."""
    loops, until_solved, smart, compress = rules
    fallen = np.zeros(len(pairs), np.bool_)
    for turn in range(len(pairs)):
        if until_solved and find(forest, ends[0], compress) == find(forest, ends[1], compress):
            break
        a = find(forest, pairs[turn, 0], compress)
        b = find(forest, pairs[turn, 1], compress)
        if a != b:
            link(forest, a, b, smart, False)
        fallen[turn] = loops or a != b
    return fallen


@hookimpl
def register_generators(register: Register) -> None:
    register(union_find)
