"""A drawing as JSON for a browser, and the script that shows it and lets one play."""

from importlib.resources import files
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
    """The drawing's layers, less the walls: a scene has those piece by piece."""
    return [
        {"name": layer.name, "color": layer.color, "width": layer.width, **_lines(layer.lines)}
        for layer in (*drawing.blocks, *drawing.overlays)
    ]


def player_script() -> str:
    """The studio's `View` and `Game` classes, as one JavaScript module."""
    static = files("mazeframe.player") / "static"
    return "\n".join((static / name).read_text("utf-8") for name in ("view.js", "game.js"))


def _lines(lines: Polylines) -> dict[str, Any]:
    return {"points": _flat(lines.points), "offsets": lines.offsets.tolist()}


def _flat(points: Floats) -> Any:
    return points.round(3).ravel().tolist()
