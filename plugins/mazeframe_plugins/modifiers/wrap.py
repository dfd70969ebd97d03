"""Wrapping a flat topology into a cylinder, a torus or a Möbius strip.

Think of the topology as one tile of a wallpaper. Where an outer side of the tile meets a side of
the next copy, the two become a seam. Nothing here knows the shape of the rooms.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import Annotated, Literal, TypeAlias

import numpy as np

from mazeframe import Option, OptionError, Topology, hookimpl
from mazeframe.kit import SEAM, Context, Control, Extent, Floats, Register, Sizing, limits

Surface: TypeAlias = Literal["cylinder", "torus", "mobius"]

SMALLEST_ROOM_MM = 4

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


SAMPLE = Extent(36)

SURFACE = Option(
    "Join opposite edges, so that passages leave by one and return by the other.",
    control=Control(label="Wrap", section="Links", placeholder="flat"),
)

Build: TypeAlias = Callable[[Extent], Topology]


def wrap(
    flat: Topology, rng: np.random.Generator, *, surface: Annotated[Surface, SURFACE] = "torus"
) -> Topology:
    """Seams between opposite edges, which make a cylinder, a torus or a Möbius strip."""
    joined = _with_edges_joined(flat, surface)
    if joined is None:
        raise OptionError("`wrap` needs opposite edges that match", advice=["leave out `wrap`"])
    return joined


def _resize(context: Context, build: Build, surface: Surface) -> Extent:
    """The nearest size at which the edges match. The user's own size is never changed."""
    asked = context.extent.size
    size = _matching_size(build, context.extent, surface)
    assert size, "the objection has ruled this out"
    if asked and asked != size:
        raise OptionError(
            f"`wrap={surface}` does not work at {asked[0]}x{asked[1]}: it needs edges that match, "
            f"and {FEWEST_ROOMS_AROUND} rooms or more on the way round",
            advice=[f"use `size={size[0]}x{size[1]}`"],
        )
    return Extent.of_size(*size)


def _objection(build: Build, surface: Surface) -> str | None:
    return None if _matching_size(build, SAMPLE, surface) else "opposite edges that match"


def _matching_size(build: Build, extent: Extent, surface: Surface) -> tuple[int, int] | None:
    """Hexagons and triangles match only with an even or an odd number of rows or columns."""
    rows, columns = extent.lattice(_room_aspect(build))
    least_rows = FEWEST_ROOMS_AROUND if surface == "torus" else 1
    rows, columns = max(rows, least_rows), max(columns, FEWEST_ROOMS_AROUND)
    for size in product((rows, rows + 1), (columns, columns + 1)):
        if _with_edges_joined(build(Extent.of_size(*size)), surface):
            return size[0], size[1]
    return None


def _room_aspect(build: Build) -> float:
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


def _sizing(sizing: Sizing, context: Context, **_: object) -> Sizing:
    """Rooms large enough for the numbers at the seams to print at 7 pt."""
    return replace(sizing, smallest_room_mm=max(sizing.smallest_room_mm, SMALLEST_ROOM_MM))


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        wrap,
        shortcut=True,
        whole_only=True,
        links=SEAM,
        fixed=True,
        objection=_objection,
        sizing=_sizing,
        resize=_resize,
        limit=limits.LINKED_ROOMS,
    )
