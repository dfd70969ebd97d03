"""Joins pieces of wall into long strokes, which makes files smaller and plotting faster."""

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import norms, unit
from mazeframe.graphs import Adjacency, adjacency
from mazeframe.kernels import kernel
from mazeframe.model.mesh import Mesh
from mazeframe.model.polylines import Polylines

DASH_SPACING = 0.2


def join_strokes(mesh: Mesh, pieces: Ints) -> Polylines:
    """Strokes that cover each of these pieces once, going straight wherever they can."""
    if not len(pieces):
        return Polylines.of([])
    graph = adjacency(len(mesh.corners), mesh.piece_corners.take(pieces, axis=0))
    # Each slot of the graph leads from one corner to another, along one piece.
    slot_origins = np.repeat(mesh.corners, graph.degrees, axis=0)
    slot_directions = unit(mesh.corners.take(graph.targets, axis=0) - slot_origins)
    corners, offsets = _trace_strokes(graph, slot_directions, np.zeros(len(pieces), np.bool_))
    return Polylines(mesh.corners.take(corners, axis=0), offsets).simplified()


@kernel
def _trace_strokes(graph: Adjacency, directions: Floats, is_drawn: Bools) -> tuple[Ints, Ints]:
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
                    best_slot, best_cosine = -1, -np.inf
                    for slot in range(offsets[corner], offsets[corner + 1]):
                        cosine = dx * directions[slot, 0] + dy * directions[slot, 1]
                        if not is_drawn[edges[slot]] and cosine > best_cosine:
                            best_slot, best_cosine = slot, cosine
                    if best_slot < 0:
                        break

                    is_drawn[edges[best_slot]] = True
                    undrawn[corner] -= 1
                    corner = targets[best_slot]
                    undrawn[corner] -= 1
                    dx, dy = directions[best_slot, 0], directions[best_slot, 1]
                stroke_count += 1
                stroke_offsets[stroke_count] = corner_count
    return stroke_corners[:corner_count], stroke_offsets[: stroke_count + 1]


def dotted(lines: Polylines) -> Polylines:
    """The lines as evenly spaced short dashes, which cannot be taken for a wall."""
    dashes = []
    for start, stop in lines.segments():
        dash_count = max(round(float(norms(stop - start)) / DASH_SPACING), 1)
        shares = (np.arange(dash_count)[:, None] + (0.45, 0.55)) / dash_count
        dashes.extend(start + shares[..., None] * (stop - start))
    return Polylines.of(dashes)
