"""A route as a smooth line.

The line has one curve in each room, from the door where it enters to the door where it leaves.
It crosses each door in the middle and at a right angle, so the curves join smoothly.
"""

from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.clearance import NearbyWalls
from mazeframe.drawing.doors import doors_of
from mazeframe.geometry.bezier import cubic_curves
from mazeframe.geometry.vectors import unit
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, walls_along
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import Topology

# A clearance is the least distance from a curve to a wall, in rooms.
GRID_CLEARANCE = 0.45
GOOD_CLEARANCE = 0.2
MIN_IMPROVEMENT = 0.01

LONG_ROUTE_ROOMS = 5_000
"""A route of this many rooms is drawn small, so its curves need fewer points."""

STAIRS_GAP = 0.34


class Passes(NamedTuple):
    """How the line passes through each room: where it enters and leaves, and in what directions."""

    entries: Floats
    entry_tangents: Floats
    exits: Floats
    exit_tangents: Floats

    @classmethod
    def between(
        cls, entries: Floats, entry_tangents: Floats, exits: Floats, exit_tangents: Floats
    ) -> "Passes":
        """A tangent of zero is at a room's centre, where the line heads for its other end."""
        chords = unit(exits - entries)
        entry_tangents = np.where(entry_tangents.any(axis=1, keepdims=True), entry_tangents, chords)
        exit_tangents = np.where(exit_tangents.any(axis=1, keepdims=True), exit_tangents, chords)
        return cls(entries, entry_tangents, exits, exit_tangents)


def route_lines(maze: Maze, rooms: Ints, standing_pieces: Ints) -> tuple[Polylines, float]:
    """The line through these rooms, and its clearance from the walls. It breaks at each link."""
    topology = maze.topology
    centers = topology.centers[rooms]
    if len(rooms) == 1:
        return Polylines.of([centers.repeat(2, axis=0)]), 0.5  # A line of no length is a dot.

    walls = walls_along(maze.passages, rooms)
    passes = _passes(topology, rooms, walls)
    steps = 12 if len(rooms) < LONG_ROUTE_ROOMS else 4
    curves, clearance = room_curves(topology, rooms, passes, standing_pieces, steps)

    # A curve's last point is the next one's first, so it is left out unless the line breaks there.
    breaks_after = np.append(np.isin(walls, topology.links.walls), True)
    is_kept = np.ones(curves.shape[:2], np.bool_)
    is_kept[:, -1] = breaks_after
    curves[breaks_after, -1] = passes.exits[breaks_after]
    line_stops = np.cumsum(is_kept.sum(axis=1))[breaks_after]
    return Polylines(curves[is_kept], np.append(0, line_stops)), clearance


def room_curves(
    topology: Topology, rooms: Ints, passes: Passes, standing_pieces: Ints, steps: int
) -> tuple[Floats, float]:
    """A curve for each pass through these rooms, and the least clearance from the walls."""
    curves = cubic_curves(*passes, steps)
    if isinstance(topology, Grid):
        return curves, GRID_CLEARANCE
    walls = NearbyWalls(topology, rooms, standing_pieces)
    return curves, _avoid_walls(curves, passes, topology.centers[rooms], walls)


def _passes(topology: Topology, rooms: Ints, walls: Ints) -> Passes:
    """Where the route enters and leaves each room. It begins and ends at a room's centre."""
    doors = doors_of(topology, walls)
    step = np.arange(len(walls))
    side_left = (topology.wall_rooms[walls, 0] != rooms[:-1]).astype(np.intp)
    side_entered = 1 - side_left

    centers = topology.centers[rooms]
    no_direction = np.zeros(2)
    entries = np.vstack([centers[0], doors.middles[step, side_entered]])
    entry_tangents = np.vstack([no_direction, -doors.outwards[step, side_entered]])
    exits = np.vstack([doors.middles[step, side_left], centers[-1]])
    exit_tangents = np.vstack([doors.outwards[step, side_left], no_direction])

    passes = Passes.between(entries, entry_tangents, exits, exit_tangents)

    # The line stops short of the mark on the stairs, to leave its letter clear.
    takes_stairs = np.flatnonzero(doors.widths[:, 0] == 0)
    passes.exits[takes_stairs] -= STAIRS_GAP * passes.exit_tangents[takes_stairs]
    passes.entries[takes_stairs + 1] += STAIRS_GAP * passes.entry_tangents[takes_stairs + 1]
    return passes


def _avoid_walls(curves: Floats, passes: Passes, centers: Floats, walls: NearbyWalls) -> float:
    """Replace the curves that pass close to a wall with detours, and return the least clearance.

    A detour is two curves that meet at the room's centre, or halfway between it and the curve.
    """
    entries, entry_tangents, exits, exit_tangents = passes
    via_tangents = unit(exits - entries)
    half_steps = curves.shape[1] // 2
    clearances = walls.clearances(curves)
    for roundness in (1.0, 0.5, 0.0):
        halfway_to_centers = (centers + curves[:, half_steps]) / 2
        for vias in (centers, halfway_to_centers):
            is_tight = clearances < GOOD_CLEARANCE
            if not is_tight.any():
                break
            way_in = cubic_curves(
                entries, entry_tangents, vias, via_tangents, half_steps, roundness
            )
            way_out = cubic_curves(vias, via_tangents, exits, exit_tangents, half_steps, roundness)
            detours = np.concatenate([way_in[:, :-1], way_out], axis=1)
            detour_clearances = walls.clearances(detours)
            is_better = is_tight & (detour_clearances > clearances + MIN_IMPROVEMENT)
            curves[is_better] = detours[is_better]
            clearances[is_better] = detour_clearances[is_better]
    return float(clearances.min())
