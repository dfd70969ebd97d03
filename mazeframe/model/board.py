"""A maze as a rule sees it: plain lists, which are quick to read, to copy and to change."""

import copy
import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Protocol, TypeAlias

from mazeframe.arrays import Ints
from mazeframe.model.topology import Topology

Door: TypeAlias = tuple[int, int]
"""A wall's id, and the room beyond it."""

STRAIGHT_DEGREES = 10
"""A smaller change of direction is none."""


class MarkedMaze(Protocol):
    """The parts of a maze that make its board."""

    @property
    def topology(self) -> Topology: ...
    @property
    def opened(self) -> Ints: ...
    @property
    def ends(self) -> tuple[int, int]: ...
    @property
    def labels(self) -> Sequence[str | None] | None: ...
    @property
    def door_labels(self) -> Sequence[str | None] | None: ...
    @property
    def one_way(self) -> Sequence[tuple[int, int]]: ...


class Compass:
    """The directions of a topology's walls. All the boards of one search share it."""

    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self.around = [topology.neighbors(room) for room in range(topology.room_count)]

    @cached_property
    def turns(self) -> dict[tuple[int, int, int], float]:
        """Degrees to the right, by room, wall of entry and wall of exit."""
        topology = self._topology
        bearings = {
            (room, wall): math.degrees(math.atan2(y, x))
            for wall, rooms in enumerate(topology.wall_rooms.tolist())
            for room, (x, y) in zip(rooms, topology.headings[wall].tolist(), strict=True)
        }
        turns = {
            (room, way_in, way_out): (bearings[room, way_out] - bearings[room, way_in]) % 360 - 180
            for room, doors in enumerate(self.around)
            for way_in, _ in doors
            for way_out, _ in doors
        }
        return {key: turn if abs(turn) > STRAIGHT_DEGREES else 0 for key, turn in turns.items()}

    @cached_property
    def ahead(self) -> dict[Door, Door]:
        """For a step through a wall into a room, the next step straight on, if there is one."""
        return {
            (way_in, room): (way_out, beyond)
            for room, doors in enumerate(self.around)
            for way_in, _ in doors
            for way_out, beyond in doors
            if self.turns[room, way_in, way_out] == 0
        }


class Board:
    """`labels` has a string or None for each room, and `door_labels` for each wall.

    `arrows` has, for each door with an arrow, the room that it leads out of.
    """

    def __init__(self, maze: MarkedMaze) -> None:
        self.topology = topology = maze.topology
        self.start, self.finish = maze.ends
        self.labels = list(maze.labels or [None] * topology.room_count)
        self.door_labels = list(maze.door_labels or [None] * topology.wall_count)
        self.compass = Compass(topology)
        self.opened = set(maze.opened.tolist())
        self.arrows = {
            wall: room
            for room, target in maze.one_way
            for wall, beyond in self.compass.around[room]
            if beyond == target
        }
        self._doors = list(map(self._passable, range(topology.room_count)))
        self._lines: dict[Door, list[Door]] = {}

    def neighbors(self, room: int) -> list[Door]:
        """The (wall, room beyond it) pairs for a room's doors, but none against an arrow."""
        return self._doors[room]

    def turn(self, room: int, way_in: int, way_out: int) -> float:
        """The turn between two walls of a room, in degrees: 0 straight on, and below 0 left.

        Going back is -180.
        """
        return self.compass.turns[room, way_in, way_out]

    def line(self, wall: int, room: int) -> list[Door]:
        """The step through a wall into a room, and each step straight on until a wall.

        It is empty for a line that goes round for ever, as one can on a torus.
        """
        first = wall, room
        if first not in self._lines:
            steps = [first]
            while (step := self.compass.ahead.get(steps[-1])) in self._doors[steps[-1][1]]:
                if step in steps:
                    steps = []
                    break
                steps.append(step)
            self._lines[first] = steps
        return self._lines[first]

    def steps_between(self, room: int, target: int) -> list[Door]:
        """The steps of one move: through a door, or along a line. A leap elsewhere has none."""
        doors = self._doors[room]
        lines = [self.line(*door) for door in doors]
        ways = [[door] for door in doors] + lines
        ways += [line[:length] for line in lines for length in range(2, len(line))]
        return next((way for way in ways if way and way[-1][1] == target), [])

    def copy(self) -> "Board":
        """A board that can be changed without changing this one."""
        board = copy.copy(self)
        board.labels, board.door_labels = self.labels.copy(), self.door_labels.copy()
        board.opened, board.arrows = self.opened.copy(), self.arrows.copy()
        board._doors = self._doors.copy()
        return board

    def set_door(self, wall: int, is_open: bool, arrow_from: int | None = None) -> None:
        """Open or close a wall. A door may lead out of one room only."""
        (self.opened.add if is_open else self.opened.discard)(wall)
        self.arrows.pop(wall, None)
        if arrow_from is not None:
            self.arrows[wall] = arrow_from
        rooms: Iterable[int] = self.topology.wall_rooms[wall].tolist()
        for room in rooms:
            self._doors[room] = self._passable(room)
        self._lines = {}

    def _passable(self, room: int) -> list[Door]:
        return [
            (wall, beyond)
            for wall, beyond in self.compass.around[room]
            if wall in self.opened and self.arrows.get(wall, room) == room
        ]
