"""The six faces of a cube, unfolded into a cross.

    +---+
    | 0 |
+---+---+---+        Face 2 is the front. Faces 0, 1, 3 and 4 fold back from it, and face 5
| 1 | 2 | 3 |        closes the cube from behind. It has no tabs, so it can be glued last.
+---+---+---+
    | 4 |
    +---+
    | 5 |
    +---+
"""

import math

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, Topology, hookimpl
from mazeframe.kit import Extent, Floats, Net, Polylines, Register, limits

FACES = {
    (1, 0): ((0, 0, 1), (1, 0, 0), (0, 0, -1)),
    (0, 1): ((0, 0, 1), (0, 0, -1), (0, 1, 0)),
    (1, 1): ((0, 0, 0), (1, 0, 0), (0, 1, 0)),
    (2, 1): ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
    (1, 2): ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    (1, 3): ((0, 1, 1), (1, 0, 0), (0, -1, 0)),
}
"""For each face's top-left corner in the net: where it is on the cube, and where x and y point."""

GLUED_EDGES = np.array(
    [
        [[(1, 0), (2, 0)], [(1, 4), (2, 4)]],
        [[(0, 1), (1, 1)], [(1, 0), (1, 1)]],
        [[(2, 1), (3, 1)], [(2, 1), (2, 0)]],
        [[(3, 1), (3, 2)], [(2, 4), (2, 3)]],
        [[(3, 2), (2, 2)], [(2, 3), (2, 2)]],
        [[(1, 2), (0, 2)], [(1, 2), (1, 3)]],
        [[(0, 2), (0, 1)], [(1, 3), (1, 4)]],
    ]
)
"""Pairs of edges that meet, corner to corner. The first runs clockwise, and carries the tab."""

FOLDS = np.array(
    [[(1, 1), (2, 1)], [(1, 2), (2, 2)], [(1, 3), (2, 3)], [(1, 1), (1, 2)], [(2, 1), (2, 2)]]
)

TAB_DEPTH = 1.0
"""In rooms. It leaves space for the numbers beside the seams."""

SHALLOWEST_TAB, DEEPEST_TAB = 0.15, 0.32
"""As shares of a face's side."""


def cube(extent: Extent, rng: Generator) -> Topology:
    """A cube to cut out, fold and glue: passages run over its edges. The size is one face's."""
    side = max(1, round(math.sqrt(extent.rooms / len(FACES))))
    is_sideways = extent.aspect > 1

    def on_page(points: Floats) -> Floats:
        """From faces to rooms. Swapping x and y lays the cross on its side."""
        return side * (points[..., ::-1] if is_sideways else points)

    has_face = np.zeros((4, 3), np.bool_)
    for column, row in FACES:
        has_face[row, column] = True
    mask = has_face.repeat(side, axis=0).repeat(side, axis=1)
    mask = mask.T if is_sideways else mask
    rows, columns = mask.shape
    net = Grid(rows, columns, mask)

    shares_along_edge = (np.arange(side)[:, None, None, None] + 0.5) / side
    starts, stops = GLUED_EDGES[:, :, 0], GLUED_EDGES[:, :, 1]
    ports = on_page(starts + shares_along_edge * (stops - starts)).transpose(2, 1, 0, 3)

    upright_centers = (net.centers[:, ::-1] if is_sideways else net.centers) / side
    # The middles of faces 0 and 4 are opposite each other on the cube.
    middles = on_page(np.array([(1.5, 0.5), (1.5, 2.5)])).astype(int)
    return net.glued(*ports).changed(
        ends=tuple(int(net.room_ids[y, x]) for x, y in middles),
        positions=side * _folded(upright_centers),
        net=Net(Polylines.of(on_page(FOLDS * 1.0)), Polylines.of(on_page(_tabs(side)))),
    )


def _folded(points: Floats) -> Floats:
    """Where points of the upright net lie on a cube of side 1."""
    folded = np.empty((len(points), 3))
    for corner, (origin, x_axis, y_axis) in FACES.items():
        is_on_face = (np.floor(points) == corner).all(axis=1)
        folded[is_on_face] = origin + (points[is_on_face] - corner) @ (x_axis, y_axis)
    return folded


def _tabs(side: int) -> Floats:
    """The corners of the tab on each glued edge, in faces."""
    depth = min(max(TAB_DEPTH / side, SHALLOWEST_TAB), DEEPEST_TAB)
    # Along the edge, and outwards from it. Ends at 45 degrees do not overlap inside the cube.
    tab = np.array([(0, 0), (depth, depth), (1 - depth, depth), (1, 0)])
    tabs = []
    for start, stop in GLUED_EDGES[:, 0]:
        along_x, along_y = stop - start
        outwards = (along_y, -along_x)
        tabs.append(start + tab @ ((along_x, along_y), outwards))
    return np.array(tabs)


@hookimpl
def register_topologies(register: Register) -> None:
    register(cube, faces=len(FACES), limit=limits.LINKED_ROOMS, fixed=True)
