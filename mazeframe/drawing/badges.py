"""A user's marks as layers. Each is a coloured disc, with an emoji or an initial on it."""

from collections.abc import Callable, Mapping
from itertools import cycle

import numpy as np
import shapely

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.emoji import find_emoji, line_art
from mazeframe.drawing.glyphs import filled, text_area
from mazeframe.drawing.layers import MARK, Layer
from mazeframe.model.polylines import Polylines

BADGE_COLORS = ("#c2570c", "#7a3db8", "#0b7a75", "#b8236f", "#5c6b12", "#44516b")
SYMBOL_COLOR = "#ffffff"

# These are fractions of the radius of a room's free space.
BADGE_RADIUS, SHARED_RADIUS = 0.9, 0.48
CORNERS = 0.52 * np.array([[1, -1], [-1, 1], [-1, -1], [1, 1]])

# These are fractions of a disc's radius.
SYMBOL_RADIUS = 0.78
LINE_GROWTH = 0.012

DISC = Polylines.of([shapely.get_coordinates(shapely.Point(0, 0).buffer(1, quad_segs=8))[:0:-1]])

Spaces = Callable[[Ints], tuple[Floats, Floats]]
"""Gives the centre and the radius of the free space in each of some rooms."""


def badge_layers(marks: Mapping[str, Ints], spaces: Spaces, occupied: Ints) -> list[Layer]:
    """Two layers for each kind of mark: its discs, and its symbols.

    A mark that shares its room, with another mark or with what is in an `occupied` room, is
    smaller and stands aside.
    """
    every_room = np.concatenate([occupied, *marks.values()])
    sharer_counts = np.bincount(every_room)
    placed_counts = np.zeros_like(sharer_counts)
    layers = []
    for (name, rooms), color in zip(marks.items(), cycle(BADGE_COLORS)):
        centers, radii = spaces(rooms)
        is_shared = sharer_counts[rooms] > 1
        corners = CORNERS[placed_counts[rooms] % len(CORNERS)]
        placed_counts[rooms] += 1
        centers = centers + corners * (is_shared * radii)[:, None]
        radii = radii * np.where(is_shared, SHARED_RADIUS, BADGE_RADIUS)
        layers += [
            Layer(f"mark {name}", _copies(DISC, centers, radii), color, role=MARK),
            Layer(
                f"symbol {name}", _copies(_symbol(name), centers, radii), SYMBOL_COLOR, role=MARK
            ),
        ]
    return layers


def _symbol(name: str) -> Polylines:
    """The emoji of this name, or else its first letter, to fit on a disc of radius 1."""
    emoji = find_emoji(name) if len(name) > 1 or not name.isascii() else None
    ink = line_art(emoji) if emoji else text_area(name.strip()[0].upper())
    center = shapely.get_coordinates(shapely.minimum_bounding_circle(ink).centroid)
    scale = SYMBOL_RADIUS / shapely.minimum_bounding_radius(ink)
    return filled(shapely.transform(ink, lambda xy: (xy - center) * scale).buffer(LINE_GROWTH, 2))


def _copies(rings: Polylines, centers: Floats, radii: Floats) -> Polylines:
    points = centers[:, None] + radii[:, None, None] * rings.points
    return Polylines.counted(points.reshape(-1, 2), np.tile(rings.counts, len(centers)))
