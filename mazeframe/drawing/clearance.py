"""Measures how close the curves of a route come to the walls."""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import distance_to_segments, norms
from mazeframe.model.pieces import sides_of
from mazeframe.model.topology import Topology

FAR = 1.0
"""The distance given to a wall or a post that is not there."""


class NearbyWalls:
    """The sides of each room on a route, listed room after room.

    A side is a piece of the mesh. It is in the way if it is standing. An open side may still have
    a post at either corner, where a standing piece stops.
    """

    def __init__(self, topology: Topology, rooms: Ints, standing_pieces: Ints) -> None:
        mesh = topology.mesh
        pieces, self._curve_of_side = sides_of(topology.mesh, rooms)
        self._first_side_of_curve = np.searchsorted(self._curve_of_side, np.arange(len(rooms)))

        self._segments = mesh.segments(pieces)
        self._is_standing = np.isin(pieces, standing_pieces)
        self._has_post = np.isin(mesh.piece_corners[pieces], mesh.piece_corners[standing_pieces])

    def clearances(self, curves: Floats) -> Floats:
        """For the curve in each room, the distance to that room's nearest wall or post."""
        midpoints = (curves[:, 1:] + curves[:, :-1]) / 2
        samples = np.concatenate([curves, midpoints], axis=1)

        # Pair every side with every sample of its room's curve.
        points = samples[self._curve_of_side]  # (sides, samples, xy)
        corners = self._segments[:, :, None]  # (sides, 2 corners, 1, xy)
        to_sides = distance_to_segments(points, corners[:, 0], corners[:, 1]).min(axis=1)
        to_corners = norms(points[:, None] - corners).min(axis=2)

        to_walls = np.where(self._is_standing, to_sides, FAR)
        to_posts = np.where(self._has_post, to_corners, FAR).min(axis=1)
        to_obstacles = np.minimum(to_walls, to_posts)
        clearances: Floats = np.minimum.reduceat(to_obstacles, self._first_side_of_curve)
        return clearances
