"""What a map holds beside its tiles: ends, halls, marks, and the pieces of a rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from mazeframe import Maze, halls
from mazeframe.kit import Drawing, Ints, Tiling

Box: TypeAlias = tuple[int, int, int, int]
"""The left, the top, the width and the height, in tiles."""

DIRECTIONS = {(-1, 0): "north", (0, 1): "east", (1, 0): "south", (0, -1): "west"}


@dataclass(frozen=True)
class MapObject:
    """A rectangle of the map. Each of its properties is a Tiled type and a value."""

    name: str
    box: Box
    type: str = ""
    properties: dict[str, tuple[str, object]] = field(default_factory=dict)


class Widening:
    """Where the tiles of a `Tiling` go, when each room is `corridor` tiles across."""

    def __init__(self, tiling: Tiling, shape: tuple[int, ...], corridor: int) -> None:
        self.tiling = tiling
        self._heights, self._widths = (
            np.where(tiling.is_tile_map | (np.arange(count) % 2 == 1), corridor, 1)
            for count in shape
        )
        self._tops, self._lefts = (
            np.append(0, np.cumsum(sizes)).tolist() for sizes in (self._heights, self._widths)
        )

    def widened(self, tiles: Ints) -> Ints:
        """A layer at its full size."""
        return tiles.repeat(self._heights, axis=0).repeat(self._widths, axis=1)

    def of_rooms(self, first: int, last: int | None = None) -> Box:
        """A room, or the rectangle from one to another."""
        opposite = first if last is None else last
        return self._box(self.tiling.of_room(first), self.tiling.of_room(opposite))

    def of_door(self, one: int, other: int) -> Box:
        """The doorway between two rooms."""
        row, column = np.add(self.tiling.of_room(one), self.tiling.of_room(other)) // 2
        return self._box((row, column), (row, column))

    def _box(self, first: tuple[int, int], last: tuple[int, int]) -> Box:
        left, top = self._lefts[first[1]], self._tops[first[0]]
        return left, top, self._lefts[last[1] + 1] - left, self._tops[last[0] + 1] - top


def object_layers(drawing: Drawing, places: Widening) -> dict[str, list[MapObject]]:
    """Each layer of objects that has any."""
    maze, annotations = drawing.maze, drawing.annotations

    def colored(room: int, color: str) -> MapObject:
        properties: dict[str, tuple[str, object]] = {"color": ("color", f"#ff{color[1:]}")}
        if annotations.values is not None:
            properties["value"] = "float", annotations.values[room]
        return MapObject("", places.of_rooms(room), properties=properties)

    ends = [("start", maze.start), ("finish", maze.finish)]
    ends += [("entrance", room) for room in maze.entrances if room != maze.start]
    marks = [(name, room) for name, rooms in annotations.marks.items() for room in rooms]
    layers = {
        "ends": [MapObject(name, places.of_rooms(room)) for name, room in ends],
        "objects": [MapObject(name, places.of_rooms(room)) for name, room in marks],
        "rooms": [
            colored(room, color) for color, rooms in annotations.colors.items() for room in rooms
        ],
        "halls": [] if maze.rule else list(_halls(maze, places)),
        "rule": list(_pieces(maze, places)),
    }
    return {name: objects for name, objects in layers.items() if objects}


def _halls(maze: Maze, places: Widening) -> Iterator[MapObject]:
    ids = maze.grid.room_ids
    for number, (row, column, rows, columns) in enumerate(halls(maze), 1):
        corners = int(ids[row, column]), int(ids[row + rows - 1, column + columns - 1])
        if min(corners) >= 0:
            yield MapObject(f"hall {number}", places.of_rooms(*corners), "hall")


def _pieces(maze: Maze, places: Widening) -> Iterator[MapObject]:
    """Labels and arrows. A room's label is a key, if a door has the same one, which is its lock."""
    labels, door_labels = maze.labels or [], maze.door_labels or []
    keys = set(labels) & set(door_labels)
    for room, label in enumerate(labels):
        if label:
            yield MapObject(label, places.of_rooms(room), "key" if label in keys else "label")
    for wall, label in enumerate(door_labels):
        if label:
            box = places.of_door(*maze.grid.wall_rooms[wall])
            yield MapObject(label, box, "lock" if label in keys else "door")
    for room, target in maze.one_way:
        down, across = (maze.grid.cells[target] - maze.grid.cells[room]).tolist()
        yield MapObject(DIRECTIONS[down, across], places.of_door(room, target), "arrow")
