"""The JSON that mazeframe writes, checked so that a damaged file is never read as another maze.

docs/formats.md describes the format.
"""

import json
import re
from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeframe import (
    FileError,
    Grid,
    LimitError,
    Links,
    Maze,
    OptionError,
    Rule,
    Topology,
    hookimpl,
)
from mazeframe.kit import (
    Net,
    Polylines,
    PrintSpec,
    Reading,
    Register,
    Tones,
    check_links,
    decode,
    limits,
    stored_rule,
)
from mazeframe_plugins.exporters.json import VERSION, VERSION_1_KEYS, VERSION_2_KEYS, VERSION_3_KEYS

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
    # A key that had no meaning in the file's version is someone's own.
    known = set().union(*[VERSION_1_KEYS, VERSION_2_KEYS, VERSION_3_KEYS][: document["version"]])
    metadata = {key: document.pop(key) for key in list(document) if key not in known}
    try:
        return replace(_reading(document), metadata=metadata)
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
        # One line may come from the middle of a data set, where it is not line 1.
        line = f"line {error.lineno}" if "\n" in text else "the line"
        if error.msg == "Extra data":
            raise FileError(
                f"{line} goes on after the maze, as in a data set",
                advice=["give one maze", "open a .jsonl with mazeframe.load_many in Python"],
            ) from error
        where = f"column {error.colno} of {line}"
        raise FileError(f"the JSON is damaged or cut short at {where}") from error
    except (ValueError, RecursionError) as error:
        raise FileError("the JSON is damaged: it is too deep, or a number is too long") from error
    return document


def _check_format(document: dict[str, Any]) -> None:
    if document.get("format") != "mazeframe":
        raise FileError(
            'this JSON is not a maze of ours: its "format" is not "mazeframe"',
            advice=["if it holds a list of rows of tiles, save that list alone"],
        )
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
    print_spec = _print_spec(document.get("print_spec"))
    if print_spec is None and recipe.get("print_spec") is not None:
        # mazeframe 1 stored the spec as a list in the recipe.
        print_spec = PrintSpec.parse(recipe.pop("print_spec"))
        recipe["area"] = f"{print_spec.width:g}x{print_spec.height:g}mm"
    # Building the maze and its route checks the open walls, the ends and the solution.
    maze = Maze(topology, document["open"], document["start"], document["finish"])
    solution = document.get("solution")
    maze = replace(
        maze,
        labels=document.get("labels"),
        door_labels=document.get("door_labels"),
        one_way=_pairs(document.get("one_way", []), "one_way", room_ids=True).tolist(),
        entrances=document.get("entrances", ()),
        rule=_rule(document, topology.room_count),
    )
    if solution is not None:
        solution = maze.route(solution).rooms
    rock, shaded = _flag(document, "rock"), _flag(document, "shaded")
    starts, finishes = [maze.start], [maze.finish]
    return Reading(
        topology,
        maze.opened,
        starts,
        finishes,
        recipe,
        solution,
        rock=rock,
        shaded=shaded,
        labels=maze.labels,
        rule=maze.rule,
        door_labels=maze.door_labels,
        one_way=maze.one_way,
        entrances=maze.entrances,
        print_spec=print_spec,
        tones=_tones(document["tones"]) if "tones" in document else None,
    )


def _rule(document: dict[str, Any], room_count: int) -> Rule | None:
    text, instruction = document.get("rule"), document.get("instruction")
    if text is None:
        return None
    solution = document.get("solution") or []
    if not (isinstance(text, str) and isinstance(instruction, str | None)):
        raise OptionError('"rule" and "instruction" must be texts')
    if not isinstance(solution, list) or not all(room in range(room_count) for room in solution):
        raise OptionError('"solution" must be a list of rooms')
    return stored_rule(text, instruction, solution)


def _tones(entry: Any) -> Tones:
    try:
        rows = np.array([list(bytes.fromhex(row)) for row in entry["rows"]], np.uint8)
        left, top, right, bottom = map(float, entry["box"])
    except (TypeError, ValueError) as error:
        raise OptionError('"tones" must hold a "box", and "rows" of hexadecimal digits') from error
    if not (rows.size and 0 < right - left < np.inf and 0 < bottom - top < np.inf):
        raise OptionError('"tones" must cover an area')
    return Tones(rows, (left, top, right, bottom))


def _print_spec(entry: Any) -> PrintSpec | None:
    if entry is None:
        return None
    if not isinstance(entry, dict):
        raise OptionError('"print_spec" must be an object')
    values = {field.name: entry[field.name] for field in fields(PrintSpec)}
    for key, value in values.items():
        if key == "wall" and not isinstance(value, str):
            raise OptionError('the "wall" of the "print_spec" must be a text, such as "2mm"')
        if key != "wall" and not (_is_integer(value) or isinstance(value, float)):
            raise OptionError(f'the "{key}" of the "print_spec" must be a number')
    return PrintSpec.parse(list(values.values()))


def _flag(document: dict[str, Any], key: str) -> bool:
    value = document.get(key, False)
    if not isinstance(value, bool):
        raise OptionError(f'"{key}" must be true or false')
    return value


def _topology(document: dict[str, Any]) -> Topology:
    centers = _pairs(document["rooms"], "rooms")
    limits.ROOMS.check(len(centers))
    walls = _pairs(document["walls"], "walls", room_ids=True)
    if len(walls) and (walls.min() < 0 or walls.max() >= len(centers)):
        raise OptionError("a wall names a room that does not exist")
    if "grid" in document:
        if any(document.get(key) for key in ("links", "required", "positions", "net", "lettering")):
            raise OptionError('a "grid" is flat, so a maze with links needs "outlines" instead')
        return _grid(document["grid"], centers, walls)
    topology = Topology(
        centers,
        walls,
        _outlines(document["outlines"], centers),
        links=_links(document.get("links", []), len(walls)),
        required=_wall_ids(document.get("required", []), "required", len(walls)),
        positions=_positions(document["positions"]) if "positions" in document else None,
        net=_net(document["net"], len(centers)) if "net" in document else None,
        lettering=_rings(document.get("lettering", []), "lettering", "a letter", len(centers)),
        details=_rings(document.get("details", []), "details", "a detail", len(centers)),
    )
    check_links(topology)
    return topology


def _links(entries: Any, wall_count: int) -> Links:
    def is_link(entry: Any) -> bool:
        return (
            isinstance(entry, dict)
            and isinstance(entry["kind"], str)
            and isinstance(entry["ports"], list)
            and len(entry["ports"]) == 2
        )

    if not isinstance(entries, list) or not all(map(is_link, entries)):
        raise OptionError('each of the "links" must have a "wall", a "kind" and two "ports"')
    walls = _wall_ids([entry["wall"] for entry in entries], "links", wall_count)
    ports = _pairs([port for entry in entries for port in entry["ports"]], "ports")
    _require_near(ports, "a port", wall_count)
    return Links(walls, [entry["kind"] for entry in entries], ports)


def _wall_ids(value: Any, key: str, wall_count: int) -> list[int]:
    def is_wall(wall: Any) -> bool:
        return _is_integer(wall) and 0 <= wall < wall_count

    if not isinstance(value, list) or not all(map(is_wall, value)):
        raise OptionError(f'"{key}" must name walls that exist, by their index')
    return value


def _positions(rows: Any) -> NDArray[Any]:
    positions = _table(rows, "if")
    if positions is None:
        raise OptionError('"positions" must hold a row of numbers for each room')
    _require_near(positions, "a position", len(positions))
    return positions


def _net(entry: Any, room_count: int) -> Net:
    def lines(key: str) -> Polylines:
        value = entry[key] if isinstance(entry, dict) else None
        if not isinstance(value, list) or not all(_has_points(line, 2) for line in value):
            raise OptionError(f'the "{key}" of the "net" must be lines of two or more points')
        points = _pairs([point for line in value for point in line], key)
        _require_near(points, "the net", room_count)
        return Polylines.counted(points.astype(np.float64), [len(line) for line in value])

    return Net(lines("folds"), lines("tabs"))


def _rings(rings: Any, key: str, what: str, room_count: int) -> Polylines | None:
    if not isinstance(rings, list) or not all(_has_points(ring, 3) for ring in rings):
        raise OptionError(f'"{key}" must hold rings of three or more corners')
    corners = _pairs([corner for ring in rings for corner in ring], key)
    _require_near(corners, what, room_count)
    return Polylines.counted(corners.astype(np.float64), [len(ring) for ring in rings]) or None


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
    if not has_ring_for_each_room or not all(_has_points(ring, 3) for ring in rings):
        raise OptionError('"outlines" must hold three or more corners for each room')
    corners = _pairs([corner for ring in rings for corner in ring], "outlines")
    _require_near(corners, "a room", len(centers))
    _require_near(centers, "a room", len(centers))
    return Polylines.counted(corners.astype(np.float64), [len(ring) for ring in rings])


def _require_near(coordinates: NDArray[Any], what: str, room_count: int) -> None:
    longest_strip = 2 * room_count
    if abs(coordinates).max(initial=0) > LARGEST_COORDINATE + longest_strip:
        raise OptionError(f"{what} lies impossibly far from the others")


def _pairs(value: Any, key: str, *, room_ids: bool = False) -> NDArray[Any]:
    """A JSON list of pairs as an array with two columns, of finite numbers or of room ids."""
    if value == []:
        return np.empty((0, 2), int)
    array = _table(value, "i" if room_ids else "if")
    if array is None or array.shape[1] != 2:
        raise OptionError(f'"{key}" must hold pairs of {"room ids" if room_ids else "numbers"}')
    return array


def _table(value: Any, kinds: str) -> NDArray[Any] | None:
    """Equal rows of finite numbers, or None. `kinds` has NumPy's codes: i integer, f float."""
    try:
        array = np.array(value)
    except ValueError:  # The lists differ in length.
        return None
    is_table_of_numbers = array.ndim == 2 and array.shape[1] > 0 and array.dtype.kind in kinds
    return array if is_table_of_numbers and np.isfinite(array).all() else None


def _has_points(line: Any, fewest: int) -> bool:
    return isinstance(line, list) and len(line) >= fewest


def _is_integer(value: Any) -> bool:
    return type(value) is int  # isinstance would also accept true and false.


@hookimpl
def register_readers(register: Register) -> None:
    register(stored, name="json")
