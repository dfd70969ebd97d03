"""The maps of the Moving AI path-finding benchmarks, walked in four directions."""

import re

import numpy as np

from mazeframe import FileError, hookimpl
from mazeframe.kit import Reading, Register, decode, limits
from mazeframe_plugins.readers._assembly import Marks, from_tiles

GROUND, BLOCKED = ".GS", "@OTW"


def movingai(data: bytes) -> Reading | None:
    """Moving AI .map files."""
    if not re.match(rb"(\xef\xbb\xbf)?\s*type\s+octile", data, re.IGNORECASE):
        return None
    limits.TEXT_MAZE_CHARACTERS.check(len(data))
    lines = [(at, line.strip()) for at, line in enumerate(decode(data).splitlines(), 1)]
    lines = [(at, line) for at, line in lines if line]
    header = " ".join(line for _, line in lines[1:4]).lower()
    size = dict(re.findall(r"(height|width)\s+([1-9][0-9]{0,11})\b", header))
    if len(size) < 2 or not header.endswith("map"):
        raise FileError("lines 2 to 4 of a .map must be `height N`, `width N` and `map`")
    height, width, rows = int(size["height"]), int(size["width"]), lines[4:]
    limits.ROOMS.check(height * width)
    for at, row in rows:
        if stray := re.search(f"[^{GROUND}{BLOCKED}]", row):
            raise FileError(f"line {at} has {stray[0]!r}, which is no terrain of a .map")
        if len(row) != width:
            raise FileError(f"line {at} has {len(row)} tiles, but the width is {width}")
    if len(rows) != height:
        raise FileError(f"the map ends at line {lines[-1][0]} with {len(rows)} rows, not {height}")
    tiles = np.frombuffer("".join(row for _, row in rows).encode(), np.uint8)
    return from_tiles(np.isin(tiles, list(GROUND.encode())).reshape(height, width), Marks())


@hookimpl
def register_readers(register: Register) -> None:
    register(movingai)
