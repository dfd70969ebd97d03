"""What a search through a graph finds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.kernels import kernel

UNREACHED = -1


class Search(NamedTuple):
    """The path from source to target (None if there is none), and the vertices in visit order."""

    path: Ints | Sequence[int] | None
    visited: Ints | Sequence[int]

    @classmethod
    def trace(cls, came_from: Ints, visited: Ints, target: int) -> "Search":
        """Build the path by following `came_from` back from the target.

        `came_from[vertex]` is the vertex from which the search reached it. The source holds its
        own number, and a vertex that was never reached holds -1.

        >>> Search.trace(np.array([0, 0, 1, -1]), np.array([0, 1, 2]), target=2).path.tolist()
        [0, 1, 2]
        """
        was_reached = came_from[target] >= 0
        return cls(_path_to(came_from, target) if was_reached else None, visited)


@kernel
def _path_to(came_from: Ints, target: int) -> Ints:
    vertex = np.int32(target)
    path = [vertex]
    while came_from[vertex] != vertex:
        vertex = came_from[vertex]
        path.append(vertex)
    return np.array(path[::-1])
