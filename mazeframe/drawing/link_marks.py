"""Marks that show where a link leads: letters on stairs, numbers at seams, and floors' names."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.gates import arrow_scale
from mazeframe.drawing.glyphs import filled, fitted, moved, text_area
from mazeframe.drawing.marks import beside_label, free_radii
from mazeframe.model.links import SEAM, STAIRS
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import Topology

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without I and O, which look like a wall and a room."""

BADGE = np.array([[0, -1.05], [0.8, -0.4], [0.8, 0.8], [-0.8, 0.8], [-0.8, -0.4]])
"""The sign for stairs that go up, in a room of radius 1. Upside down, it is for going down."""

# These are in rooms.
BADGE_CLEARANCE = 0.18
NUMBER_WIDTH, NUMBER_HEIGHT = 0.72, 0.42
NUMBER_DISTANCE, DOORWAY_DISTANCE = 0.52, 0.06
CAPTION_RISES = (0.35, 1.1, 2)

CAPTION_SHARES = (0.5, 0.75, 0.25)
"""Where a caption may go along the width of its floor, best first."""


class Mark(NamedTuple):
    """An area to fill, and the em of the text in it."""

    area: Any
    text_size: float


def link_marks(maze: Maze, arrows: Sequence[Floats], floor_caption: str) -> tuple[Polylines, float]:
    """The outlines for the open links, and their smallest em. Captions keep clear of `arrows`."""
    floor_of_room = maze.topology.floors
    marks = [*_stair_badges(maze, floor_of_room), *_seam_numbers(maze)]
    if floor_of_room.any() and floor_caption:
        obstacles = [*(mark.area for mark in marks), *map(shapely.Polygon, arrows)]
        marks += _floor_captions(maze.topology, floor_of_room, floor_caption, obstacles)
    smallest = min((mark.text_size for mark in marks), default=math.inf)
    return filled([mark.area for mark in marks]), smallest


def _fitted_text(text: str, center: Floats, width: float, height: float) -> Mark:
    ink = text_area(text)
    area = fitted(ink, center, width, height)
    return Mark(area, area.length / ink.length)


def _open_walls(maze: Maze, kind: str) -> Ints:
    walls = maze.topology.links.of_kind(kind).walls
    open_walls: Ints = walls[maze.is_open[walls]]
    return open_walls


def _stair_badges(maze: Maze, floor_of_room: Ints) -> Iterator[Mark]:
    """At both ends of each flight, the same letter cut out of a badge that points up or down."""
    topology = maze.topology
    rooms = topology.wall_rooms[_open_walls(maze, STAIRS)]
    radii = free_radii(topology, rooms.ravel(), BADGE_CLEARANCE).reshape(-1, 2)
    for name, both_rooms, both_radii in zip(_names(), rooms, radii, strict=False):
        for room, other_room, radius in zip(both_rooms, both_rooms[::-1], both_radii, strict=True):
            upright = 1 if floor_of_room[other_room] >= floor_of_room[room] else -1
            hole = _fitted_text(name, np.array([0, 0.06 * upright]), width=1.3, height=1.05)
            center = topology.centers[room]
            is_shared = maze.labels and maze.labels[room]
            place, size = beside_label(center, radius) if is_shared else (center, radius)
            badge = shapely.Polygon(BADGE * upright) - hole.area
            yield Mark(moved(badge, float(size), place), float(size) * hole.text_size)


def _names() -> Iterator[str]:
    """A, B, ..., Z, AA, AB, and so on."""
    for length in count(1):
        yield from map("".join, product(LETTERS, repeat=length))


def _seam_numbers(maze: Maze) -> Iterator[Mark]:
    """The same number at both doors of each seam: just outside, or else in the doorway."""
    doors = doors_of(maze.topology, _open_walls(maze, SEAM))
    spots = doors.middles + NUMBER_DISTANCE * doors.outwards
    sizes = np.ones(len(spots))
    if _are_crowded(spots):
        spots = doors.middles + DOORWAY_DISTANCE * doors.outwards
        sizes = np.minimum(doors.widths.min(axis=1), 1)
    for number, (both_spots, size) in enumerate(zip(spots, sizes, strict=True), 1):
        # In an inner corner of a net, the two doors are side by side and can share one number.
        can_share = math.dist(*both_spots) < size * NUMBER_WIDTH
        for spot in [both_spots.mean(axis=0)] if can_share else both_spots:
            yield _fitted_text(str(number), spot, size * NUMBER_WIDTH, size * NUMBER_HEIGHT)


def _are_crowded(spots: Floats) -> bool:
    """Whether the numbers of two seams would overlap, as in the notches of a zigzag edge."""
    points = shapely.points(spots.reshape(-1, 2))
    first, second = shapely.STRtree(points).query(points, "dwithin", NUMBER_WIDTH)
    return bool((first // 2 != second // 2).any())


def _floor_captions(
    topology: Topology, floor_of_room: Ints, template: str, obstacles: list[Any]
) -> list[Mark]:
    """A name above each floor: in the middle, or else as near to it as the obstacles allow."""
    low, high = topology.mesh.bounding_box()
    height = max(0.55, 0.75 * arrow_scale(float((high - low).max())))
    in_the_way = shapely.STRtree(obstacles)
    captions = []
    for floor in range(floor_of_room.max() + 1):
        corners = topology.outlines.select(floor_of_room == floor).points
        (left, top), (right, _) = corners.min(axis=0), corners.max(axis=0)
        words = template.replace("{number}", str(floor + 1))
        for rise, share in product(CAPTION_RISES, CAPTION_SHARES):
            center = np.array([left + share * (right - left), top - rise - height / 2])
            caption = _fitted_text(words, center, max(right - left, 2), height)
            if not len(in_the_way.query(caption.area.envelope.buffer(0.15))):
                break
        captions.append(caption)
    return captions
