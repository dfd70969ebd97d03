"""Colouring each room: as the user says, or by how far it is from the start."""

import colorsys
from collections.abc import Mapping

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.bridges import Bridges
from mazeframe.drawing.layers import FLOOR, Layer
from mazeframe.model.topology import Topology

UNREACHED_COLOR = "#e4e8ee"
COLOR_COUNT = 48


def palette() -> list[str]:
    """From pale yellow at the start, through green and blue, to violet at the farthest room."""
    hues = np.linspace(55, 271, COLOR_COUNT) / 360
    lightnesses = np.linspace(0.84, 0.68, COLOR_COUNT)
    colors = map(colorsys.hls_to_rgb, hues, lightnesses, [0.75] * COLOR_COUNT)
    return ["#" + bytes(round(255 * channel) for channel in color).hex() for color in colors]


def rooms_by_shade(values: Floats) -> dict[str, Ints]:
    """The rooms of each colour, with the palette spread over the values. NaN gets no colour."""
    rooms = np.flatnonzero(np.isfinite(values))
    if not len(rooms):
        return {}
    shares = (values[rooms] - values[rooms].min()) / (np.ptp(values[rooms]) or 1)
    shades, colors = np.floor(shares * (COLOR_COUNT - 1) + 0.5).astype(int), palette()
    return {colors[shade]: rooms[shades == shade] for shade in np.unique(shades)}


def rooms_by_distance(steps: Ints) -> dict[str, Ints]:
    """The rooms of each colour, from the moves to each room. A room out of reach has -1."""
    reached = rooms_by_shade(np.where(steps < 0, np.nan, steps))
    return reached | {UNREACHED_COLOR: np.flatnonzero(steps < 0)}


def with_tints(look_layers: list[Layer], tints: list[Layer]) -> list[Layer]:
    """A look's layers, with the tints on its floors, or beneath it all if it has no floor."""
    if not any(layer.role == FLOOR for layer in look_layers):
        return [*tints, *look_layers]
    layers = []
    for layer in look_layers:
        layers.append(layer)
        if layer.role == FLOOR:
            layers += _clipped(tints, layer)
    return layers


def tint_layers(
    topology: Topology, bridges: Bridges | None, rooms_by_color: Mapping[str, Ints]
) -> list[Layer]:
    """A layer for each colour of the rooms, and then the same for the ramps under bridges."""
    colors, color_of_room = list(rooms_by_color), np.full(topology.room_count, -1)
    for index, rooms in enumerate(rooms_by_color.values()):
        color_of_room[rooms] = index

    parts = {"color": (topology.outlines, color_of_room)}
    if bridges:
        mouth_rooms = topology.wall_rooms[bridges.walls].ravel()
        parts["ramp"] = bridges.ramps(), color_of_room[mouth_rooms]
    return [
        Layer(f"{name}-{index}", rings.select(color_of_ring == index), colors[index], role=FLOOR)
        for name, (rings, color_of_ring) in parts.items()
        for index in np.unique(color_of_ring[color_of_ring >= 0]).tolist()
    ]


def _clipped(tints: list[Layer], floor: Layer) -> list[Layer]:
    """The parts of the tints that lie on a floor."""
    import shapely

    from mazeframe.drawing.glyphs import filled

    floor_area = floor.area()
    layers = []
    for tint in tints:
        overlap = shapely.get_parts(tint.area() & floor_area)
        polygons = overlap[shapely.area(overlap) > 0]
        if len(polygons):
            layers.append(Layer(tint.name, filled(polygons), tint.color, role=FLOOR))
    return layers
