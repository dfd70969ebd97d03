"""Fitting a maze on its stage, with a picture beside each gate.

Each picture is tried all round its gate's arrow. The maze then gets the largest scale at which it
and one spot for each picture fit. Spots are measured in rooms, and the stage in points.
"""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product, takewhile
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gates import ARROW_GAP, Gate
from mazeframe.geometry.silhouettes import without_holes
from mazeframe.geometry.vectors import norms, perpendicular
from mazeframe.model.mesh import OUTSIDE
from mazeframe.printing.dressing.pictures import picture
from mazeframe.printing.dressing.scene import Spot

CLEAR, NEAR = 0.07, 0.1
"""A picture keeps the first share of its size from the maze, and may stray by the second."""

ANGLES = np.radians([0, 30, -30, 45, -45, 55, -55, 65, -65, 75, -75, 90, -90])
DISTANCES = np.arange(0.45, 1.11, 0.05)
"""Where a picture's centre may be: off the arrow's axis, and from its middle in picture sizes."""

SCALES = np.geomspace(0.3, 1, 96)
"""The maze's sizes to try, as shares of the size that it could have alone."""

GROWTHS = (1, 1.1, 1.25, 1.45)
"""The pictures grow through these for as long as that takes nothing from the maze."""


@dataclass(frozen=True)
class Arrangement:
    """A point p of the maze lies at `p * scale + origin` on the stage. The rest is in points."""

    scale: float
    origin: Floats
    spots: dict[str, Spot]
    footprint: Any
    arrow_ends: list[Floats]


def footprint(drawing: Drawing) -> Any:
    """All that a maze covers: its rooms, its arrows, and the marks of its links."""
    mesh = drawing.maze.topology.mesh
    edges = shapely.linestrings(mesh.segments(np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)))
    parts = [without_holes(shapely.polygonize(edges)).simplify(0.02)]
    for end, gate in drawing.gates.items():
        if gate:
            parts.append(shapely.Polygon(gate.arrow(entering=end != "finish")).convex_hull)
    for layer in drawing.link_layers:
        parts += [shapely.multipoints(line).convex_hull for line in layer.lines]
    return shapely.transform(
        shapely.union_all(shapely.buffer(parts, 0.01, quad_segs=1)), drawing.on_page
    )


def arrange(
    maze: Any,
    pictures: Mapping[str, tuple[Gate, str]],
    stage: Floats,
    picture_size: float,
    half_wall: float,
) -> Arrangement | None:
    """The largest arrangement of a maze's footprint, or None if a gate has no room beside it.

    `pictures` has a gate and a picture's name for each end. `stage` is the width and the height.
    The outer wall's ink reaches `half_wall` beyond the footprint.
    """
    low, high = np.reshape(maze.bounds, (2, 2))
    scales = (SCALES * (stage / (high - low)).min()).tolist()
    shapely.prepare(maze)

    def at(scale: float, growth: float = 1) -> tuple[dict[str, Spot], Floats] | None:
        size = growth * picture_size / scale
        return _spots_within(maze, pictures, stage / scale, size, CLEAR * size + half_wall / scale)

    too_large = bisect_left(scales, True, key=lambda scale: at(scale) is None)
    if not too_large:
        return None
    scale = scales[too_large - 1]
    *_, (spots, middle) = filter(None, takewhile(bool, (at(scale, each) for each in GROWTHS)))
    origin = stage / 2 - middle * scale
    on_stage = {
        end: spot._replace(center=spot.center * scale + origin, size=spot.size * scale)
        for end, spot in spots.items()
    }
    covered = shapely.transform(maze, lambda points: points * scale + origin).buffer(half_wall, 2)
    arrow_ends = [gate.far_end * scale + origin for gate, _ in pictures.values()]
    return Arrangement(scale, origin, on_stage, covered, arrow_ends)


def _spots_within(
    maze: Any, pictures: Mapping[str, tuple[Gate, str]], room: Floats, size: float, clearance: float
) -> tuple[dict[str, Spot], Floats] | None:
    """The best spots that keep everything within `room`, and the middle of it all."""
    choices = [
        _clear_spots(maze, gate, name, size, clearance, faces_gate=end == "start")
        for end, (gate, name) in pictures.items()
    ]
    maze_corners = np.reshape(maze.bounds, (2, 2))
    for chosen in product(*choices):
        points = np.vstack([maze_corners, *(hull for _, hull in chosen)])
        low, high = points.min(axis=0), points.max(axis=0)
        spots = [spot for spot, _ in chosen]
        are_apart = len(spots) < 2 or norms(spots[0].center - spots[1].center) > 1.4 * size
        if are_apart and (high - low <= room + 1e-9).all():
            return dict(zip(pictures, spots, strict=True)), (low + high) / 2
    return None


def _clear_spots(
    maze: Any, gate: Gate, name: str, size: float, clearance: float, *, faces_gate: bool
) -> list[tuple[Spot, Floats]]:
    """In each direction from the arrow, the nearest spot that is clear, with the picture's hull."""
    outwards, sideways = gate.outwards, perpendicular(gate.outwards)
    arrow_length = float(norms(gate.far_end - gate.middle)) - ARROW_GAP
    anchor = gate.far_end - outwards * arrow_length / 2
    arrow = shapely.LineString([gate.middle, gate.far_end])
    found = []
    for angle in ANGLES:
        direction = np.cos(angle) * outwards + np.sin(angle) * sideways
        spot = Spot(np.zeros(2), size, is_mirrored=faces_gate and direction[0] < -0.1)
        hull = spot.placed(picture(name).hull)
        distances = size * DISTANCES + arrow_length / 2 * np.cos(angle)
        centers = anchor + distances[:, None] * direction
        hulls = shapely.polygons(centers[:, None] + hull)
        is_near = shapely.dwithin(arrow, hulls, arrow_length / 3 + clearance + NEAR * size)
        is_clear = ~shapely.dwithin(maze, hulls[is_near], clearance)
        if is_clear.any():
            center = centers[is_near][is_clear.argmax()]
            found.append((spot._replace(center=center), hull + center))
    return found
