"""Passages that run one way: across, down, round or outwards."""

import math
from typing import Annotated, Literal

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import Control, Floats, Register

Pattern = Literal["horizontal", "vertical", "spiral", "radial", "swirl"]

STRAIGHT_FIRMNESS = 0.28
"""On a grid, a firmer field along the rows would leave only bare corridors."""

CURVED_FIRMNESS = 0.6
SPIRAL_PITCH = math.radians(18)
EDDIES = 7

PATTERN = Option(
    "The way that passages run.",
    is_mixable=True,
    control=Control(label="Flow", section="Maze", placeholder="none"),
)


def flow(
    topology: Topology, rng: Generator, *, pattern: Annotated[Pattern, PATTERN] = "swirl"
) -> Topology:
    """Steer the passages."""
    places = topology.centers @ (1, 1j)
    middle = complex(*(topology.centers.min(axis=0) + topology.centers.max(axis=0)) / 2)
    eddies = places[(rng.random(EDDIES) * len(places)).astype(int)]
    spins = np.resize([1j, -1j], EDDIES)

    def field(points: Floats) -> Floats:
        """Points and directions are complex numbers here, so a turn is a product."""
        here = points @ (1, 1j)
        if pattern in ("horizontal", "vertical"):
            way = np.full(len(here), STRAIGHT_FIRMNESS * (1 if pattern == "horizontal" else 1j))
            return np.column_stack([way.real, way.imag])
        if pattern == "swirl":  # Each eddy turns the flow round itself, most of all nearby.
            offsets = here[:, None] - eddies
            way = (spins * offsets / (1 + abs(offsets) ** 3)).sum(axis=1)
        else:
            way = (here - middle) * (1 if pattern == "radial" else 1j * np.exp(-1j * SPIRAL_PITCH))
        way = CURVED_FIRMNESS * np.exp(1j * np.angle(way))
        return np.column_stack([way.real, way.imag])

    return topology.steered(field)


@hookimpl
def register_modifiers(register: Register) -> None:
    register(flow, shortcut=True, steers=True, avoids_ends=True, keeps_grid=True, keeps_whole=True)
