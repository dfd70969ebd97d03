"""Percolation: each wall is kept or opened at random, independently of the others."""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import Ints, Register


def random_delete(
    topology: Topology,
    rng: Generator,
    *,
    keep: Annotated[float, Option("The chance that a wall stays.", min=0, max=1)] = 0.4,
) -> Ints:
    """Each wall stays by chance, which leaves loops, sealed rooms and perhaps no path."""
    return np.flatnonzero(rng.random(topology.wall_count) >= keep)


@hookimpl
def register_generators(register: Register) -> None:
    register(random_delete)
