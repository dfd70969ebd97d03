"""Moving the corners of a carved maze, so that its walls run smoothly and its doors are wide."""

from dataclasses import replace

import numpy as np

from mazeframe import Grid, Maze
from mazeframe.kit import OUTSIDE, Floats, Polylines, cross, doors_of, unit

ROUNDS, LAST_ROUNDS = 30, 25
"""In the last rounds, only the doors move the corners."""

SMOOTHING, ANCHORING, WIDENING = 0.35, 0.06, 0.45
"""How far a corner goes in one round: to between its neighbours, home, and to widen a door."""

ROOMY = 1.75
"""Doors are pushed to this many times the narrowest, so that there is space for ink."""

SAFE = 1.12


def eased(maze: Maze, narrowest: float) -> Maze:
    """The maze with its inner corners moved. Rooms, walls and doors stay as they are."""
    topology, mesh = maze.topology, maze.topology.mesh
    is_door = np.append(maze.is_open, False)[topology.piece_walls]
    walls, doors = mesh.piece_corners[~is_door], mesh.piece_corners[is_door]
    home = mesh.corners
    is_free = np.ones((len(home), 1), np.bool_)
    is_free[mesh.piece_corners[mesh.rooms[:, 1] == OUTSIDE]] = False
    wall_counts = np.bincount(walls.ravel(), minlength=len(home))[:, None]
    corner_ids = _corner_ids(topology.outlines, home)

    corners = home.copy()
    for round_number in range(ROUNDS + LAST_ROUNDS):
        outlines = Polylines(corners[corner_ids], topology.outlines.offsets)
        beside_doors = outlines.centroids()[mesh.rooms[is_door]]
        is_last = round_number >= ROUNDS
        aim = narrowest * (SAFE if is_last else ROOMY)
        step = WIDENING * _widening(corners, doors, beside_doors, aim) * (1 if is_last else 0.4)
        if not is_last:
            pulls = _summed(walls, corners[walls[:, 1]] - corners[walls[:, 0]], len(home))
            # A wall's free end stays, or the wall would shrink away.
            step += SMOOTHING * (wall_counts > 1) * pulls / np.maximum(wall_counts, 1)
            step += ANCHORING * (home - corners)
        corners += is_free * step

    outlines = Polylines(corners[corner_ids], topology.outlines.offsets)
    is_at_edge = np.isin(np.arange(topology.room_count), mesh.rooms[mesh.rooms[:, 1] == OUTSIDE, 0])
    # A room that was cut to an outline may not hold its centroid.
    shifts = outlines.centroids() - topology.outlines.centroids()
    centers = np.where(is_at_edge[:, None], topology.centers + shifts, outlines.centroids())
    return replace(maze, topology=topology.changed(centers=centers, outlines=outlines))


def without_narrow_doors(maze: Maze, narrowest: float) -> Maze | None:
    """The maze with no wall that is too short to open, or None if it needs one of them."""
    topology = maze.topology
    if isinstance(topology, Grid):
        return maze
    every_wall = np.arange(topology.wall_count)
    is_wide = doors_of(topology, every_wall).chords.min(axis=1) >= narrowest
    if not is_wide[maze.opened].all():
        return None
    new_ids = np.cumsum(is_wide) - 1
    narrowed = topology.changed(wall_rooms=topology.wall_rooms[is_wide])
    return replace(maze, topology=narrowed, opened=new_ids[maze.opened])


def _widening(corners: Floats, doors: np.ndarray, centers: Floats, aim: float) -> Floats:
    """How to move each corner, so that each door is as wide as the aim from both of its rooms."""
    first, second = corners[doors[:, 0]], corners[doors[:, 1]]
    approaches = unit(centers - (first + second)[:, None] / 2)
    widths = abs(cross((second - first)[:, None], approaches)).min(axis=1)
    pushes = unit(first - second) * np.maximum(aim - widths, 0)[:, None]
    return _summed(doors, pushes, len(corners))


def _summed(pairs: np.ndarray, forces: Floats, count: int) -> Floats:
    """For each corner, the sum of the forces. Each pushes a pair's corners opposite ways."""
    first, second = pairs.T
    return np.column_stack(
        [np.bincount(first, axis, count) - np.bincount(second, axis, count) for axis in forces.T]
    )


def _corner_ids(outlines: Polylines, corners: Floats) -> np.ndarray:
    """For each point of the outlines, which of the mesh's corners it is."""
    keys = corners @ (1, 1j)
    order = np.argsort(keys)
    return order[np.searchsorted(keys[order], outlines.points @ (1, 1j))]
