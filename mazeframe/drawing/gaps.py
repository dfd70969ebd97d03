"""How wide doors and gates are, in rooms, between the middles of the walls on either side."""

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.gates import Gate
from mazeframe.drawing.stretches import STANDARDS, has_smooth_outline, plain_stretches
from mazeframe.geometry.vectors import norms
from mazeframe.model.grid import Grid
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.topology import Topology

WIDEST = 1.0
"""A door in a longer wall is no easier to pass, since the rooms themselves are about this wide."""


def door_gaps(topology: Topology) -> Floats:
    """For each wall, the gap between its ends, or beside the outline. Stairs count as `WIDEST`."""
    gaps = np.full(topology.wall_count, WIDEST)
    if isinstance(topology, Grid):
        return gaps
    mesh = topology.mesh
    pieces = np.flatnonzero(topology.piece_walls >= 0)
    walls, normals = topology.piece_walls[pieces], mesh.outwards(pieces)
    for rooms in topology.wall_rooms.T:  # A link has a door in each of its rooms.
        # A piece's normal points out of its first room, and so into its second.
        is_its_room = mesh.rooms[pieces] == rooms[walls, None]
        signs = is_its_room[:, 0].astype(np.float64) - is_its_room[:, 1]
        sums = [np.bincount(walls, signs * axis, len(gaps)) for axis in normals.T]
        chords = norms(np.column_stack(sums))
        gaps = np.where(chords > 0, np.minimum(gaps, chords), gaps)
    if not has_smooth_outline(topology):  # A smooth maze measured this when it was cut.
        gaps = np.minimum(gaps, 2 * _space_beside_outline(topology))
    return gaps.round(6)


def _space_beside_outline(topology: Topology) -> Floats:
    """For each wall, how far its middle is from the outline, if that is near.

    A wall that meets the outline at a sharp angle leaves a gap of less than its own length.
    """
    import shapely

    mesh, walls = topology.mesh, topology.piece_walls
    is_outer = mesh.rooms[:, 1] == OUTSIDE
    pieces = np.flatnonzero(~is_outer & (walls >= 0) & ~np.isin(walls, topology.links.walls))
    plain_walls, wall_of_piece = np.unique(walls[pieces], return_inverse=True)
    sums = [np.bincount(wall_of_piece, axis) for axis in mesh.segments(pieces).mean(axis=1).T]
    middles = shapely.points(np.column_stack(sums) / np.bincount(wall_of_piece)[:, None])

    outline = shapely.STRtree(shapely.linestrings(mesh.segments(np.flatnonzero(is_outer))))
    (near, _), distances = outline.query_nearest(middles, WIDEST / 2, return_distance=True)
    space = np.full(topology.wall_count, WIDEST / 2)
    space[plain_walls[near]] = distances
    return space


def gate_gap(topology: Topology, gate: Gate) -> float:
    """The width of a gate, or in a smooth outline that of the way to it, if that is less."""
    gap = min(float(norms(topology.mesh.outwards(gate.pieces).sum(axis=0))), WIDEST)
    if has_smooth_outline(topology):
        room = topology.mesh.rooms[gate.pieces[0], 0]
        met = (standard for standard in STANDARDS if plain_stretches(topology, room, standard))
        gap = min(gap, next(met).passage)
    return round(gap, 6)
