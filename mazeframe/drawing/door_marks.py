"""What stands in a doorway: an arrow, a shape, a lock or an answer, and the jambs beside it."""

import math
from collections import defaultdict
from typing import Any

import numpy as np
import shapely
from shapely.affinity import rotate
from shapely.ops import substring

from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.gates import ARROW, ARROW_LENGTH
from mazeframe.drawing.glyphs import filled, fitted, moved, text_area
from mazeframe.drawing.layers import MARK, WALL, Layer
from mazeframe.drawing.style import TRANSPARENT, Style
from mazeframe.io.fonts import Font
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines

ORIGIN = np.zeros(2)

# These are in rooms, for a door that is one room wide.
ARROW_SCALE, LOCK_SCALE = 0.46, 0.5
CLEARING = 0.035
"""The blank paper round a mark."""

SHORT_TEXT, LONG_TEXT = (0.25, 0.14), (0.64, 0.125)
"""The most space for an answer. A long one lies along its door."""

SHORT_LETTERS = 3
PILL_MARGIN = 0.045
NARROWEST_SCALE = 0.7
JAMB_SHARE = 0.11

NARROWEST_DOORWAY = 0.48
"""A door gets shorter jambs, or none, so that it stays this wide."""

SHAPES = {
    "circle": (shapely.Point(0, 0).buffer(0.19) - shapely.Point(0, 0).buffer(0.1), "#d42a2a"),
    "square": (shapely.box(-0.15, -0.15, 0.15, 0.15), "#1a5fd0"),
    "triangle": (shapely.Polygon([(0, -0.22), (0.21, 0.15), (-0.21, 0.15)]), "#c77700"),
}
SHACKLE = shapely.Point(0, -0.27).buffer(0.31) - shapely.Point(0, -0.27).buffer(0.18)
LOCK_BODY = shapely.box(-0.36, -0.2, 0.36, 0.46).buffer(0.07)
LOCK_LETTER_CENTER, LOCK_LETTER_SIZE = np.array([0, 0.13]), 0.56


def lock_labels(maze: Maze) -> set[str]:
    """The labels of the doors that are locked. Each has a key: the one room with that label."""
    doors, rooms = list(maze.door_labels or ()), list(maze.labels or ())
    labels = set(filter(None, doors))
    return labels if all(rooms.count(label) == 1 for label in labels) else set()


def door_mark_layers(maze: Maze, style: Style, font: Font) -> list[Layer]:
    """The marks of the open doors, each on a patch of blank paper."""
    arrows, locks = maze.board.arrows, lock_labels(maze)
    labels = maze.board.door_labels
    walls = np.array([wall for wall in maze.opened.tolist() if labels[wall] or wall in arrows], int)
    doors = doors_of(maze.topology, walls)
    by_color, text_size = defaultdict(list), math.inf
    for wall, middle, (x, y), width in zip(
        walls.tolist(), doors.middles[:, 0], doors.outwards[:, 0], doors.widths[:, 0], strict=True
    ):
        label, color, em = labels[wall], style.wall_color, math.inf
        degrees = math.degrees(math.atan2(y, x))
        if not label:
            is_outwards = arrows[wall] == maze.topology.wall_rooms[wall, 0]
            mark = _arrow(degrees if is_outwards else degrees + 180)
        elif label in SHAPES:
            mark, color = SHAPES[label]
        else:
            mark, em = _lock(label, font) if label in locks else _answer(label, font, degrees)
        scale = min(max(width / NARROWEST_SCALE, NARROWEST_SCALE), 1)
        by_color[color].append(moved(mark, scale, middle))
        text_size = min(text_size, scale * em)

    layers = [
        Layer("door marks", filled(marks), color, role=MARK, text_size=text_size)
        for color, marks in by_color.items()
    ]
    if layers and style.background != TRANSPARENT:
        hulls = shapely.convex_hull([mark for marks in by_color.values() for mark in marks])
        patches = filled(shapely.buffer(hulls, CLEARING, quad_segs=2))
        layers.insert(0, Layer("clearings", patches, style.background, role=MARK))
    return layers


def jamb_layers(maze: Maze, color: str, width: float) -> list[Layer]:
    """A stub of wall at each side of a door.

    A maze with a rule has so many doors that without these, one could not see where a room ends.
    """
    topology = maze.topology
    stubs = []
    for wall in np.setdiff1d(maze.opened, [*topology.required, *topology.links.walls]):
        segments = topology.mesh.segments(np.flatnonzero(topology.piece_walls == wall))
        for door in shapely.get_parts(shapely.line_merge(shapely.multilinestrings(segments))):
            length = min(JAMB_SHARE * door.length, (door.length - NARROWEST_DOORWAY) / 2)
            if length > 0:
                stubs += [substring(side, 0, length).coords for side in (door, door.reverse())]
    return [Layer("jambs", Polylines.of(stubs), color, width, role=WALL)] if stubs else []


def _arrow(degrees: float) -> Any:
    arrow = shapely.Polygon(ARROW_SCALE * (ARROW + np.array([ARROW_LENGTH / 2, 0])))
    return rotate(arrow, degrees, origin=(0, 0))


def _lock(label: str, font: Font) -> tuple[Any, float]:
    """A padlock with a letter cut out of it, and that letter's em."""
    ink = text_area(label, font)
    letter = fitted(ink, LOCK_LETTER_CENTER, LOCK_LETTER_SIZE, LOCK_LETTER_SIZE)
    lock = moved((SHACKLE | LOCK_BODY) - letter, LOCK_SCALE, ORIGIN)
    return lock, LOCK_SCALE * letter.length / ink.length


def _answer(label: str, font: Font, degrees: float) -> tuple[Any, float]:
    """Some text cut out of a rounded box, and its em. Its door faces this many `degrees`."""
    ink, is_long = text_area(label, font), len(label) > SHORT_LETTERS
    width, height = LONG_TEXT if is_long else SHORT_TEXT
    left, top, right, bottom = ink.bounds
    em = min(width / (right - left), height / max(bottom - top, 0.7))
    text = moved(ink, em, -em * np.array([left + right, top + bottom]) / 2)
    mark = text.envelope.buffer(PILL_MARGIN, quad_segs=4) - text
    along_door = (degrees + 1) % 180 - 91  # From -91 to 89, so that it is never upside down.
    return rotate(mark, along_door, origin=(0, 0)) if is_long else mark, em
