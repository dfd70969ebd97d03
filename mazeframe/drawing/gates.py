"""Gates: the gaps in the outer wall at the start and the finish, each with an arrow beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.stretches import STANDARDS, has_smooth_outline, plain_stretches
from mazeframe.geometry.vectors import distance_to_segments, dot, norms, perpendicular, unit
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

ARROW_LENGTH = 0.9
MIN_ARROW_SCALE = 0.5

# These distances are in rooms.
ARROW_GAP = 0.2
"""The space between a gate and its arrow."""

SHAFT_START = 0.6
SHAFT_TO_CENTERS = 0.62
"""Beyond `SHAFT_START` from the gate, an arrow's axis keeps this far from every room's centre."""

ARROW_TO_WALLS = 0.12
"""An arrow's corners keep this far from the outer wall."""

WIDE_GATE = 0.6
"""A gate of this width is as good as any wider one."""


@dataclass(frozen=True, eq=False)
class Gate:
    """A gap made by leaving out these `pieces` of the mesh.

    `middle` is the centre of the gap, `outwards` is the unit vector that points out of the maze
    there, and `scale` is the size of the arrow.
    """

    pieces: Ints
    middle: Floats
    outwards: Floats
    scale: float

    @property
    def far_end(self) -> Floats:
        """The point on the arrow's axis that is farthest from the maze."""
        return self.middle + self.outwards * (ARROW_GAP + self.scale * ARROW_LENGTH)

    def arrow(self, *, entering: bool) -> Floats:
        """The outline of an arrow that points into the maze, or out of it."""
        along, across = ARROW.T
        from_near_end = -along if entering else along + ARROW_LENGTH
        outward_offsets = np.outer(ARROW_GAP + self.scale * from_near_end, self.outwards)
        sideways_offsets = np.outer(across * self.scale, perpendicular(self.outwards))
        outline: Floats = self.middle + (outward_offsets + sideways_offsets)
        return outline


def find_gate(topology: Topology, room: int, *, entering: bool) -> Gate | None:
    """The best gate from a room to the outside that has space for an arrow, or None."""
    mesh = topology.mesh
    low, high = mesh.bounding_box()
    boundary = np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)
    boundary_rooms = mesh.rooms[boundary, 0]
    pieces = boundary[(boundary_rooms == room) & topology.leads_out[boundary]]
    if topology.links:
        pieces = pieces[topology.piece_walls[pieces] < 0]  # A seam leads back into the maze.
    if isinstance(topology, Grid) and topology.solid:
        # In a tile map, only the pieces on the map's edge lead outside. The others face blocks.
        midpoints = mesh.segments(pieces).mean(axis=1)
        pieces = pieces[((midpoints == low) | (midpoints == high)).any(axis=1)]
    if not len(pieces):
        return None

    # Only the rooms near this one can be in the arrow's way.
    full_scale = arrow_scale(float((high - low).max()))
    center = topology.centers[room]
    is_nearby = _is_within(topology.centers, center, full_scale + 6)
    nearby_centers = topology.centers[is_nearby]
    nearby_walls = mesh.segments(boundary[is_nearby[boundary_rooms]])

    # A gate should face away from the middle. People also expect to enter at the top and to
    # leave at the bottom.
    preferred_direction = unit(center - (low + high) / 2)
    preferred_direction[1] += -0.6 if entering else 0.6

    for candidates in _candidate_gates(topology, room, pieces):
        candidates.sort(
            key=lambda gate: _score(gate, mesh, nearby_centers, preferred_direction), reverse=True
        )
        for candidate in candidates:
            for scale in (full_scale, min(full_scale, 1.0), MIN_ARROW_SCALE):
                gate = replace(candidate, scale=scale)
                if _arrow_fits(gate, nearby_centers, nearby_walls, entering=entering):
                    return gate
    return None


def rooms_with_gates(topology: Topology) -> list[int]:
    """The rooms at which the outer wall could have an entrance."""
    on_outline = np.unique(topology.mesh.rooms[topology.leads_out, 0]).tolist()
    return [room for room in on_outline if find_gate(topology, room, entering=True)]


def arrow_scale(side: float) -> float:
    """The size of the arrows for a maze whose longer side is this many rooms.

    They grow with the maze, so that they stay easy to find on the page.
    """
    return max(0.35 + side / 36, MIN_ARROW_SCALE)


def _candidate_gates(topology: Topology, room: int, pieces: Ints) -> Iterator[list[Gate]]:
    """Lists of gates through these pieces of a room's outer boundary, the best list first."""
    mesh = topology.mesh
    if not has_smooth_outline(topology):
        yield _gates_around(mesh, pieces)
        return
    for standard in STANDARDS:
        yield [_gate_through(mesh, gap) for gap in plain_stretches(topology, room, standard)]


def _gate_through(mesh: Mesh, pieces: Ints) -> Gate:
    midpoints, normals = mesh.segments(pieces).mean(axis=1), mesh.outwards(pieces)
    middle = np.average(midpoints, axis=0, weights=norms(normals))
    return Gate(pieces, middle, unit(normals.sum(axis=0)), scale=1)


def _gates_around(mesh: Mesh, pieces: Ints) -> list[Gate]:
    """A gate around each of these pieces of the outer boundary."""
    midpoints, directions = mesh.segments(pieces).mean(axis=1), unit(mesh.outwards(pieces))
    gates = []
    for midpoint, direction in zip(midpoints, directions, strict=True):
        # A curved edge has many short pieces. Those that are close and face alike form one gate.
        faces_alike = dot(directions, direction) > 0.8
        is_close = norms(midpoints - midpoint) < 0.5
        gates.append(_gate_through(mesh, pieces[faces_alike & is_close]))
    return gates


def _score(gate: Gate, mesh: Mesh, centers: Floats, preferred_direction: Floats) -> float:
    """Higher for a gate that is wide, faces the preferred way, and has few rooms in front of it."""
    width = float(norms(mesh.outwards(gate.pieces).sum(axis=0)))
    alignment = dot(gate.outwards, preferred_direction)
    to_rooms = centers[_is_within(centers, gate.middle, 5)] - gate.middle
    rooms_in_front = np.count_nonzero(dot(unit(to_rooms), gate.outwards) > 0.3)
    return float(8 * min(width, WIDE_GATE) + alignment - 0.15 * rooms_in_front)


def _arrow_fits(gate: Gate, centers: Floats, walls: Floats, *, entering: bool) -> bool:
    """Whether the gate's arrow stays clear of the rooms with these centres, and of these walls."""
    shaft_start = gate.middle + SHAFT_START * gate.outwards
    shaft_stop = gate.middle + (ARROW_GAP + gate.scale) * gate.outwards
    to_centers = distance_to_segments(centers, shaft_start, shaft_stop)
    corners = np.vstack([gate.arrow(entering=entering), gate.far_end])
    to_walls = distance_to_segments(corners[:, None], walls[:, 0], walls[:, 1])
    return bool(to_centers.min() > SHAFT_TO_CENTERS and to_walls.min() > ARROW_TO_WALLS)


def _is_within(points: Floats, center: Floats, reach: float) -> Bools:
    """For each point, whether it is less than `reach` from the centre in both x and y."""
    x, y = points.T
    is_within: Bools = np.maximum(abs(x - center[0]), abs(y - center[1])) < reach
    return is_within
