"""Checking an array of edges. Compiled code does not check its indices, so we do that first."""

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError, UnknownVertexError


def checked_edges(vertex_count: int, ends: ArrayLike, weights: ArrayLike | None = None) -> Ints:
    """The edges as `int32` pairs. Each endpoint must be a vertex, and each edge needs a weight."""
    pairs = np.ascontiguousarray(ends, np.int32).reshape(-1, 2)
    # As an unsigned number, a negative vertex is huge, so one comparison checks both bounds.
    if len(pairs) and pairs.view(np.uint32).max() >= vertex_count:
        raise UnknownVertexError(f"an edge names a vertex outside 0 to {vertex_count - 1}")
    if weights is not None and np.size(weights) != len(pairs):
        raise OptionError(f"there are {len(pairs)} edges, but {np.size(weights)} weights")
    return pairs
