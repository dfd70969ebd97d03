"""The stored form of a maze, on one line. docs/formats.md describes it.

Each value is encoded on its own, so that a large one can be encoded in chunks, and cached.
"""

import json
import re
from dataclasses import asdict
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mazeframe import Grid, Topology, hookimpl
from mazeframe.kit import Drawing, Register

VERSION = 3
"""The newest version. A maze is written in the oldest one that can hold it."""

VERSION_1_KEYS = {
    *("format", "version", "recipe", "start", "finish", "solution", "open"),
    *("rooms", "walls", "grid", "outlines", "print_spec"),
}
VERSION_2_KEYS = {
    "links",
    "required",
    "positions",
    "net",
    "rock",
    "shaded",
    "labels",
    "rule",
    "lettering",
}
VERSION_3_KEYS = {"instruction", "one_way", "door_labels", "entrances", "tones", "details"}
VERSION_2_RULES = re.compile(r"(multiples|count|word):[^,]*")

ROWS_PER_CHUNK = 10_000

_encode = json.JSONEncoder(separators=(",", ":")).encode

_encoded_topologies: WeakKeyDictionary[Topology, dict[str, str]] = WeakKeyDictionary()
"""A cache. The mazes of a data set share their topology, which is most of each line."""


def stored(drawing: Drawing) -> str:
    """The whole maze as data: reopens exactly, geometry included."""
    drawing.annotations.refuse("json")
    maze, topology = drawing.maze, drawing.maze.topology
    if topology not in _encoded_topologies:
        _encoded_topologies[topology] = _encode_topology(topology)
    members = {
        "format": _encode("mazeframe"),
        "version": _encode(1),
        "recipe": _encode(maze.recipe),
        "start": _encode(maze.start),
        "finish": _encode(maze.finish),
        "solution": _encode(drawing.route.rooms if drawing.route else None),
        "open": _encode_array(maze.opened),
        **_encoded_topologies[topology],
    }
    if maze.shaded:
        members["shaded"] = _encode(True)
    if maze.rock:
        members["rock"] = _encode(True)
    if maze.labels:
        members["labels"] = _encode(maze.labels)
    if maze.rule:
        members["rule"] = _encode(str(maze.rule))
    if maze.rule and not VERSION_2_RULES.fullmatch(str(maze.rule)):
        members["instruction"] = _encode(maze.instruction)
    for key in ("one_way", "door_labels", "entrances"):
        if marks := getattr(maze, key):
            members[key] = _encode(marks)
    if tones := maze.tones:
        rows = [row.tobytes().hex() for row in tones.rows]
        members["tones"] = _encode({"box": tones.box, "rows": rows})
    if maze.print_spec:
        members["print_spec"] = _encode(asdict(maze.print_spec))
    if members.keys() & VERSION_2_KEYS:
        members["version"] = _encode(2)
    if members.keys() & VERSION_3_KEYS:
        members["version"] = _encode(3)
    members |= {key: _encode(value) for key, value in maze.metadata.items() if key not in members}
    body = ",".join(f"{_encode(key)}:{value}" for key, value in members.items())
    return f"{{{body}}}\n"


def _encode_topology(topology: Topology) -> dict[str, str]:
    """The keys that describe a topology, each with its value as JSON text."""
    members = {
        "rooms": _encode_array(topology.centers),
        "walls": _encode_array(topology.wall_rooms),
    }
    newer_members = _encode_links(topology)
    if isinstance(topology, Grid) and not newer_members:
        grid: dict[str, Any] = {"rows": topology.rows, "columns": topology.columns}
        if topology.solid:
            grid["solid"] = True
        members["grid"] = _encode(grid)
    else:
        members["outlines"] = _encode(topology.outlines.tolist())
    return members | newer_members


def _encode_links(topology: Topology) -> dict[str, str]:
    """The keys for whatever a topology has that a flat one lacks."""
    members = {}
    if links := topology.links:
        rows = zip(links.walls.tolist(), links.kinds.tolist(), links.ports.tolist(), strict=True)
        entries = [{"wall": wall, "kind": kind, "ports": ports} for wall, kind, ports in rows]
        members["links"] = _encode(entries)
    if len(topology.required):
        members["required"] = _encode_array(topology.required)
    if topology.positions is not topology.centers:
        members["positions"] = _encode_array(topology.positions)
    if net := topology.net:
        members["net"] = _encode({"folds": net.folds.tolist(), "tabs": net.tabs.tolist()})
    if topology.details:
        members["details"] = _encode(topology.details.tolist())
    if topology.lettering:
        members["lettering"] = _encode(topology.lettering.tolist())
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
    register(stored, name="json", lossless=True)
