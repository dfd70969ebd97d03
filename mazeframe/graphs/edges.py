"""Edges as an array. Compiled code trusts its indices, so they are checked before it runs."""

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError, UnknownVertexError


def as_ends(vertex_count: int, ends: ArrayLike, weights: ArrayLike | None = None) -> Ints:
    """Pairs of vertices as `int32`, with as many pairs as there are weights."""
    pairs = np.ascontiguousarray(ends, np.int32).reshape(-1, 2)
    if len(pairs) and pairs.view(np.uint32).max() >= vertex_count:
        raise UnknownVertexError(f"an edge names a vertex outside 0 to {vertex_count - 1}")
    if weights is not None and np.size(weights) != len(pairs):
        raise OptionError(f"there are {len(pairs)} edges, but {np.size(weights)} weights")
    return pairs
