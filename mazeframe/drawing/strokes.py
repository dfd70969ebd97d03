"""Joins pieces of wall into long strokes, which makes files smaller and plotting faster."""

import math

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import EPSILON, norms
from mazeframe.graphs import Adjacency, adjacency
from mazeframe.kernels import kernel
from mazeframe.model.mesh import Mesh
from mazeframe.model.polylines import Polylines

DASH_SPACING = 0.2


def join_strokes(mesh: Mesh, pieces: Ints) -> Polylines:
    """Strokes that cover each of these pieces once, going straight wherever they can."""
    if not len(pieces):
        return Polylines.of([])
    piece_corners = mesh.piece_corners.take(pieces, axis=0)
    graph = adjacency(len(mesh.corners), piece_corners)
    corners, offsets = _trace_strokes(graph, mesh.corners, np.zeros(len(pieces), np.bool_))
    return Polylines(mesh.corners.take(corners, axis=0), offsets).simplified()


@kernel
def _trace_strokes(graph: Adjacency, points: Floats, is_drawn: Bools) -> tuple[Ints, Ints]:
    """Split a graph into trails. Return their corners, and the offset where each trail begins."""
    offsets, targets, edges = graph
    undrawn = offsets[1:] - offsets[:-1]  # How many undrawn pieces meet at each corner.
    stroke_corners = np.empty(2 * len(is_drawn), np.int32)
    stroke_offsets = np.zeros(len(is_drawn) + 1, np.int64)
    corner_count = stroke_count = 0
    # A stroke must begin or stop at each corner of odd degree, so the first pass begins at those.
    # Only closed loops are left for the second pass.
    for second_pass in (False, True):
        for origin in range(len(undrawn)):
            while undrawn[origin] % 2 == 1 or (second_pass and undrawn[origin] > 0):
                corner, dx, dy = origin, 0.0, 0.0
                while True:
                    stroke_corners[corner_count] = corner
                    corner_count += 1

                    # Continue along the undrawn piece that turns least, if there is one.
                    best_slot, best_cosine, best_direction = -1, -np.inf, (dx, dy)
                    for slot in range(offsets[corner], offsets[corner + 1]):
                        if not is_drawn[edges[slot]]:
                            next_dx, next_dy = _direction(points, corner, targets[slot])
                            cosine = dx * next_dx + dy * next_dy
                            if cosine > best_cosine:
                                best_slot, best_cosine = slot, cosine
                                best_direction = next_dx, next_dy
                    if best_slot < 0:
                        break

                    is_drawn[edges[best_slot]] = True
                    undrawn[corner] -= 1
                    dx, dy = best_direction
                    corner = targets[best_slot]
                    undrawn[corner] -= 1
                stroke_count += 1
                stroke_offsets[stroke_count] = corner_count
    return stroke_corners[:corner_count], stroke_offsets[: stroke_count + 1]


@kernel
def _direction(points: Floats, origin: int, target: int) -> tuple[float, float]:
    """The unit vector from one point to another."""
    dx, dy = points[target, 0] - points[origin, 0], points[target, 1] - points[origin, 1]
    length = max(math.sqrt(dx * dx + dy * dy), EPSILON)
    return dx / length, dy / length


def dotted(lines: Polylines) -> Polylines:
    """The lines as evenly spaced short dashes, which cannot be taken for a wall."""
    dashes = []
    for start, stop in lines.segments():
        dash_count = max(round(float(norms(stop - start)) / DASH_SPACING), 1)
        shares = (np.arange(dash_count)[:, None] + (0.45, 0.55)) / dash_count
        dashes.extend(start + shares[..., None] * (stop - start))
    return Polylines.of(dashes)
