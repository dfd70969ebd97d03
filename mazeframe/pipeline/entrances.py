"""Placing the start and the finish before carving.

For an age or a time they differ from maze to maze, and have gates that are wide enough.
"""

import math

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.drawing.gaps import gate_gap
from mazeframe.drawing.gates import find_gate
from mazeframe.geometry.vectors import norms
from mazeframe.graphs import components, steps_from
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.places import is_random, locate, locate_ends
from mazeframe.model.topology import Topology
from mazeframe.pipeline.spec import MazeSpec

START_ZONE = 0.3
"""The start is in this share of the maze at its top, or at its left if it is wide."""

ABOVE_LETTERS = 0.1
WIDE = 1.7
FAR_ENOUGH = 0.75
"""The finish is at least this share of the greatest distance from the start."""

MOST_TRIES = 24


def first_ends(
    spec: MazeSpec, floor: Topology, narrowest_door: float, rng: np.random.Generator
) -> tuple[int, int]:
    """The start on the first copy of a floor, and the finish on the last.

    An end that is `random` or `farthest` is not known until walls are open, so another stands in.
    """
    places = [None if is_random(place) else place for place in (spec.start, spec.finish)]
    ends = spec.memo.get(
        "ends",
        (floor, repr(places), spec.copies),
        lambda: locate_ends(floor, places[0], places[1], spec.copies),
    )
    if not spec.goal.is_tailored:
        return ends
    (start_copy, start), (finish_copy, finish) = (divmod(end, floor.room_count) for end in ends)
    given = None if places[0] is None else start, None if places[1] is None else finish
    most_moves = spec.figure.most_direct_moves / spec.copies if spec.figure else math.inf
    start, finish = _varied_ends(floor, given, narrowest_door, most_moves, rng)
    return start_copy * floor.room_count + start, finish_copy * floor.room_count + finish


def _varied_ends(
    floor: Topology,
    given: tuple[int | None, int | None],
    narrowest_door: float,
    most_moves: float,
    rng: np.random.Generator,
) -> tuple[int, int]:
    """The `given` ends, with a random one for each None, no more than `most_moves` apart.

    They are far apart on the outline. A finish that the topology puts inside the maze stays there.
    """
    start, finish = given
    outline = _outline(floor)
    rim = np.unique(floor.mesh.rooms[outline, 0])
    usual_finish = locate(floor, floor.ends[1], "finish")
    is_inside = usual_finish not in floor.mesh.rooms[floor.mesh.rooms[:, 1] == OUTSIDE, 0]
    if finish is None and is_inside and usual_finish != start:
        finish = usual_finish
    if start is None:
        rooms = _first_rooms(floor, rim) if finish is None else _far(floor, rim, finish, most_moves)
        start = _with_best_gate(floor, outline, rooms, narrowest_door, rng, entering=True)
    if finish is None:
        rooms = _far(floor, rim, start, most_moves)
        finish = _with_best_gate(floor, outline, rooms, narrowest_door, rng, entering=False)
    return start, finish


def _outline(floor: Topology) -> Ints:
    """The pieces of the outer boundary, with its seams. A hole, such as an eye, is left out."""
    mesh = floor.mesh
    pieces = np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)
    corners = mesh.piece_corners[pieces]
    rings = components(len(mesh.corners), corners)[corners[:, 0]]
    leftmost = mesh.corners[corners[:, 0], 0].argmin()
    return pieces.compress(rings == rings[leftmost])


def _first_rooms(floor: Topology, rim: Ints) -> Ints:
    """The rooms where a reader's eye begins."""
    x, y = floor.centers[rim].T
    along = x if np.ptp(x) > WIDE * np.ptp(y) else y
    is_first = along - along.min() <= START_ZONE * np.ptp(along)
    if floor.lettering:  # The route goes from above the letters to below them.
        is_first = y - y.min() <= ABOVE_LETTERS * np.ptp(y)
    return rim.compress(is_first)


def _far(floor: Topology, rim: Ints, other_end: int, most_moves: float) -> Ints:
    """The rooms that are about as far from the other end as so many moves allow."""
    if floor.lettering:  # The route should go around the letters, and not only along one side.
        heights = abs(floor.centers[rim, 1] - floor.centers[other_end, 1]).round(6)
        rim = rim[heights >= FAR_ENOUGH * heights.max()]
    moves = steps_from(floor.adjacency, other_end)[rim]
    rooms = rim[moves <= max(most_moves, moves.min() + 1)]
    distances = norms(floor.centers[rooms] - floor.centers[other_end]).round(6)
    return rooms.compress(distances >= FAR_ENOUGH * distances.max())


def _with_best_gate(
    floor: Topology,
    outline: Ints,
    rooms: Ints,
    narrowest_door: float,
    rng: np.random.Generator,
    *,
    entering: bool,
) -> int:
    """A random one of the rooms, with a gate that is wide enough if any has.

    An arrow that sticks out at the side would make the maze smaller on the page, so it is avoided.
    """
    (left, _), (right, _) = floor.mesh.bounding_box()
    best_room, best_merit = -1, -1
    for room in rooms[rng.random(len(rooms)).argsort()][:MOST_TRIES].tolist():
        gate = find_gate(floor, room, entering=entering)
        if gate and gate.pieces[0] in outline and gate_gap(floor, gate) >= narrowest_door:
            if left <= gate.far_end[0] <= right:
                return int(room)
            merit = 2
        else:
            merit = 0 if gate else 1
        if merit > best_merit:
            best_room, best_merit = room, merit
    return best_room
