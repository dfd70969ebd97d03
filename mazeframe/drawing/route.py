"""A route as a smooth line.

The line has one curve in each room, from the door where it enters to the door where it leaves.
It crosses each door in the middle and at a right angle, so the curves join smoothly.
"""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.clearance import NearbyWalls
from mazeframe.geometry.bezier import cubic_curves
from mazeframe.geometry.vectors import dot, norms, unit
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, walls_along

# A clearance is the least distance from a curve to a wall, in rooms.
GRID_CLEARANCE = 0.45
GOOD_CLEARANCE = 0.2
MIN_IMPROVEMENT = 0.01

LONG_ROUTE_ROOMS = 5_000
"""A route of this many rooms is drawn small, so its curves need fewer points."""


def route_curve(maze: Maze, rooms: Ints, standing_pieces: Ints) -> tuple[Floats, float]:
    """The points of the line through these rooms, and its clearance from the standing pieces."""
    centers = maze.topology.centers[rooms]
    if len(rooms) == 1:
        return centers.repeat(2, axis=0), 0.5  # A line of no length is drawn as a dot.

    # The line passes through the start, each door and the finish. Curve i is in room i.
    doors, door_directions = _doors(maze, rooms)
    waypoints = np.vstack([centers[0], doors, centers[-1]])
    first_direction, last_direction = unit(doors[0] - centers[0]), unit(centers[-1] - doors[-1])
    tangents = np.vstack([first_direction, door_directions, last_direction])
    steps = 12 if len(rooms) < LONG_ROUTE_ROOMS else 4
    curves = cubic_curves(waypoints[:-1], tangents[:-1], waypoints[1:], tangents[1:], steps)

    if isinstance(maze.topology, Grid):
        clearance = GRID_CLEARANCE
    else:
        walls = NearbyWalls(maze.topology, rooms, standing_pieces)
        clearance = _avoid_walls(curves, waypoints, tangents, centers, walls)

    # Each curve's last point is the next one's first, so it is left out.
    return np.vstack([curves[:, :-1].reshape(-1, 2), centers[-1]]), clearance


def _avoid_walls(
    curves: Floats, waypoints: Floats, tangents: Floats, centers: Floats, walls: NearbyWalls
) -> float:
    """Replace the curves that pass close to a wall with detours, and return the least clearance.

    A detour is two curves that meet at the room's centre, or halfway between it and the curve.
    """
    entries, exits = waypoints[:-1], waypoints[1:]
    via_tangents = unit(exits - entries)
    half_steps = curves.shape[1] // 2
    clearances = walls.clearances(curves)
    for roundness in (1.0, 0.5, 0.0):
        halfway_to_centers = (centers + curves[:, half_steps]) / 2
        for vias in (centers, halfway_to_centers):
            is_tight = clearances < GOOD_CLEARANCE
            if not is_tight.any():
                break
            way_in = cubic_curves(entries, tangents[:-1], vias, via_tangents, half_steps, roundness)
            way_out = cubic_curves(vias, via_tangents, exits, tangents[1:], half_steps, roundness)
            detours = np.concatenate([way_in[:, :-1], way_out], axis=1)
            detour_clearances = walls.clearances(detours)
            is_better = is_tight & (detour_clearances > clearances + MIN_IMPROVEMENT)
            curves[is_better] = detours[is_better]
            clearances[is_better] = detour_clearances[is_better]
    return float(clearances.min())


def _doors(maze: Maze, rooms: Ints) -> tuple[Floats, Floats]:
    """The middle of each door along the route, and the unit vector that goes forward through it."""
    topology, mesh = maze.topology, maze.topology.mesh
    before, after = topology.centers[rooms[:-1]], topology.centers[rooms[1:]]
    middles, directions = (before + after) / 2, unit(after - before)
    if isinstance(topology, Grid):
        return middles, directions

    # Elsewhere a door may be off centre, or made of several pieces. Average them by length.
    pieces = np.flatnonzero(topology.piece_walls >= 0)
    piece_walls = topology.piece_walls[pieces]
    door_walls = walls_along(maze.passages, rooms)

    def sum_by_door(piece_values: Floats) -> Floats:
        sums_by_wall = np.bincount(piece_walls, piece_values, topology.wall_count)
        return np.asarray(sums_by_wall[door_walls], np.float64)

    piece_normals = mesh.outwards(pieces)
    piece_lengths = norms(piece_normals)
    piece_moments = mesh.segments(pieces).mean(axis=1) * piece_lengths[:, None]
    door_lengths = sum_by_door(piece_lengths)
    weighted_midpoints = np.column_stack([sum_by_door(axis) for axis in piece_moments.T])
    door_normals = np.column_stack([sum_by_door(axis) for axis in piece_normals.T])

    # If two rooms' outlines do not touch, their door has no pieces and stays between the centres.
    has_pieces = door_lengths > 0
    middles[has_pieces] = weighted_midpoints[has_pieces] / door_lengths[has_pieces, None]
    normals = unit(door_normals[has_pieces])
    forward_signs = np.sign(dot(normals, directions[has_pieces]))
    directions[has_pieces] = normals * forward_signs[:, None]
    return middles, directions
