"""No carving at all: the topology as it stands."""

from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Register


def none(topology: Topology, rng: Generator) -> list[int]:
    """Every wall stays: a blank to study a topology by, or to draw your own maze on."""
    return []


@hookimpl
def register_generators(register: Register) -> None:
    register(none)
