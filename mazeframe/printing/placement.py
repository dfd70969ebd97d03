"""Where a maze goes in a box, and where the words Start and Finish go beside it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mazeframe.drawing.bare import MARGIN
from mazeframe.drawing.gates import Gate
from mazeframe.model.polylines import Polylines
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.puzzles import Puzzle

CLEARANCE = 1.6
FACING = 0.3
"""A gate faces a side of the page if its direction has this much of that side's."""

SIDE_ROOMS = (0, 0.5, 1.2)
"""How much room to leave beside the maze for a label, in its widths. The least that works wins."""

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
        available = np.array([box.width, box.height]) - 2 * CLEARANCE
        scale = float(min(available / (high - low)))
        maze_middle = (low + high) / 2 * (scale, -scale)
        x, y = (box.middle - maze_middle).tolist()
        return cls(scale, (x, y))

    def on_page(self, lines: Polylines) -> Polylines:
        """A drawing's lines, in points."""
        return lines.mapped((self.scale, -self.scale), self.origin)


def place_with_labels(
    puzzle: Puzzle, box: Box, label_widths: Mapping[Gate, float], size: float
) -> tuple[Placement, dict[Gate, Box]]:
    """The largest placement that leaves a clear spot for each gate's label, and those spots."""
    import shapely

    for side_room in SIDE_ROOMS:
        maze_box = box
        for gate, width in label_widths.items():
            maze_box = _leaving_room(maze_box, box, gate, side_room * width, size + 5)
        smaller = Placement.filling(puzzle, maze_box)
        if side_room and puzzle.print_spec and not puzzle.print_spec.holds(smaller.scale / MM):
            break  # The doors matter more than a label.
        placement = smaller
        lines = [line for layer in puzzle.layers for line in placement.on_page(layer.lines)]
        ink = shapely.MultiLineString(lines)
        spots = {
            gate: _clear_spot(gate, placement, (width, size), box, ink)
            for gate, width in label_widths.items()
        }
        if all(spots.values()):
            break
    return placement, {gate: spot for gate, spot in spots.items() if spot}


def _leaving_room(maze_box: Box, box: Box, gate: Gate, width: float, height: float) -> Box:
    """The maze's box, moved in from the whole box on the sides that a gate faces."""
    rightwards, downwards = gate.outwards
    if rightwards > FACING:
        maze_box = replace(maze_box, right=box.right - width)
    if rightwards < -FACING:
        maze_box = replace(maze_box, left=box.left + width)
    if downwards > FACING:
        maze_box = replace(maze_box, bottom=box.bottom + height)
    if downwards < -FACING:
        maze_box = replace(maze_box, top=box.top - height)
    return maze_box


def _clear_spot(
    gate: Gate, placement: Placement, label_size: tuple[float, float], box: Box, ink: Any
) -> Box | None:
    """A place near the far end of a gate's arrow that touches no ink."""
    import shapely

    width, height = label_size
    (arrow_end,) = placement.on_page(Polylines.of([gate.far_end])).points
    direction = gate.outwards * (1, -1) / abs(gate.outwards).max()
    x, y = arrow_end + direction * (width / 2 + 3, height / 2 + 3)
    for rightwards, upwards in SHIFTS:
        left = min(max(x + (rightwards - 0.5) * width, box.left), box.right - width)
        top = min(max(y + (upwards + 0.6) * height, box.bottom + 1.2 * height), box.top)
        if ink.distance(shapely.box(left, top - height, left + width, top)) > CLEARANCE:
            return Box(left, top - height, left + width + 0.01, top)
    return None
