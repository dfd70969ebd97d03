"""The centre lines of the passages. They are the curves that a route would follow."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.gates import Gate
from mazeframe.drawing.route import Passes, room_curves
from mazeframe.geometry.vectors import norms
from mazeframe.model.maze import Maze

CURVE_STEPS = 12


class Passages(NamedTuple):
    """Curves of shape (curves, points, xy), and the room that each is in.

    `door_widths` has the shape (curves, 2 ends). It is 0 where a curve ends at its room's centre.
    """

    curves: Floats
    rooms: Ints
    door_widths: Floats


class _Stops(NamedTuple):
    """Where curves begin and end: at doors, facing `outwards`, or at centres, facing nowhere."""

    rooms: Ints
    points: Floats
    outwards: Floats
    widths: Floats


def find_passages(
    maze: Maze, gates: Iterable[Gate], standing_pieces: Ints, is_rock: Bools
) -> Passages:
    """In each room, a curve between every two of its doors. A dead end stops at the centre."""
    stops = _stops(maze, gates, is_rock)
    first, second = _pairs_in_one_room(stops.rooms)
    rooms = stops.rooms[first]
    passes = Passes.between(
        stops.points[first], -stops.outwards[first], stops.points[second], stops.outwards[second]
    )
    curves, _ = room_curves(maze.topology, rooms, passes, standing_pieces, CURVE_STEPS)
    # Without rounding, a curve of no length would be a tangle of rounding errors.
    curves = curves.round(6)
    return Passages(curves, rooms, np.column_stack([stops.widths[first], stops.widths[second]]))


def _stops(maze: Maze, gates: Iterable[Gate], is_rock: Bools) -> _Stops:
    """Every stop, room after room."""
    topology = maze.topology
    walls = np.flatnonzero(maze.is_open)  # Not `opened`, whose order must not change the picture.
    doors, door_rooms = doors_of(topology, walls), topology.wall_rooms[walls].ravel()
    middles, outwards = doors.middles.reshape(-1, 2), doors.outwards.reshape(-1, 2)
    parts = [_Stops(door_rooms, middles, outwards, doors.widths.ravel())]
    for gate in gates:
        room = topology.mesh.rooms[gate.pieces[:1], 0]
        width = norms(topology.mesh.outwards(gate.pieces).sum(axis=0, keepdims=True))
        parts.append(_Stops(room, gate.middle[None], gate.outwards[None], width))

    # A curve needs two stops, so a room with no door gets its centre twice, which makes a dot.
    door_counts = np.bincount(door_rooms, minlength=topology.room_count)
    center_counts = np.where(is_rock, 0, np.maximum(2 - door_counts, 0))
    ends = [maze.start, maze.finish]
    center_counts[ends] = np.maximum(center_counts[ends], 1)
    rooms = np.repeat(np.arange(topology.room_count), center_counts)
    parts.append(
        _Stops(rooms, topology.centers[rooms], np.zeros((len(rooms), 2)), np.zeros(len(rooms)))
    )

    stops = _Stops._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    by_room = np.argsort(stops.rooms, kind="stable")
    return _Stops._make(array[by_room] for array in stops)


def _pairs_in_one_room(rooms: Ints) -> tuple[Ints, Ints]:
    """Each pair of places in a sorted list that hold the same room."""
    firsts, seconds = [], []
    for apart in range(1, np.bincount(rooms).max()):
        matches = np.flatnonzero(rooms[:-apart] == rooms[apart:])
        firsts.append(matches)
        seconds.append(matches + apart)
    return np.concatenate(firsts), np.concatenate(seconds)
