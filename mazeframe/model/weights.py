"""The weights of a topology's walls, for generators that open the lightest first."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.geometry.vectors import cross, norms, unit
from mazeframe.model.topology import Topology
from mazeframe.seeds import random_weights

STEERING = 2.2
"""A step right across a field weighs this much more than chance alone could make it."""


def wall_weights(topology: Topology, rng: np.random.Generator) -> Ints:
    """Random 32-bit weights. A step across the topology's `field`, if it has one, is heavier."""
    weights = random_weights(rng, topology.wall_count)
    if topology.field is None:
        return weights
    steps = topology.headings[:, 0]
    flow = topology.field(topology.centers[topology.wall_rooms[:, 0]] + steps / 2)
    sine_squared = cross(unit(steps), unit(flow)) ** 2
    firmness = np.minimum(norms(flow), 1)
    extra = STEERING * (firmness * sine_squared + (1 - firmness) / 2)
    return np.asarray((weights + extra * 2**32) / (1 + STEERING), np.uint32)
