"""A quarter turn to the left, which brings a maze's top to its left side."""

from dataclasses import replace

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.gates import Gate
from mazeframe.model.polylines import Polylines
from mazeframe.printing.puzzles import Puzzle


def turned(points: Floats) -> Floats:
    """Points or directions, turned about (0, 0)."""
    result: Floats = points[..., ::-1] * (1, -1)
    return result


def turned_gate(gate: Gate) -> Gate:
    """The gate of a turned maze."""
    return replace(gate, middle=turned(gate.middle), outwards=turned(gate.outwards))


def turned_puzzle(puzzle: Puzzle) -> Puzzle:
    """The puzzle turned, and its answer with it."""
    corners = turned(np.array(puzzle.bounds))
    return replace(
        puzzle,
        layers=[
            replace(layer, lines=Polylines.counted(turned(layer.lines.points), layer.lines.counts))
            for layer in puzzle.layers
        ],
        gates={end: gate and turned_gate(gate) for end, gate in puzzle.gates.items()},
        bounds=(corners.min(axis=0), corners.max(axis=0)),
    )
