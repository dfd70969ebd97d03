"""Cutting one room's outline into parts, by spokes from its centre to the middles of its sides."""

import math
from collections.abc import Container, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

from mazeframe import OptionError
from mazeframe.kit import Polylines

Point: TypeAlias = complex
"""A point (x, y) as x + yj. Multiplying a vector by 1j turns it clockwise on the page."""

OUTSIDE = -1

SHORTEST_SIDE = 0.36
"""A shorter side gets no spoke, unless it has a wall that can be opened."""

CLEARANCE = 0.1
"""A spoke needs this much space on each side at the centre, tapering to none at its foot."""

OUTER_SPOKE_SPACING = 1.3
FEWEST_SPOKES = 3
SHARP_CORNER = math.cos(math.radians(35))
MOST_BEND, LEAST_BEND = math.sin(math.radians(20)), math.sin(math.radians(0.5))


class Side(NamedTuple):
    """A stretch of a room's outline, clockwise, with one room or the outside beyond it."""

    points: list[Point]
    beyond: int

    @property
    def length(self) -> float:
        """The distance along it."""
        return sum(abs(b - a) for a, b in pairwise(self.points))


def clockwise_rings(outlines: Polylines) -> list[list[Point]]:
    rings = []
    for corners, area in zip(outlines.tolist(), outlines.areas(), strict=True):
        points = [complex(x, y) for x, y in (corners if area > 0 else corners[::-1])]
        rings.append([point for point, next_point in edges_of(points) if point != next_point])
    return rings


def edges_of(ring: list[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def sides_of(ring: list[Point], room_of_edge: dict[tuple[Point, Point], int]) -> list[Side]:
    """An outline, broken where the room beyond changes, and at sharp corners on the outside."""
    beyond = [room_of_edge.get((b, a), OUTSIDE) for a, b in edges_of(ring)]
    headings = [(b - a) / abs(b - a) for a, b in edges_of(ring)]
    breaks = []
    for index, room in enumerate(beyond):
        is_sharp = (headings[index] / headings[index - 1]).real < SHARP_CORNER
        if room != beyond[index - 1] or (room == OUTSIDE and is_sharp):
            breaks.append(index)
    breaks = breaks or [0]
    twice_round = ring + ring
    return [
        Side(twice_round[first : last + 1], beyond[first])
        for first, last in pairwise([*breaks, breaks[0] + len(ring)])
    ]


def hidden_sides(sides: list[Side], center: Point) -> list[Side]:
    """The sides whose middles cannot be seen from the centre, because of a notch in the room."""
    import shapely

    edges = [edge for side in sides for edge in pairwise(side.points)]
    if all(((center - a) / (b - a)).imag * abs(b - a) > CLEARANCE for a, b in edges):
        return []  # The centre is well inside the line of every edge.
    room = shapely.Polygon(packed([[a for a, _ in edges]]).points).buffer(0.001)

    def is_in_sight(foot: Point) -> bool:
        sideways = CLEARANCE * 1j * (foot - center) / abs(foot - center)
        wedge = packed([[foot, center + sideways, center - sideways]])
        return bool(room.covers(shapely.Polygon(wedge.points)))

    return [side for side in sides if not is_in_sight(_cut(side, [0.5])[0][-1])]


def arcs_between_spokes(sides: list[Side], walled: Container[int], bare: list[Side]) -> list[Side]:
    """An outline, cut from the foot of one spoke to the next. `beyond` is at each arc's end.

    `walled` holds the rooms that a door could lead to. The `bare` sides get no spoke.
    """
    spoke_counts = [0 if side in bare else _spoke_count(side, walled) for side in sides]
    outer = [k for k, side in enumerate(sides) if side.beyond == OUTSIDE and side not in bare]
    while sum(spoke_counts) < FEWEST_SPOKES:
        if not outer:
            raise too_crooked()
        spoke_counts[max(outer, key=lambda k: sides[k].length / (spoke_counts[k] + 1))] += 1

    arcs, points = [], list[Point]()
    for side, count in zip(sides, spoke_counts, strict=True):
        *finished, unfinished = _cut(side, [(k + 0.5) / count for k in range(count)])
        for piece in finished:
            arcs.append(Side(points + piece, side.beyond))
            points = []
        points += unfinished
    arcs[0] = Side(points + arcs[0].points, arcs[0].beyond)
    return [Side([point for point, _ in groupby(arc.points)], arc.beyond) for arc in arcs]


def _spoke_count(side: Side, walled: Container[int]) -> int:
    if side.length < SHORTEST_SIDE and side.beyond not in walled:
        return 0
    return max(round(side.length / OUTER_SPOKE_SPACING), 1) if side.beyond == OUTSIDE else 1


def _cut(side: Side, fractions: list[float]) -> list[list[Point]]:
    """A side in pieces, cut at these fractions of its length, which are alike from either end."""
    first, last = side.points[0], side.points[-1]
    if (first.real, first.imag) > (last.real, last.imag):
        # Both of a side's rooms must find the very same point, so both measure from one end.
        pieces = _cut(Side(side.points[::-1], side.beyond), fractions)
        return [piece[::-1] for piece in reversed(pieces)]

    pieces, walked = [[first]], 0.0
    cuts = [fraction * side.length for fraction in reversed(fractions)]
    for a, b in pairwise(side.points):
        while cuts and cuts[-1] <= walked + abs(b - a):
            foot = a + (b - a) * (cuts.pop() - walked) / abs(b - a)
            foot = next((corner for corner in (a, b) if abs(corner - foot) < 0.002), foot)
            pieces[-1].append(foot)
            pieces.append([foot])
        pieces[-1].append(b)
        walked += abs(b - a)
    return pieces


def _spoke(foot: Point, before_foot: Point, center: Point) -> list[Point]:
    """The points of a spoke after its foot, up to the centre.

    If a slight bend lets it leave the side at a right angle, it bends. So it follows a polar ring.
    """
    inwards = 1j * (foot - before_foot) / abs(foot - before_foot)
    chord = center - foot
    bend = abs((chord / inwards).imag) / abs(chord) if chord else 0
    if not LEAST_BEND < bend < MOST_BEND:
        return [center]
    control = foot + inwards * abs(chord) / 2
    curve = [
        (1 - t) ** 2 * foot + 2 * t * (1 - t) * control + t**2 * center for t in (1 / 3, 2 / 3)
    ]
    return [*curve, center]


def parts_within(arcs: list[list[Point]], center: Point) -> list[list[Point]]:
    """The outline of the part within each arc. The spokes are straight if bent ones would cross."""
    import shapely

    bent = [_spoke(arc[-1], arc[-2], center) for arc in arcs]
    for spokes in (bent, [[center]] * len(arcs)):
        parts = [arc + spokes[k] + spokes[k - 1][-2::-1] for k, arc in enumerate(arcs)]
        lines = packed(parts)
        rings = shapely.linearrings(lines.points, indices=lines.owners)
        if shapely.is_simple(rings).all() and (lines.areas() > 0).all():
            return parts
    raise too_crooked()


def too_crooked() -> OptionError:
    """The refusal for a room that spokes cannot divide."""
    return OptionError(
        "the unicursal transform cannot divide one of these rooms, as it is too crooked",
        advice=["use another number of rooms", "choose another `topology`"],
    )


def packed(rings: list[list[Point]]) -> Polylines:
    return Polylines.of([(point.real, point.imag) for point in ring] for ring in rings)
