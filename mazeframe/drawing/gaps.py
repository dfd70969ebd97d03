"""How wide doors and gates are, in rooms, between the middles of the walls on either side."""

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.gates import Gate
from mazeframe.drawing.stretches import STANDARDS, has_smooth_outline, plain_stretches
from mazeframe.geometry.vectors import norms
from mazeframe.model.grid import Grid
from mazeframe.model.mesh import OUTSIDE, Mesh
from mazeframe.model.topology import Topology

WIDEST = 1.0
"""A door in a longer wall is no easier to pass, since the rooms themselves are about this wide."""

GAP_DECIMALS = 6
"""Gaps are rounded, so that two doors of one width compare as equal."""


def door_gaps(topology: Topology) -> Floats:
    """For each wall, the gap between its ends, or beside the outline. Stairs count as `WIDEST`."""
    if isinstance(topology, Grid):
        return np.full(topology.wall_count, WIDEST)
    doors = doors_of(topology, np.arange(topology.wall_count))
    has_door = doors.chords > 0
    # A link has a door in each of its rooms, and the narrower one counts.
    gaps: Floats = doors.chords.min(axis=1, where=has_door, initial=WIDEST)
    if not has_smooth_outline(topology):  # A smooth maze measured this when it was cut.
        walls = np.setdiff1d(np.flatnonzero(has_door[:, 0]), topology.links.walls)
        to_outline = _distances_to_outline(topology.mesh, doors.middles[walls, 0])
        # A wall that meets the outline at a sharp angle leaves a gap of less than its own length.
        gaps[walls] = np.minimum(gaps[walls], 2 * to_outline)
    return gaps.round(GAP_DECIMALS)


def _distances_to_outline(mesh: Mesh, points: Floats) -> Floats:
    """How far each point is from the outer boundary, up to half of the widest door."""
    import shapely

    outer_pieces = np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)
    outline = shapely.STRtree(shapely.linestrings(mesh.segments(outer_pieces)))
    (near_points, _), near_distances = outline.query_nearest(
        shapely.points(points), max_distance=WIDEST / 2, return_distance=True
    )
    distances = np.full(len(points), WIDEST / 2)
    distances[near_points] = near_distances
    return distances


def gate_gap(topology: Topology, gate: Gate) -> float:
    """The width of a gate, or in a smooth outline that of the way to it, if that is less."""
    chord = float(norms(topology.mesh.outwards(gate.pieces).sum(axis=0)))
    gap = min(chord, WIDEST)
    if has_smooth_outline(topology):
        room = topology.mesh.rooms[gate.pieces[0], 0]
        met = (standard for standard in STANDARDS if plain_stretches(topology, room, standard))
        gap = min(gap, next(met).passage)
    return round(gap, GAP_DECIMALS)
