"""Wrapping a flat topology into a cylinder, a torus or a Möbius strip.

Think of the topology as one tile of a wallpaper. Where an outer side of the tile meets a side of
the next copy, the two become a seam. Nothing here knows the shape of the rooms.
"""

import math
from collections.abc import Callable
from itertools import product
from typing import Literal, TypeAlias

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.errors import OptionError
from mazeframe.model.extent import Extent
from mazeframe.model.topology import Topology

Surface: TypeAlias = Literal["cylinder", "torus", "mobius"]

ENDS = {
    "cylinder": ("top-left", "bottom"),
    "torus": ("top-left", "center"),
    "mobius": ("top-left", "center"),
}
"""Places that are far apart on each surface. Opposite corners of the page may be neighbours."""

FEWEST_ROOMS_AROUND = 3
"""With fewer, two rooms would be neighbours twice, and a route could not say which way it went."""

X, Y = 0, 1
TOLERANCE = 0.01


def wrapped(build: Callable[[Extent], Topology], extent: Extent, surface: Surface) -> Topology:
    """The topology that `build` makes, with its edges joined.

    Hexagons and triangles match only with an even or an odd number of rows or columns. So the
    size may grow by one of each, unless the user gave it.
    """
    rows, columns = extent.lattice(_room_aspect(build))
    least_rows = FEWEST_ROOMS_AROUND if surface == "torus" else 1
    least_size = max(rows, least_rows), max(columns, FEWEST_ROOMS_AROUND)
    for more_rows, more_columns in product((0, 1), repeat=2):
        size = least_size[0] + more_rows, least_size[1] + more_columns
        topology = _with_edges_joined(build(Extent.of_size(*size)), surface)
        if topology is None:
            continue
        if extent.size in (None, size):
            return topology
        if extent.size == least_size:
            problem = "the rooms on opposite edges do not match"
        else:
            problem = f"there are fewer than {FEWEST_ROOMS_AROUND} rooms on the way round"
        raise OptionError(
            f"`wrap={surface}` does not work at {rows}x{columns}, as {problem}",
            advice=[f"use `size={size[0]}x{size[1]}`"],
        )
    raise OptionError(
        "`wrap` needs opposite edges that match, and this `topology` has none",
        advice=["use grid, hex or triangle"],
    )


def _room_aspect(build: Callable[[Extent], Topology]) -> float:
    """The distance between columns over the distance between rows, measured on a sample."""
    width, height = np.ptp(build(Extent.of_size(16, 16)).centers, axis=0)
    return float(width / height) if width and height else 1.0


def _with_edges_joined(flat: Topology, surface: Surface) -> Topology | None:
    """The surface, or None if the edges do not match all along their length."""
    middles = flat.outer_middles
    if not len(middles):
        return None
    low, high = flat.mesh.bounding_box()
    # A Möbius strip is turned upside down before its ends are joined.
    turned = middles * (1, -1) + (0, low[Y] + high[Y]) if surface == "mobius" else middles
    width, height = _period(turned, middles, X), _period(middles, middles, Y)

    shifts = [(width, 0.0)]
    if surface == "torus":  # Rooms at the corners can meet the diagonal copies too.
        shifts += [(0.0, height), (width, height), (width, -height)]
    sources = np.tile(middles, (len(shifts), 1))
    joined = flat.glued(sources, np.vstack([turned + shift for shift in shifts]))

    # Only a top and a bottom may be left, and a torus has neither.
    unjoined_heights, room_heights = joined.outer_middles[:, Y], flat.centers[:, Y]
    is_top = unjoined_heights < room_heights.min() - TOLERANCE
    is_bottom = unjoined_heights > room_heights.max() + TOLERANCE
    may_be_left = (is_top | is_bottom) & (surface != "torus")
    if not joined.links or not may_be_left.all():
        return None
    positions = _positions(flat.centers - (low + high) / 2, surface, width, height)
    return joined.changed(ends=ENDS[surface], positions=positions)


def _period(moving: Floats, fixed: Floats, axis: int) -> float:
    """How far to shift the first of the `moving` points to reach the last `fixed` one in line."""
    other_axis = 1 - axis
    # Of the points that are equally first, take the middle one, as the corners may be ragged.
    firsts = moving[moving[:, axis] < moving[:, axis].min() + TOLERANCE]
    first = firsts[firsts[:, other_axis].argsort()[len(firsts) // 2]]
    is_in_line = abs(fixed[:, other_axis] - first[other_axis]) < TOLERANCE
    return float(fixed[is_in_line, axis].max(initial=first[axis]) - first[axis])


def _positions(centers: Floats, surface: Surface, width: float, height: float) -> Floats:
    """Where the rooms lie on the surface. A torus and a Möbius strip get a fourth dimension."""
    x, y = centers.T
    around = _on_circle(x, width)
    if surface == "cylinder":
        return np.column_stack([around, y])
    if surface == "torus":
        return np.column_stack([around, _on_circle(y, height)])
    twist = math.pi * x / width  # Half a turn on the way round.
    return np.column_stack([around, y * np.cos(twist), y * np.sin(twist)])


def _on_circle(distances: Floats, circumference: float) -> Floats:
    radius = circumference / math.tau
    angles = distances / radius
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])
