"""The JSON that mazeframe writes, checked so that a damaged file is never read as another maze.

docs/formats.md describes the format.
"""

import json
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe import FileError, Grid, LimitError, Maze, OptionError, Topology, hookimpl
from mazeframe.kit import Polylines, Reading, Register, decode, limits
from mazeframe_plugins.exporters.json import VERSION

OPENING_BRACE = re.compile(rb"(\xef\xbb\xbf)?\s*\{")
"""How a JSON object begins, after any UTF-8 byte order mark."""

LARGEST_COORDINATE = 1e5
"""No corner lies farther from the origin than this, unless the maze is one long strip."""


def stored(data: bytes) -> Reading | None:
    """The JSON that mazeframe writes."""
    if not OPENING_BRACE.match(data):
        return None
    document = _parse(decode(data))
    _check_format(document)
    try:
        return _reading(document)
    except KeyError as error:
        raise FileError(f'it has no "{error.args[0]}"') from error
    except LimitError:  # This is an OptionError too, but the file is only too large.
        raise
    except OptionError as error:
        raise FileError(f"it is inconsistent: {error}") from error


def _parse(text: str) -> dict[str, Any]:
    try:
        document: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            raise FileError(f"line {error.lineno} goes on after the maze; give one maze") from error
        where = f"line {error.lineno}, column {error.colno}"
        raise FileError(f"the JSON is damaged or cut short at {where}") from error
    except (ValueError, RecursionError) as error:
        raise FileError("the JSON is damaged: it is too deep, or a number is too long") from error
    return document


def _check_format(document: dict[str, Any]) -> None:
    if document.get("format") != "mazeframe":
        raise FileError('this JSON is not a maze: its "format" is not "mazeframe"')
    version: Any = document.get("version")
    if not _is_integer(version) or version < 1:
        raise FileError(f'its "version" must be a whole number, not {version!r:.40}')
    if version > VERSION:
        raise FileError(f"it is in format version {version}; upgrade mazeframe to open it")


def _reading(document: dict[str, Any]) -> Reading:
    topology = _topology(document)
    recipe = document.get("recipe", {})
    if not isinstance(recipe, dict):
        raise OptionError('"recipe" must be an object')
    # Building the maze and its route checks the open walls, the ends and the solution.
    maze = Maze(topology, document["open"], document["start"], document["finish"])
    solution = document.get("solution")
    if solution is not None:
        solution = maze.route(solution).rooms
    shaded = document.get("shaded") is True
    return Reading(
        topology, maze.opened, [maze.start], [maze.finish], recipe, solution, shaded=shaded
    )


def _topology(document: dict[str, Any]) -> Topology:
    centers = _pairs(document["rooms"], "rooms")
    limits.ROOMS.check(len(centers))
    walls = _pairs(document["walls"], "walls", room_ids=True)
    if len(walls) and (walls.min() < 0 or walls.max() >= len(centers)):
        raise OptionError("a wall names a room that does not exist")
    if "grid" in document:
        return _grid(document["grid"], centers, walls)
    return Topology(centers, walls, _outlines(document["outlines"], centers))


def _grid(entry: Any, centers: NDArray[Any], walls: NDArray[Any]) -> Grid:
    """The grid that has these rooms. The file's centres and walls must be the grid's own."""
    if not isinstance(entry, dict) or not all(map(_is_integer, [entry["rows"], entry["columns"]])):
        raise OptionError('"grid" must hold whole numbers of "rows" and "columns"')
    rows, columns = entry["rows"], entry["columns"]
    limits.ROOMS.check(rows * columns)
    if not len(centers) or centers.min() < 0 or (centers >= (columns, rows)).any():
        raise OptionError('"rooms" do not lie in the "grid"')
    x, y = centers.astype(int).T
    mask = np.zeros((rows, columns), np.bool_)
    mask[y, x] = True
    grid = Grid(rows, columns, mask, solid=bool(entry.get("solid")))
    if not (np.array_equal(grid.centers, centers) and np.array_equal(grid.wall_rooms, walls)):
        raise OptionError('"rooms" and "walls" are not those of the "grid"')
    return grid


def _outlines(rings: Any, centers: NDArray[Any]) -> Polylines:
    has_ring_for_each_room = isinstance(rings, list) and len(rings) == len(centers)
    if not has_ring_for_each_room or not all(map(_is_ring, rings)):
        raise OptionError('"outlines" must hold three or more corners for each room')
    corners = _pairs([corner for ring in rings for corner in ring], "outlines")
    longest_strip = 2 * len(centers)
    farthest = max(abs(corners).max(initial=0), abs(centers).max(initial=0))
    if farthest > LARGEST_COORDINATE + longest_strip:
        raise OptionError("a room lies impossibly far from the others")
    return Polylines.counted(corners.astype(np.float64), [len(ring) for ring in rings])


def _pairs(value: Any, key: str, *, room_ids: bool = False) -> NDArray[Any]:
    """A JSON list of pairs as an array with two columns, of finite numbers or of room ids."""
    if value == []:
        return np.empty((0, 2), int)
    not_pairs = OptionError(f'"{key}" must hold pairs of {"room ids" if room_ids else "numbers"}')
    try:
        array = np.array(value)
    except ValueError as error:  # The lists differ in length.
        raise not_pairs from error
    allowed_kinds = ("i",) if room_ids else ("i", "f")  # NumPy's codes for integer and float.
    is_table_of_numbers = array.shape[1:] == (2,) and array.dtype.kind in allowed_kinds
    if not is_table_of_numbers or not np.isfinite(array).all():
        raise not_pairs
    return array


def _is_ring(value: Any) -> bool:
    return isinstance(value, list) and len(value) >= 3


def _is_integer(value: Any) -> bool:
    return type(value) is int  # isinstance would also accept true and false.


@hookimpl
def register_readers(register: Register) -> None:
    register(stored, name="json")
