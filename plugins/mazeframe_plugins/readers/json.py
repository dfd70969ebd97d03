"""Our own stored form, checked so that a damaged file cannot pass for another maze."""

import json
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe import FileError, Grid, LimitError, Maze, OptionError, Topology, hookimpl
from mazeframe.kit import Polylines, Reading, Register, decode, limits
from mazeframe_plugins.exporters.json import VERSION

FARTHEST = 1e5
"""No topology within the limits has a corner farther out, unless it is one long strip."""


def stored(data: bytes) -> Reading | None:
    """The JSON that mazeframe writes."""
    if not re.match(rb"(\xef\xbb\xbf)?\s*\{", data):
        return None
    document = _parsed(decode(data))
    if document.get("format") != "mazeframe":
        raise FileError('this JSON is not a maze: its "format" is not "mazeframe"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FileError(f'its "version" must be a whole number, not {version!r:.40}')
    if version > VERSION:
        raise FileError(f"it is in format version {version}; upgrade mazeframe to open it")
    try:
        return _reading(document)
    except KeyError as error:
        raise FileError(f'it has no "{error.args[0]}"') from error
    except LimitError:
        raise
    except OptionError as error:
        raise FileError(f"it is inconsistent: {error}") from error


def _parsed(text: str) -> dict[str, Any]:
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


def _reading(document: dict[str, Any]) -> Reading:
    centers = _pairs(document["rooms"], "rooms", "if")
    limits.ROOMS.check(len(centers))
    walls = _pairs(document["walls"], "walls", "i")
    if len(walls) and not 0 <= walls.min() <= walls.max() < len(centers):
        raise OptionError("a wall names a room that does not exist")
    topology: Topology
    if "grid" in document:
        topology = _grid(document["grid"], centers, walls)
    else:
        topology = _outlined(document["outlines"], centers, walls)
    recipe = document.get("recipe", {})
    if not isinstance(recipe, dict):
        raise OptionError('"recipe" must be an object')
    maze = Maze(topology, document["open"], document["start"], document["finish"])
    solution = document.get("solution")
    rooms = None if solution is None else maze.route(solution).rooms
    return Reading(topology, maze.opened, [maze.start], [maze.finish], recipe, rooms)


def _grid(frame: Any, centers: NDArray[Any], walls: NDArray[Any]) -> Grid:
    if not isinstance(frame, dict) or not type(frame["rows"]) is type(frame["columns"]) is int:
        raise OptionError('"grid" must hold whole numbers of "rows" and "columns"')
    size = frame["rows"], frame["columns"]
    limits.ROOMS.check(size[0] * size[1])
    if not len(centers) or centers.min() < 0 or (centers[:, ::-1] >= size).any():
        raise OptionError('"rooms" do not lie in the "grid"')
    mask = np.zeros(size, np.bool_)
    mask[centers[:, 1].astype(int), centers[:, 0].astype(int)] = True
    grid = Grid(*size, mask, solid=bool(frame.get("solid")))
    if not (np.array_equal(grid.centers, centers) and np.array_equal(grid.wall_rooms, walls)):
        raise OptionError('"rooms" and "walls" are not those of the "grid"')
    return grid


def _outlined(rings: Any, centers: NDArray[Any], walls: NDArray[Any]) -> Topology:
    whole = isinstance(rings, list) and all(isinstance(r, list) and len(r) > 2 for r in rings)
    if not whole or len(rings) != len(centers):
        raise OptionError('"outlines" must hold three or more corners for each room')
    corners = _pairs([corner for ring in rings for corner in ring], "outlines", "if")
    if len(corners) and max(abs(corners).max(), abs(centers).max()) > FARTHEST + 2 * len(centers):
        raise OptionError("a room lies impossibly far from the others")
    outlines = Polylines.counted(corners.astype(np.float64), [len(ring) for ring in rings])
    return Topology(centers, walls, outlines)


def _pairs(value: Any, key: str, kinds: str) -> NDArray[Any]:
    try:
        array = np.empty((0, 2), int) if value == [] else np.array(value)
    except ValueError:
        array = np.array(None)
    if array.shape[1:] != (2,) or array.dtype.kind not in kinds or not np.isfinite(array).all():
        raise OptionError(f'"{key}" must hold pairs of {"numbers" if "f" in kinds else "room ids"}')
    return array


@hookimpl
def register_readers(register: Register) -> None:
    register(stored, name="json")
