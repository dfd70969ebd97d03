"""Any topology drawn in characters, for the text exporters."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe.kit import Drawing, Floats, Ints, Polylines

CHARACTERS_A_ROOM = np.array([6.0, 3.0])


def sketch(drawing: Drawing, strokes: str, dot: str) -> NDArray[np.str_]:
    """Rows of characters. `strokes` holds a level, a falling, an upright and a rising line."""
    topology = drawing.maze.topology
    corner = topology.outlines.points.min(axis=0)

    def cells(points: Floats) -> tuple[Ints, Ints]:
        across, down = np.floor((points - corner) * CHARACTERS_A_ROOM + 0.5).astype(int).T
        return down, across

    canvas = np.full([axis.max() + 1 for axis in cells(topology.outlines.points)], " ")
    lines = {layer.name: layer.lines for layer in drawing.layers}
    if "route" in lines:
        canvas[cells(_samples(lines["route"])[0])] = dot
    if "walls" in lines:
        points, headings = _samples(lines["walls"])
        degrees = np.degrees(np.arctan2(headings[:, 1], headings[:, 0])) % 180
        canvas[cells(points)] = np.array([*strokes, strokes[0]])[
            np.digitize(degrees, [25, 70, 110, 155])
        ]
    mark_ends(
        canvas,
        *zip(*cells(topology.centers[[drawing.maze.start, drawing.maze.finish]]), strict=True),
    )
    return canvas


def mark_ends(canvas: NDArray[np.str_], start: Any, finish: Any) -> None:
    """Write S and F at two places, or & where they are one."""
    canvas[start] = "S"
    canvas[finish] = "&" if start == finish else "F"


def as_text(canvas: NDArray[np.str_]) -> str:
    """The rows as lines, without trailing spaces."""
    rows = np.ascontiguousarray(canvas).view(f"U{canvas.shape[1]}").ravel().tolist()
    return "".join(f"{row.rstrip()}\n" for row in rows)


def _samples(lines: Polylines) -> tuple[Floats, Floats]:
    """Points along the lines, about one to a character, and the way that the line runs at each."""
    segments = lines.segments()
    headings = segments[:, 1] - segments[:, 0]
    counts = np.maximum(np.ceil(abs(headings * CHARACTERS_A_ROOM).max(axis=1)).astype(int), 1)
    owners = np.repeat(np.arange(len(counts)), counts)
    shares = (np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners] + 0.5) / counts[owners]
    return segments[owners, 0] + headings[owners] * shares[:, None], headings[owners]
