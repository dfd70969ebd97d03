"""The stored form of a maze, on one line. docs/formats.md describes it."""

import json
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mazeframe import Grid, Topology, hookimpl
from mazeframe.kit import Drawing, Register

VERSION = 1
CHUNK = 10_000

_compact = json.JSONEncoder(separators=(",", ":")).encode
_written: WeakKeyDictionary[Topology, str] = WeakKeyDictionary()
"""The mazes of a data set share their topology, which is most of each line."""


def stored(drawing: Drawing) -> str:
    """The whole maze as data: reopens exactly, geometry included."""
    maze = drawing.maze
    head = {
        "format": "mazeframe",
        "version": VERSION,
        "recipe": maze.recipe,
        "start": maze.start,
        "finish": maze.finish,
        "solution": drawing.route.rooms if drawing.route else None,
    }
    if maze.topology not in _written:
        _written[maze.topology] = _members(maze.topology)
    return f'{_compact(head)[:-1]},"open":{_array(maze.opened)},{_written[maze.topology]}}}\n'


def _members(topology: Topology) -> str:
    geometry: dict[str, Any]
    if isinstance(topology, Grid):
        geometry = {"grid": {"rows": topology.rows, "columns": topology.columns}}
        if topology.solid:
            geometry["grid"]["solid"] = True
    else:
        geometry = {"outlines": topology.outlines.tolist()}
    rooms, walls = _array(topology.centers), _array(topology.wall_rooms)
    return f'"rooms":{rooms},"walls":{walls},{_compact(geometry)[1:-1]}'


def _array(array: NDArray[np.generic]) -> str:
    """A little at a time, since Python's lists take twenty times an array's memory."""
    chunks = (_compact(array[at : at + CHUNK].tolist())[1:-1] for at in range(0, len(array), CHUNK))
    return f"[{','.join(chunks)}]"


@hookimpl
def register_exporters(register: Register) -> None:
    register(stored, name="json")
