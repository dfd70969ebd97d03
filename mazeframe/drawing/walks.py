"""The answer to a rule, which may pass a room several times, or jump over rooms."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.glyphs import filled, fitted, text_area
from mazeframe.drawing.layers import ROUTE, Layer
from mazeframe.geometry.bezier import bernstein_weights
from mazeframe.geometry.vectors import norms, perpendicular, unit
from mazeframe.model.board import Door
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines

# These are in rooms.
LINE_WIDTH = 0.05
LANE, ALL_LANES = 0.24, 0.56
HANDLE, TURNING_HANDLE = 0.33, 0.6
"""How far a curve heads into a room: usually, and where it turns back."""

ARROWHEAD = 0.085
BADGE_OFFSET, BADGE_RADIUS, NUMBER_HEIGHT = np.array([-0.29, -0.29]), 0.22, 0.22

CURVE_STEPS = 10
STEPS_PER_ARROWHEAD = 3


def is_plain_route(maze: Maze, rooms: Sequence[int]) -> bool:
    """Whether each move passes one door, and no room comes twice."""
    return len(set(rooms)) == len(rooms) and all(len(each) == 1 for each in maze.steps_of(rooms))


def is_numbered(maze: Maze, rooms: Sequence[int]) -> bool:
    """Whether a line would not do: it would run over labels, or a move passes no door."""
    lengths = set(map(len, maze.steps_of(rooms)))
    return 0 in lengths or (bool(maze.labels) and lengths != {1})


def numbered_stops(maze: Maze, rooms: Sequence[int], color: str) -> Layer:
    """A badge with the move's number in each room where one ends."""
    badges, visits, em = [], Counter[int](), np.inf
    for number, room in enumerate(rooms[1:], 1):
        corner = BADGE_OFFSET * [(1, 1), (-1, 1), (1, -1), (-1, -1)][visits[room] % 4]
        center, ink = maze.topology.centers[room] + corner, text_area(str(number))
        digits = fitted(ink, center, 1.6 * BADGE_RADIUS, NUMBER_HEIGHT)
        badges.append(shapely.Point(center).buffer(BADGE_RADIUS, quad_segs=6) - digits)
        visits[room] += 1
        em = min(em, digits.length / ink.length)
    return Layer("route", filled(badges), color, role=ROUTE, text_size=em)


def walk_layer(maze: Maze, rooms: Sequence[int], color: str) -> Layer:
    """A line with arrowheads. Each pass through a door has a lane of its own."""
    steps = [step for move in maze.steps_of(rooms) for step in move]
    exits, exit_headings, entries, entry_headings = _crossings(maze, steps)
    centers, still = maze.topology.centers, np.zeros((1, 2))
    # In each room a curve runs from where the line enters to where it leaves.
    begins, ends = np.vstack([centers[rooms[0]], entries]), np.vstack([exits, centers[rooms[-1]]])
    headings_in, headings_out = (
        np.vstack([still, entry_headings]),
        np.vstack([exit_headings, still]),
    )
    walls = [wall for wall, _ in steps]
    turns_back = np.equal([-1, *walls], [*walls, -2])
    handles = np.where(turns_back, TURNING_HANDLE, np.minimum(HANDLE, norms(ends - begins) / 2))
    controls = [begins, begins + handles[:, None] * headings_in]
    controls += [ends - handles[:, None] * headings_out, ends]
    curves = bernstein_weights(CURVE_STEPS) @ np.stack(controls, axis=1)

    tips = exits[1::STEPS_PER_ARROWHEAD]
    forwards = ARROWHEAD * unit(exit_headings[1::STEPS_PER_ARROWHEAD])
    barbs = [tips - forwards + side * perpendicular(forwards) for side in (1, -1)]
    arrowheads = np.stack([barbs[0], tips, barbs[1]], axis=1)
    return Layer("route", Polylines.of([*curves, *arrowheads]), color, LINE_WIDTH, role=ROUTE)


def _crossings(maze: Maze, steps: list[Door]) -> tuple[Floats, Floats, Floats, Floats]:
    """For each step, where the line leaves a room and its heading, and the same on entering."""
    walls, rooms = np.array(steps).T
    doors, each = doors_of(maze.topology, walls), np.arange(len(steps))
    entered = (maze.topology.wall_rooms[walls, 1] == rooms).astype(int)
    leaving, entering = doors.outwards[each, 1 - entered], -doors.outwards[each, entered]

    # The first pass keeps to its right, and each later one is a lane further over.
    passes, offsets = Counter(walls.tolist()), []
    first_side: dict[int, int] = {}
    passed: Counter[int] = Counter()
    for wall, side, width in zip(walls.tolist(), entered.tolist(), doors.widths[:, 0], strict=True):
        lane = min(LANE, ALL_LANES / passes[wall]) * min(width, 1)
        direction = 1 if first_side.setdefault(wall, side) == side else -1
        offsets.append(direction * lane * ((passes[wall] - 1) / 2 - passed[wall]))
        passed[wall] += 1
    sideways = np.array(offsets)[:, None]
    exits = doors.middles[each, 1 - entered] + sideways * perpendicular(leaving)
    entries = doors.middles[each, entered] + sideways * perpendicular(entering)
    return exits, leaving, entries, entering
