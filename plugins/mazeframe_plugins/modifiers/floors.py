"""Stacking copies of a topology as floors, joined by stairs. On the page they lie side by side."""

import math
from dataclasses import replace
from itertools import product
from typing import Annotated

import numpy as np

from mazeframe import Links, Maze, Option, OutOfReachError, Topology, hookimpl
from mazeframe.graphs import kruskal
from mazeframe.kit import (
    STAIRS,
    STAIRS_LENGTH,
    Bools,
    Context,
    Control,
    Extent,
    Floats,
    Ints,
    Net,
    Polylines,
    Register,
    RouteTree,
    Sizing,
    arrow_scale,
    distance_to_segments,
    limits,
    norms,
)

SMALLEST_ROOM_MM = 4

LANDSCAPE = 1.6
"""The aspect that the floors are arranged for, if the user gives none."""

LEAST_GAP = 2.5
"""The space between floors, in rooms. It holds the captions and the arrows."""

MAX_WIDENINGS = 20

LETTER_RADIUS = 0.36
"""Stairs are marked with a letter, which needs this much space around the room's centre."""

CANDIDATES = 4
"""Each flight of stairs takes the loneliest of this many random rooms, which spreads them out."""


NUMBER = Option(
    "Floors of that size, joined by stairs.",
    min=1,
    max=12,
    control=Control(label="Floors", section="Links", placeholder="1"),
)


def floors(
    flat: Topology,
    rng: np.random.Generator,
    context: Context,
    *,
    number: Annotated[int, NUMBER] = 2,
) -> Topology:
    """Several floors side by side, joined by stairs. Their rooms are numbered floor by floor."""
    limits.LINKED_ROOMS.check(number * flat.room_count)
    return _stacked(flat, number, context.ends, context.frame, rng) if number > 1 else flat


def _stacked(
    flat: Topology,
    floors: int,
    ends: tuple[int, int],
    aspect: float | None,
    rng: np.random.Generator,
) -> Topology:
    building = _side_by_side(flat, _floor_shifts(flat, floors, aspect or LANDSCAPE))
    lower_rooms = _place_stairs(flat, floors, ends, rng)
    stair_rooms = np.column_stack([lower_rooms, lower_rooms + flat.room_count])
    landings = _landings(building, stair_rooms.ravel(), rng)
    stairs = building.wall_count + np.arange(len(stair_rooms))
    building = building.linked(stair_rooms, STAIRS, building.centers[stair_rooms])

    # Two flights could share both of their landings, and required walls must form no loop.
    wanted = np.concatenate([building.required, stairs, landings])
    forest = kruskal(building.room_count, building.wall_rooms[wanted], np.arange(len(wanted)))
    return building.changed(required=wanted[forest], ends=ends)


def _resize(context: Context, build: object, number: int) -> Extent:
    """The extent of one floor, such that all of them fill the frame."""
    extent, frame = context.extent, context.frame
    if extent.size or not frame:
        return extent
    rows, columns = _arrangement(number, np.ones(2), frame)
    return replace(extent, aspect=frame * rows / columns)


def _over_more_stairs(maze: Maze, rng: np.random.Generator, context: Context, number: int) -> Maze:
    """Send the route on detours that take more stairs.

    Left to chance, about one route in a hundred ever goes down again, so any stairs up would do.
    """
    tree, stairs = RouteTree.of(maze), maze.topology.links.of_kind(STAIRS).walls
    for _ in range(number - 1):
        useful = np.flatnonzero(tree.detour_gains(np.isin(tree.doors, stairs)) > 0)
        if len(useful):
            tree = tree.rerouted(rng.choice(useful), rng)
    return tree.to_maze()


def _arrangement(floors: int, floor_size: Floats, aspect: float) -> tuple[int, int]:
    """The rows and columns of floors that can be drawn largest in a frame of this aspect."""
    width, height = floor_size.tolist()

    def frame_height_and_places(arrangement: tuple[int, int]) -> tuple[float, int]:
        rows, columns = arrangement
        return max(rows * height, columns * width / aspect), rows * columns

    arrangements = [(math.ceil(floors / columns), columns) for columns in range(floors, 0, -1)]
    return min(arrangements, key=frame_height_and_places)


def _floor_shifts(flat: Topology, floors: int, aspect: float) -> Floats:
    """How far each floor lies from the first. They are in reading order."""
    points = flat.outlines.points
    size = np.ptp(np.vstack([points, flat.net.tabs.points]) if flat.net else points, axis=0)
    rows, columns = _arrangement(floors, size + LEAST_GAP, aspect)
    counts = np.array([columns, rows])

    # A wider gap makes the whole picture larger, and with it the arrows that the gap must hold.
    gap = LEAST_GAP
    for _ in range(MAX_WIDENINGS):
        pitch = np.ceil(size + gap)  # Whole numbers keep a grid's walls on whole pixels.
        longest_side = float((pitch * (counts - 1) + size).max())
        needed = 2.2 * arrow_scale(longest_side) + 1
        if (pitch - size).min() >= needed:
            break
        gap = needed
    row, column = np.divmod(np.arange(floors), columns)
    shifts: Floats = np.column_stack([column, row]) * pitch
    return shifts


def _side_by_side(flat: Topology, shifts: Floats) -> Topology:
    """A copy of the topology at each shift, with no stairs yet."""
    floors = np.arange(len(shifts))

    def repeated(lines: Polylines) -> Polylines:
        points = np.vstack([lines.points + shift for shift in shifts])
        return Polylines.counted(points, np.tile(lines.counts, len(shifts)))

    heights = np.repeat(floors * STAIRS_LENGTH, flat.room_count)
    own = flat.links
    links = [
        Links(own.walls + floor * flat.wall_count, own.kinds, own.ports + shift)
        for floor, shift in enumerate(shifts)
    ]
    return Topology(
        np.vstack([flat.centers + shift for shift in shifts]),
        np.vstack([flat.wall_rooms + floor * flat.room_count for floor in floors]),
        lambda: repeated(flat.outlines),
        links=Links.joined(links),
        positions=np.column_stack([np.tile(flat.positions, (len(shifts), 1)), heights]),
        required=np.concatenate([flat.required + floor * flat.wall_count for floor in floors]),
        net=flat.net and Net(repeated(flat.net.folds), repeated(flat.net.tabs)),
        lettering=flat.lettering and repeated(flat.lettering),
        details=flat.details and repeated(flat.details),
    )


def _place_stairs(
    flat: Topology, floors: int, ends: tuple[int, int], rng: np.random.Generator
) -> Ints:
    """The room of the whole at the foot of each flight of stairs."""
    flights_per_floor = round(flat.room_count**0.25)
    is_suitable = _is_suitable_for_stairs(flat)
    taken: list[list[int]] = [[] for _ in range(floors)]  # The ends and the stairs of each floor.
    for end in ends:
        floor, room = divmod(end, flat.room_count)
        taken[floor].append(room)

    # Each round adds one flight above each floor, so that a small maze shares out its rooms.
    lower_rooms = []
    for flight, floor in product(range(flights_per_floor), range(floors - 1)):
        to_avoid = taken[floor] + taken[floor + 1]
        is_free = is_suitable.copy()
        is_free[to_avoid] = False
        if is_free.any():
            room = _lonely_room(flat, np.flatnonzero(is_free), to_avoid, rng)
            taken[floor].append(room)
            taken[floor + 1].append(room)
            lower_rooms.append(floor * flat.room_count + room)
        elif flight == 0:
            raise OutOfReachError("`floors` needs rooms for the stairs, and these have too few")
    return np.sort(lower_rooms)


def _is_suitable_for_stairs(flat: Topology) -> Bools:
    """For each room, whether it can hold a letter and is no part of a crossing."""
    outlines = flat.outlines
    corners, next_corners = outlines.points, outlines.points[outlines.successors]
    to_sides = distance_to_segments(flat.centers[outlines.owners], corners, next_corners)
    is_suitable: Bools = np.minimum.reduceat(to_sides, outlines.first_indices) >= LETTER_RADIUS
    is_suitable[flat.wall_rooms[flat.required]] = False
    is_suitable[flat.wall_rooms[flat.links.of_kind(STAIRS).walls]] = False
    return is_suitable


def _lonely_room(flat: Topology, free: Ints, to_avoid: list[int], rng: np.random.Generator) -> int:
    """Mitchell's best candidate: of a few random rooms, the farthest from those to avoid."""
    candidates = free[(rng.random(CANDIDATES) * len(free)).astype(int)]
    distances = norms(flat.centers[candidates, None] - flat.centers[to_avoid])
    return int(candidates[distances.min(axis=1, initial=np.inf).argmax()])


def _landings(building: Topology, stair_rooms: Ints, rng: np.random.Generator) -> Ints:
    """A random wall of each of these rooms. With it open, stairs never end in a closed cell."""
    graph = building.adjacency
    rooms = stair_rooms[graph.degrees[stair_rooms] > 0]
    choices = (rng.random(len(rooms)) * graph.degrees[rooms]).astype(int)
    walls: Ints = graph.edges[graph.offsets[rooms] + choices]
    return walls


def _sizing(sizing: Sizing, context: Context, **_: object) -> Sizing:
    """Rooms large enough for the letters on the stairs to print at 7 pt."""
    return replace(sizing, smallest_room_mm=max(sizing.smallest_room_mm, SMALLEST_ROOM_MM))


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        floors,
        shortcut=True,
        off=1,
        links=STAIRS,
        avoids_ends=True,
        copies=lambda number: number,
        sizing=_sizing,
        resize=_resize,
        after_carving=_over_more_stairs,
        limit=limits.LINKED_ROOMS,
    )
