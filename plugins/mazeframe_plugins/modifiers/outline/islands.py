"""Standing a text in the middle of a topology, on an island that the maze goes around.

The rooms under the letters are taken away whole. So every door keeps its width, however large the
rooms are, and no letter has to be wide enough to walk through.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
import shapely

from mazeframe import Topology
from mazeframe.graphs import components
from mazeframe.kit import OUTSIDE, Bools, Floats
from mazeframe.kit.areas import to_lettering, to_polygons
from mazeframe_plugins.modifiers.outline.banners import banner

BORDER_SHARE = 0.06
"""The rooms on each side of an island take this share of the width, or else one room."""

BAND_SHARE = 0.23
"""The rooms above it take at least this share of the height, and so do those below it."""

DEEP_BAND, LEAST_ISLAND = 3, 2
"""They are also this many rooms deep, if that leaves this many rows for the letters."""

LEAST_KEPT_SHARE, FEWEST_SPARE_WALLS = 0.62, 3
"""With less left than this, the maze would be little more than a ring."""

MARGIN = 0.9
"""The space around the letters, in widths of their strokes."""

FINE_STROKE = 1.2
"""If a stroke is this many rooms wide, the island follows the letters. If not, it is a plaque."""

STRETCHES = (1.0, 1.1, 1.2, 1.3, 1.4)
"""Letters may be drawn this much taller, to fill their island."""

SHIFTS = (0, -0.5, 0.5)
"""They may also move up or down by so many rooms."""

SHRINKING, MOST_SHRINKS = 0.95, 16


def with_island(topology: Topology, text: str, font: str | None) -> Topology | None:
    """The topology with the text in it, as large as leaves a way around. None if nothing does."""
    mesh = topology.mesh
    low, high = mesh.bounding_box()
    width, height = (high - low).tolist()
    borders = np.round([BORDER_SHARE * width, BAND_SHARE * height]).clip(min=1)
    borders[1] = max(borders[1], min(DEEP_BAND, (round(height) - LEAST_ISLAND) // 2))
    frame = high - low - 2 * borders
    if frame.min() <= 0:
        return None

    letters = banner(text, font, round(float(frame[0] / frame[1]), 1))
    ground = _ground(letters, frame)
    rooms = shapely.STRtree(to_polygons(topology.outlines))
    rim = mesh.rooms[mesh.rooms[:, 1] == OUTSIDE, 0]

    for shrinks in range(MOST_SHRINKS):
        choices = []
        for scale, shift in _placings(ground, frame * SHRINKING**shrinks, (low + high) / 2):
            is_kept = _rooms_around(topology, rooms, _placed(ground, scale, shift))
            if is_kept[rim].all() and _leaves_a_puzzle(topology, is_kept):
                rooms_per_letter_area = np.count_nonzero(~is_kept) / scale.prod()
                merit = round(float(scale[1] ** 0.3 / rooms_per_letter_area), 6)
                choices.append((merit, is_kept, scale, shift))
        if choices:
            _, is_kept, scale, shift = max(choices, key=lambda choice: choice[0])
            lettering = to_lettering(_placed(letters, scale, shift))
            return Topology.subset(topology, is_kept).changed(lettering=lettering)
    return None


def _ground(letters: Any, frame: Floats) -> Any:
    """The area that is kept clear of rooms, for letters that will fill this frame."""
    stroke = 2 * letters.area / letters.length
    ground = letters.buffer(MARGIN * stroke, quad_segs=4).simplify(0.01)
    low, high = np.reshape(ground.bounds, (2, 2))
    stroke_in_rooms = stroke * min(frame / (high - low))
    return ground if stroke_in_rooms >= FINE_STROKE else ground.envelope


def _placings(area: Any, frame: Floats, center: Floats) -> Iterator[tuple[Floats, Floats]]:
    """The scales and shifts that make an area fill a frame at about this centre."""
    low, high = np.reshape(area.bounds, (2, 2))
    widest, tallest = 0.995 * frame / (high - low)
    for stretch, drop in product(STRETCHES, SHIFTS):
        scale = np.array([1, stretch]) * min(widest, tallest / stretch)
        yield scale, center + np.array([0, drop]) - scale * (low + high) / 2


def _placed(area: Any, scale: Floats, shift: Floats) -> Any:
    return shapely.transform(area, lambda points: (points * scale + shift).round(4))


def _leaves_a_puzzle(topology: Topology, is_kept: Bools) -> bool:
    """Whether enough rooms are kept, with more walls than are needed to join them."""
    kept_walls = np.count_nonzero(is_kept[topology.wall_rooms].all(axis=1))
    spare_walls = kept_walls - (np.count_nonzero(is_kept) - 1)
    return bool(is_kept.mean() >= LEAST_KEPT_SHARE and spare_walls >= FEWEST_SPARE_WALLS)


def _rooms_around(topology: Topology, rooms: Any, ground: Any) -> Bools:
    """The rooms that are clear of the ground, less any that it cuts off from the rest."""
    is_clear = np.ones(topology.room_count, np.bool_)
    is_clear[rooms.query(ground, "intersects")] = False
    clear_walls = topology.wall_rooms[is_clear[topology.wall_rooms].all(axis=1)]
    region = components(topology.room_count, clear_walls)
    is_kept: Bools = is_clear & (region == np.bincount(region).argmax())
    return is_kept
