"""A drawing as JSON for a browser. The script static/scene.js describes each key."""

from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.model.polylines import Polylines


def scene(drawing: Drawing) -> dict[str, Any]:
    """Flat lists of numbers. Each piece of wall names the wall whose opening removes it, or -1."""
    maze, topology = drawing.maze, drawing.maze.topology
    limits.INTERACTIVE_ROOMS.check(topology.room_count)
    pieces = np.flatnonzero(drawing.outside_gates)
    return {
        "bounds": _flat(np.array(drawing.bounds)),
        "centers": _flat(topology.centers),
        "outlines": _lines(topology.outlines),
        "walls": topology.wall_rooms.ravel().tolist(),
        "opened": maze.opened.tolist(),
        "start": maze.start,
        "finish": maze.finish,
        "pieces": _flat(topology.mesh.segments(pieces)),
        "pieceWalls": topology.piece_walls[pieces].tolist(),
        "wallWidth": drawing.wall_width,
        "wallColor": drawing.style.wall_color,
        "background": drawing.style.background,
        "layers": layers(drawing),
    }


def layers(drawing: Drawing) -> list[dict[str, Any]]:
    """All the drawing's layers except the walls, which a scene holds piece by piece."""
    return [
        {"name": layer.name, "color": layer.color, "width": layer.width, **_lines(layer.lines)}
        for layer in (*drawing.blocks, *drawing.overlays)
    ]


def _lines(lines: Polylines) -> dict[str, Any]:
    return {"points": _flat(lines.points), "offsets": lines.offsets.tolist()}


def _flat(points: Floats) -> Any:
    return points.round(3).ravel().tolist()
