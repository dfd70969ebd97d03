"""Vector arithmetic. In every array here, the last axis is (x, y)."""

import numpy as np

from mazeframe.arrays import Floats

EPSILON = 1e-12
"""The least divisor, which prevents division by zero."""


def norms(vectors: Floats) -> Floats:
    """The length of each vector. Unlike `hypot`, `sqrt` gives the same result on every machine."""
    lengths: Floats = np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
    return lengths


def unit(vectors: Floats) -> Floats:
    """Each vector scaled to length 1. A zero vector stays zero."""
    return vectors / np.maximum(norms(vectors), EPSILON)[..., None]


def perpendicular(vectors: Floats) -> Floats:
    """Each vector turned a quarter turn anticlockwise on the page: (x, y) becomes (y, -x)."""
    return np.stack([vectors[..., 1], -vectors[..., 0]], axis=-1)


def cross(first: Floats, second: Floats) -> Floats:
    """The cross product of each pair of vectors."""
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def dot(first: Floats, second: Floats) -> Floats:
    """The dot product of each pair of vectors."""
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def distance_to_segments(points: Floats, a: Floats, b: Floats) -> Floats:
    """The distance from each point to the segment from `a` to `b`. The arrays are broadcast."""
    to_point, direction = points - a, b - a
    # Project the point onto the line: 0 is at a, and 1 is at b.
    projection = dot(to_point, direction) / np.maximum(dot(direction, direction), EPSILON)
    to_nearest = direction * projection.clip(0, 1)[..., None]
    return norms(to_point - to_nearest)
