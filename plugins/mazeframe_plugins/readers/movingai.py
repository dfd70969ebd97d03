"""The maps of the Moving AI path-finding benchmarks, walked in four directions.

type octile
height 2
width 4
map
..@.
....
"""

import re

import numpy as np

from mazeframe import FileError, hookimpl
from mazeframe.kit import Reading, Register, decode, limits
from mazeframe_plugins.readers._assembly import Marks, from_tiles

FIRST_LINE = re.compile(rb"(\xef\xbb\xbf)?\s*type\s+octile", re.IGNORECASE)
"""How a map begins, after any UTF-8 byte order mark."""

HEADER_LINES = 4
GROUND, WATER, BLOCKED = ".GS", "W", "@OT"


def movingai(data: bytes) -> Reading | None:
    """Moving AI .map files."""
    if not FIRST_LINE.match(data):
        return None
    limits.TEXT_MAZE_CHARACTERS.check(len(data))
    numbered = enumerate(decode(data).splitlines(), 1)
    lines = [(number, line.strip()) for number, line in numbered if line.strip()]
    height, width = _size([line for _, line in lines[1:HEADER_LINES]])
    limits.ROOMS.check(height * width)

    rows = []
    for number, row in lines[HEADER_LINES:]:
        if stray := re.search(f"[^{GROUND}{WATER}{BLOCKED}]", row):
            raise FileError(f"line {number} has {stray[0]!r}, which is not a terrain of a .map")
        if len(row) != width:
            raise FileError(f"line {number} has {len(row)} tiles, but the width is {width}")
        rows.append(row)
    if len(rows) != height:
        last_number, _ = lines[-1]
        raise FileError(f"the map ends at line {last_number} with {len(rows)} rows, not {height}")

    tiles = np.frombuffer("".join(rows).encode(), np.uint8).reshape(height, width)
    is_floor = np.isin(tiles, list((GROUND + WATER).encode()))
    reading = from_tiles(is_floor, Marks())
    is_water = tiles[is_floor] == ord(WATER)
    if not is_water.any():
        return reading
    # Water can be crossed, but not entered from the ground. Its edge is no door, either.
    one_side, other_side = is_water[reading.topology.wall_rooms].T
    return Reading(reading.topology, np.flatnonzero(one_side == other_side))


def _size(header_lines: list[str]) -> tuple[int, int]:
    """The height and the width, which the header may give in either order."""
    header = " ".join(header_lines).lower()
    size = dict(re.findall(r"(height|width)\s+([1-9][0-9]{0,11})\b", header))
    if len(size) < 2 or not header.endswith("map"):
        raise FileError('lines 2 to 4 of a .map must be "height N", "width N" and "map"')
    return int(size["height"]), int(size["width"])


@hookimpl
def register_readers(register: Register) -> None:
    register(movingai)
