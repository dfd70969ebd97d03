"""How the start and the finish are shown: a gate in the outer wall, an arrow and a mark."""

from dataclasses import dataclass, replace

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import distance_to_segments, dot, norms, unit
from mazeframe.model.grid import Grid
from mazeframe.model.mesh import OUTSIDE, Mesh
from mazeframe.model.topology import Topology

ARROW = np.array(
    [
        [0, 0],
        [-0.45, 0.32],
        [-0.45, 0.11],
        [-0.9, 0.11],
        [-0.9, -0.11],
        [-0.45, -0.11],
        [-0.45, -0.32],
    ]
)
"""An arrow with its tip at the origin, pointing along x."""

ARROW_GAP = 0.2


@dataclass(frozen=True, eq=False)
class Gate:
    """The `pieces` of outer wall that are left out, and the place beside them for an arrow."""

    pieces: Ints
    middle: Floats
    outwards: Floats
    scale: float

    @property
    def far_end(self) -> Floats:
        """The end of the arrow that is away from the maze."""
        return self.middle + self.outwards * (ARROW_GAP + self.scale * float(np.ptp(ARROW[:, 0])))

    def arrow(self, *, entering: bool) -> Floats:
        """The arrow's outline."""
        along, across = ARROW.T
        out = ARROW_GAP + self.scale * (-along if entering else along - along.min())
        sideways = self.outwards[::-1] * (1, -1)
        outline: Floats = np.outer(out, self.outwards) + np.outer(across * self.scale, sideways)
        return self.middle + outline


def find_gate(topology: Topology, room: int, *, entering: bool) -> Gate | None:
    """The best opening from a room to the open air, if it has one."""
    mesh, (low, high) = topology.mesh, frame(topology)
    outer = np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)
    pieces = outer[mesh.rooms[outer, 0] == room]
    if isinstance(topology, Grid) and topology.solid:  # Its other outer walls face into blocks.
        middles = mesh.segments(pieces).mean(axis=1)
        pieces = pieces[((middles == low) | (middles == high)).any(axis=1)]
    if not len(pieces):
        return None

    fitting = arrow_scale(float((high - low).max()))
    (x, y), (across, down) = topology.centers[room], topology.centers.T
    nearby = np.maximum(abs(across - x), abs(down - y)) < fitting + 6
    centers, rim = topology.centers[nearby], mesh.segments(outer[nearby[mesh.rooms[outer, 0]]])
    # People expect to go in at the top and come out at the bottom.
    liked = unit(topology.centers[room] - (low + high) / 2)
    liked[1] += -0.6 if entering else 0.6

    for opening in _openings(mesh, pieces, centers, liked):
        for scale in (fitting, min(fitting, 1.0), 0.5):
            gate = replace(opening, scale=scale)
            shaft = gate.middle + np.outer((0.6, ARROW_GAP + scale), gate.outwards)
            corners = np.vstack([gate.arrow(entering=entering), gate.far_end])[:, None]
            clear_of_rooms = distance_to_segments(centers, *shaft).min() > 0.62
            if clear_of_rooms and distance_to_segments(corners, rim[:, 0], rim[:, 1]).min() > 0.12:
                return gate
    return None


def _openings(mesh: Mesh, pieces: Ints, centers: Floats, liked: Floats) -> list[Gate]:
    """The gates that these pieces could make, best first: wide, well aimed, and under open sky."""
    middles, vectors = mesh.segments(pieces).mean(axis=1), mesh.outwards(pieces)
    merits = {}
    for middle, normal in zip(middles, unit(vectors), strict=True):
        # On a curved edge, many short pieces that face much the same way make one gate.
        alike = (dot(unit(vectors), normal) > 0.8) & (norms(middles - middle) < 0.5)
        span = vectors[alike].sum(axis=0)
        center = np.average(middles[alike], axis=0, weights=norms(vectors[alike]))
        around = (centers - center)[abs(centers - center).max(axis=1) < 5]
        in_front = np.count_nonzero(dot(unit(around), unit(span)) > 0.3)
        merit = 8 * min(float(norms(span)), 0.6) + dot(unit(span), liked) - 0.15 * in_front
        merits[Gate(pieces[alike], center, unit(span), 1)] = float(merit)
    return sorted(merits, key=lambda gate: -merits[gate])


def arrow_scale(side: float) -> float:
    """How large arrows are beside a maze so many rooms across: never lost, nor overbearing."""
    return max(0.35 + side / 36, 0.5)


def frame(topology: Topology) -> tuple[Floats, Floats]:
    """The top-left and bottom-right corners of the box round all the walls."""
    x, y = topology.mesh.corners.T
    return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])


def mark(topology: Topology, room: int, wall_width: float, *, star: bool) -> Floats:
    """The outline of a dot or a star that fits in a room."""
    mesh, center = topology.mesh, topology.centers[room]
    sides = mesh.segments(np.flatnonzero(mesh.rooms.ravel() == room) // 2)
    space = distance_to_segments(center, sides[:, 0], sides[:, 1]).min() - wall_width / 2
    radii = np.tile([0.9, 0.42], 5) if star else np.full(32, 0.64)
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    ring = np.column_stack([np.sin(angles), -np.cos(angles)]) * radii[:, None]
    outline: Floats = center + ring * np.clip(space, 0.16, 0.48)
    return outline
