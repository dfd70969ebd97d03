"""Keeping Wilson's and Aldous-Broder's random walks from running for hours.

A random walk needs about n * n steps to cross a corridor of n rooms. So in a long, thin layout the
walk gets a fixed number of steps, and the maze is refused if they run out. The limit counts steps
and not seconds, so the outcome does not depend on how fast or busy the machine is.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, LimitError, Topology
from mazeframe.graphs import Adjacency, steps_from
from mazeframe.kit import Ints, Kernel

# Each of these limits is about five seconds of walking.
COMPILED_STEP_LIMIT = 500_000_000
PLAIN_STEP_LIMIT = 4_000_000
NO_LIMIT = 2**62

FEW_ROOMS = 700
"""Even a single corridor of this many rooms is a short walk, so there is no need to measure."""

SHORT_WALK = 1_000_000
"""A commute of fewer steps takes about a second at most, even as plain Python."""

THIN_STEPS_PER_ROOM = 100
"""A square's commute is about 25 steps per room. A strip of 1 by 45 squares has about 100."""


def run_walk(
    walk: Kernel[[Adjacency, Generator, int], Ints], topology: Topology, rng: Generator
) -> Ints:
    """The walls that `walk(graph, rng, step_limit)` opens. It must stop early at the limit."""
    graph = topology.adjacency.unsigned()
    commute = commute_time(topology) if _may_be_thin(topology) else 0
    if commute < SHORT_WALK:
        return walk(graph, rng, NO_LIMIT)

    step_limit = NO_LIMIT
    if commute > THIN_STEPS_PER_ROOM * topology.room_count:
        step_limit = COMPILED_STEP_LIMIT if walk.can_compile else PLAIN_STEP_LIMIT
    if not walk.can_compile:
        # Plain Python reads a memoryview much faster than it reads an array.
        graph = Adjacency(*(array.data for array in graph))  # type: ignore[arg-type]
    opened = walk.fastest(graph, rng, step_limit)

    if len(opened) < topology.room_count - 1:
        advice = ["choose `generator=kruskal`", "make the maze shorter"]
        if not walk.can_compile:
            advice.append("install mazeframe[fast], which allows a longer walk")
        raise LimitError(
            "this maze is too long and thin for a random walk, "
            f"which did not reach every room within the limit of {step_limit:,} steps",
            advice=advice,
        )
    return opened


def _may_be_thin(topology: Topology) -> bool:
    """A quick test that saves measuring the usual mazes: small ones, and wide rectangles."""
    if topology.room_count <= FEW_ROOMS:
        return False
    if isinstance(topology, Grid) and topology.room_count == topology.rows * topology.columns:
        short_side, long_side = sorted((topology.rows, topology.columns))
        return long_side > 10 * short_side
    return True


def commute_time(topology: Topology) -> float:
    """About how many steps a random walk takes from one end of the layout to the other, and back.

    Think of each wall as a resistor of 1 ohm. The commute time is then twice the number of walls,
    times the resistance between the two ends. To estimate the resistance, group the rooms into
    layers by their distance from one end. The walls between two layers are resistors in parallel,
    and the layers are in series. This is the Nash-Williams bound.
    """
    far_end = int(steps_from(topology.adjacency, 0).argmax())
    layer = steps_from(topology.adjacency, far_end)
    layer_a, layer_b = layer.take(topology.wall_rooms).T
    nearer_layer = np.minimum(layer_a, layer_b)
    walls_after_layer = np.bincount(nearer_layer[layer_a != layer_b])
    resistance = float(np.sum(1 / walls_after_layer))
    return 2 * topology.wall_count * resistance
