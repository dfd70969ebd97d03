"""Pieces of wall joined into long strokes, with none drawn twice."""

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import unit
from mazeframe.graphs import Adjacency, adjacency
from mazeframe.kernels import kernel
from mazeframe.model.mesh import Mesh
from mazeframe.model.polylines import Polylines


def join_strokes(mesh: Mesh, pieces: Ints) -> Polylines:
    """Strokes that cover each of these pieces once, going straight on wherever they can."""
    if not len(pieces):
        return Polylines.of([])
    ends = mesh.ends.take(pieces, axis=0)
    graph = adjacency(len(mesh.corners), ends)
    origins = np.repeat(mesh.corners, graph.degrees, axis=0)
    headings = unit(mesh.corners.take(graph.targets, axis=0) - origins)
    corners, offsets = _trace(graph, headings, np.zeros(len(ends), np.bool_))
    return Polylines(mesh.corners.take(corners, axis=0), offsets).simplified()


@kernel
def _trace(graph: Adjacency, headings: Floats, drawn: Bools) -> tuple[Ints, Ints]:
    offsets, targets, edges = graph
    left = offsets[1:] - offsets[:-1]
    corners = np.empty(2 * len(drawn), np.int32)
    starts = np.zeros(len(drawn) + 1, np.int64)
    count = strokes = 0
    # Some stroke must end wherever an odd number of pieces meet, so those corners go first.
    for odd_only in (True, False):
        for first in range(len(left)):
            while left[first] % 2 == 1 or (left[first] > 0 and not odd_only):
                corner, x, y = first, 0.0, 0.0
                while True:
                    corners[count] = corner
                    count += 1
                    best, straightest = -1, -2.0
                    for slot in range(offsets[corner], offsets[corner + 1]):
                        straightness = x * headings[slot, 0] + y * headings[slot, 1]
                        if not drawn[edges[slot]] and straightness > straightest:
                            best, straightest = slot, straightness
                    if best < 0:
                        break
                    drawn[edges[best]] = True
                    left[corner] -= 1
                    corner, x, y = targets[best], headings[best, 0], headings[best, 1]
                    left[corner] -= 1
                strokes += 1
                starts[strokes] = count
    return corners[:count], starts[: strokes + 1]
