"""Where a maze goes in a box, and where the words Start and Finish go beside it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mazeframe.drawing.drawing import MARGIN
from mazeframe.drawing.gates import Gate
from mazeframe.model.polylines import Polylines
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.puzzles import Puzzle

CLEARANCE = 1.6
SHIFTS = sorted(
    product((0, -0.3, 0.3, -0.6, 0.6), (0, -0.6, 0.6, -1.2, 1.2)),
    key=lambda shift: 2 * abs(shift[0]) + abs(shift[1]),
)
"""How a label may slide to keep off the walls, in its own widths and heights, least first."""


class Placement(NamedTuple):
    """Points to a room, and where on the page the drawing's (0, 0) lies."""

    scale: float
    origin: tuple[float, float]

    @classmethod
    def filling(cls, puzzle: Puzzle, box: Box) -> "Placement":
        """As large as the box allows, without the margin of a picture."""
        low, high = puzzle.bounds[0] + MARGIN, puzzle.bounds[1] - MARGIN
        scale = float(min((np.array([box.width, box.height]) - 2 * CLEARANCE) / (high - low)))
        x, y = (box.middle - (low + high) / 2 * (scale, -scale)).tolist()
        return cls(scale, (x, y))

    def on_page(self, lines: Polylines) -> Polylines:
        """A drawing's lines, in points."""
        return lines.mapped((self.scale, -self.scale), self.origin)


def with_labels(
    puzzle: Puzzle, box: Box, widths: Mapping[Gate, float], size: float
) -> tuple[Placement, dict[Gate, Box]]:
    """The largest placement that leaves a clear spot for each gate's label, and those spots."""
    import shapely

    for share in (0, 0.5, 1.2):
        inner = box
        for gate, width in widths.items():
            inner = _making_room(inner, box, gate, share * width, size + 5)
        placement = Placement.filling(puzzle, inner)
        lines = (placement.on_page(layer.lines) for layer in puzzle.layers)
        ink = shapely.MultiLineString([line for layer in lines for line in layer])
        spots = {
            gate: _spot(gate, placement, (width, size), box, ink) for gate, width in widths.items()
        }
        if all(spots.values()):
            break
    return placement, {gate: spot for gate, spot in spots.items() if spot}


def _making_room(inner: Box, box: Box, gate: Gate, width: float, height: float) -> Box:
    """The inner box, drawn in on the sides that a gate faces."""
    across, down = gate.outwards
    if abs(across) > 0.3:
        inner = replace(
            inner, **{"right": box.right - width} if across > 0 else {"left": box.left + width}
        )
    if abs(down) > 0.3:
        inner = replace(
            inner, **{"bottom": box.bottom + height} if down > 0 else {"top": box.top - height}
        )
    return inner


def _spot(
    gate: Gate, placement: Placement, label: tuple[float, float], box: Box, ink: Any
) -> Box | None:
    """A place near the far end of a gate's arrow that touches no ink."""
    import shapely

    width, size = label
    (tail,) = placement.on_page(Polylines.of([gate.far_end])).points
    x, y = tail + gate.outwards * (1, -1) / abs(gate.outwards).max() * (width / 2 + 3, size / 2 + 3)
    for across, up in SHIFTS:
        left = min(max(x + (across - 0.5) * width, box.left), box.right - width)
        top = min(max(y + (up + 0.6) * size, box.bottom + 1.2 * size), box.top)
        if ink.distance(shapely.box(left, top - size, left + width, top)) > CLEARANCE:
            return Box(left, top - size, left + width + 0.01, top)
    return None
