"""The stored form of a maze, on one line. docs/formats.md describes it.

Each value is encoded on its own, so that a large one can be encoded in chunks, and cached.
"""

import json
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mazeframe import Grid, Topology, hookimpl
from mazeframe.kit import Drawing, Register

VERSION = 1
ROWS_PER_CHUNK = 10_000

_encode = json.JSONEncoder(separators=(",", ":")).encode

_encoded_topologies: WeakKeyDictionary[Topology, dict[str, str]] = WeakKeyDictionary()
"""A cache. The mazes of a data set share their topology, which is most of each line."""


def stored(drawing: Drawing) -> str:
    """The whole maze as data: reopens exactly, geometry included."""
    maze, topology = drawing.maze, drawing.maze.topology
    if topology not in _encoded_topologies:
        _encoded_topologies[topology] = _encode_topology(topology)
    members = {
        "format": _encode("mazeframe"),
        "version": _encode(VERSION),
        "recipe": _encode(maze.recipe),
        "start": _encode(maze.start),
        "finish": _encode(maze.finish),
        "solution": _encode(drawing.route.rooms if drawing.route else None),
        "open": _encode_array(maze.opened),
        **_encoded_topologies[topology],
    }
    if maze.shaded:
        members["shaded"] = _encode(True)
    body = ",".join(f'"{key}":{value}' for key, value in members.items())
    return f"{{{body}}}\n"


def _encode_topology(topology: Topology) -> dict[str, str]:
    """The keys that describe a topology, each with its value as JSON text."""
    members = {
        "rooms": _encode_array(topology.centers),
        "walls": _encode_array(topology.wall_rooms),
    }
    if isinstance(topology, Grid):
        grid: dict[str, Any] = {"rows": topology.rows, "columns": topology.columns}
        if topology.solid:
            grid["solid"] = True
        members["grid"] = _encode(grid)
    else:
        members["outlines"] = _encode(topology.outlines.tolist())
    return members


def _encode_array(array: NDArray[np.generic]) -> str:
    """Encode a chunk at a time, because a Python list takes twenty times an array's memory."""
    chunks = []
    for start in range(0, len(array), ROWS_PER_CHUNK):
        rows = array[start : start + ROWS_PER_CHUNK].tolist()
        chunks.append(_encode(rows).removeprefix("[").removesuffix("]"))
    return f"[{','.join(chunks)}]"


@hookimpl
def register_exporters(register: Register) -> None:
    register(stored, name="json")
