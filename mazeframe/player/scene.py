"""A drawing as JSON for a browser. The script static/scene.js describes each key."""

from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import Layer
from mazeframe.model.links import STAIRS, Links
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines
from mazeframe.model.states import StateGraph
from mazeframe.model.topology import Topology


def scene(drawing: Drawing) -> dict[str, Any]:
    """Flat lists of numbers. Each piece of wall names the wall whose opening removes it, or -1."""
    maze, topology = drawing.maze, drawing.maze.topology
    limits.INTERACTIVE_ROOMS.check(topology.room_count)
    pieces = np.flatnonzero(drawing.outside_gates)
    on_page = drawing.on_page
    return {
        "bounds": _flat(np.array(drawing.bounds)),
        "centers": _flat(on_page(topology.centers)),
        "outlines": _lines(drawing.room_outlines),
        "walls": topology.wall_rooms.ravel().tolist(),
        "opened": maze.opened.tolist(),
        "start": maze.start,
        "finish": maze.finish,
        "pieces": _flat(on_page(topology.mesh.segments(pieces))),
        "pieceWalls": topology.piece_walls[pieces].tolist(),
        "wallWidth": drawing.wall_width,
        "wallColor": drawing.style.wall_color,
        "background": drawing.style.background,
        "layers": [layer_json(layer) for layer in (*drawing.blocks, *drawing.overlays)],
        "lookLayers": [layer_json(layer) for layer in drawing.maze_layers],
        "links": _links(drawing),
        "ramps": _ramps(drawing),
        "hasLabels": maze.is_marked,
        "rule": _rule(maze),
    }


def layer_json(layer: Layer) -> dict[str, Any]:
    """One layer, as a scene holds it."""
    appearance = {"name": layer.name, "role": layer.role, "color": layer.color}
    return {**appearance, "width": layer.width, **_lines(layer.lines)}


def _rule(maze: Maze) -> dict[str, Any] | None:
    """The graph of states, so that the player needs no code for any rule."""
    if not maze.rule:
        return None
    states = StateGraph.of(maze.rule, maze.board, maze.entrances)

    def move(node: int, target: int) -> dict[str, Any]:
        end = states.rooms[target]
        passed = [room for _, room in maze.board.steps_between(states.rooms[node], end)]
        return {"state": target, "rooms": passed or [end]}

    return {
        "instruction": maze.instruction,
        "way": maze.way_by_rule,
        "entrances": maze.entrances or [maze.start],
        "moves": [[move(node, to) for to in each] for node, each in enumerate(states.successors)],
        "winners": states.winners,
    }


def _links(drawing: Drawing) -> list[dict[str, Any]]:
    """The links that are open."""
    topology, bridges = drawing.maze.topology, drawing.bridges
    links = topology.links.select(drawing.maze.is_open[topology.links.walls])
    if not len(links):
        return []
    rooms_above = np.full(topology.wall_count, None)
    if bridges:
        rooms_above[bridges.walls] = bridges.rooms.tolist()
    columns = {
        "wall": links.walls,
        "kind": links.kinds,
        "ports": drawing.on_page(links.ports).round(3),
        "outwards": drawing.on_page(doors_of(topology, links.walls).outwards).round(3),
        "rise": _rises(topology, links),
        "bridge": rooms_above[links.walls],
    }
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _rises(topology: Topology, links: Links) -> Ints:
    """For each link, 1 if it is stairs up from its first room, -1 if down, and otherwise 0."""
    first_floors, second_floors = topology.floors[topology.wall_rooms[links.walls]].T
    return np.where(links.kinds == STAIRS, np.where(second_floors >= first_floors, 1, -1), 0)


def _ramps(drawing: Drawing) -> dict[str, Any]:
    if not drawing.bridges:
        return {"points": [], "offsets": [0], "rooms": []}
    rooms = drawing.maze.topology.wall_rooms[drawing.bridges.walls]
    ramps = drawing.bridges.ramps()
    return {
        **_lines(Polylines(drawing.on_page(ramps.points), ramps.offsets)),
        "rooms": rooms.ravel().tolist(),
    }


def _lines(lines: Polylines) -> dict[str, Any]:
    return {"points": _flat(lines.points), "offsets": lines.offsets.tolist()}


def _flat(points: Floats) -> Any:
    return points.round(3).ravel().tolist()
