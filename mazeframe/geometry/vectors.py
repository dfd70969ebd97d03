"""Arithmetic on arrays of (x, y)."""

import numpy as np

from mazeframe.arrays import Floats


def norms(vectors: Floats) -> Floats:
    """The length of each (x, y). Unlike `hypot`, a square root is the same on every machine."""
    lengths: Floats = np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
    return lengths


def unit(vectors: Floats) -> Floats:
    """Each (x, y) scaled to length 1; a zero stays zero."""
    return vectors / np.maximum(norms(vectors), 1e-12)[..., None]


def cross(first: Floats, second: Floats) -> Floats:
    """The cross product of each pair of (x, y)."""
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def dot(first: Floats, second: Floats) -> Floats:
    """The dot product of each pair of (x, y)."""
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def distance_to_segments(points: Floats, a: Floats, b: Floats) -> Floats:
    """How far each point is from the straight piece between its `a` and `b`."""
    along = dot(points - a, b - a) / np.maximum(dot(b - a, b - a), 1e-12)
    return norms(points - a - (b - a) * along.clip(0, 1)[..., None])
