"""Cubic Bézier curves, many at a time."""

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.geometry.vectors import norms

HANDLE_RATIO = 0.39
"""A handle of this length, as a fraction of the chord, makes a right-angle turn a circular arc."""


def cubic_curves(
    starts: Floats,
    start_tangents: Floats,
    stops: Floats,
    stop_tangents: Floats,
    steps: int,
    roundness: float = 1,
) -> Floats:
    """A curve from each start to its stop, as points with shape (curves, steps + 1, 2).

    The tangents are unit vectors. A `roundness` of 0 gives straight lines.
    """
    handle_lengths = HANDLE_RATIO * roundness * norms(stops - starts)[:, None]
    first_handles = starts + start_tangents * handle_lengths
    second_handles = stops - stop_tangents * handle_lengths
    control_points = np.stack([starts, first_handles, second_handles, stops], axis=1)
    curves: Floats = bernstein_weights(steps) @ control_points
    return curves


def bernstein_weights(steps: int) -> Floats:
    """For each of `steps + 1` points along a curve, the weights of its four control points."""
    t = np.linspace(0, 1, steps + 1)
    return np.column_stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
