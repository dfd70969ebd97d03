"""What a search through a graph finds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.kernels import kernel


class Search(NamedTuple):
    """The path from source to target, or None, and the vertices visited, in order."""

    path: Ints | Sequence[int] | None
    visited: Ints | Sequence[int]

    @classmethod
    def trace(cls, came_from: Ints, visited: Ints, target: int) -> "Search":
        """Read the path off `came_from`, where the source names itself and the unreached -1."""
        return cls(_walk_back(came_from, target) if came_from[target] >= 0 else None, visited)


@kernel
def _walk_back(came_from: Ints, vertex: int) -> Ints:
    path = [np.int32(vertex)]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return np.array(path[::-1])
