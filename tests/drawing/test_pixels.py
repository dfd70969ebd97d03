"""What the eye finds in a picture is what the graph holds.

Each room's clear pixels are split into patches, and each patch lists the rooms that it touches.
An ordinary room has one patch. A bridge has three: its deck, and the two ends of the way beneath.
"""

from collections import defaultdict

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

import mazeframe as mf
from mazeframe.kit import Drawing, Layer, Style
from mazeframe_plugins.exporters._raster import blank, paint, to_pixels
from tests.support import look_of

PIXELS_PER_ROOM = 40
NARROWEST_VISIBLE = 0.13
OUTSIDE = -1

TOPOLOGIES = ["grid", "hex", "polar", "triangle", "voronoi"]
RECIPES = [
    *({"topology": name, "rooms": 70} for name in TOPOLOGIES),
    *({"topology": name, "rooms": 110, "shape": "ring", "braid": 0.5} for name in TOPOLOGIES),
    *({"topology": name, "rooms": 90, "weave": 1} for name in ["grid", "hex", "polar"]),
    {"rooms": 110, "shape": "heart", "weave": 1, "braid": 1},
    {"size": "6x6", "wrap": "torus", "weave": 1},
    {"size": "5x6", "wrap": "mobius"},
    {"topology": "cube", "rooms": 54},
    {"topology": "hex", "rooms": 30, "floors": 2},
    {"topology": "voronoi", "rooms": 70, "transform": "sparsify"},
]
LOOKS = [look_of("walls"), look_of("corridors", floor_color="#ffff00")]


def picture_of(maze, look):
    """The drawing, and its pixels without the labels that are printed over the passages."""
    (left, _), (right, _) = Drawing(maze).bounds
    drawing = Drawing(
        maze, style=Style(width=f"{(right - left) * PIXELS_PER_ROOM:.0f}px"), look=look
    )
    return drawing, np.asarray(paint(blank(drawing), drawing, drawing.look_layers))


def room_map(drawing):
    image = Image.new("I", drawing.page.pixels, OUTSIDE)
    for room, outline in enumerate(to_pixels(drawing, drawing.maze.topology.outlines)):
        ImageDraw.Draw(image).polygon(outline.ravel().tolist(), fill=room)
    return np.asarray(image)


def pixel_at(drawing, point):
    x, y = (point * drawing.page.scale + drawing.page.origin) * drawing.page.pixels_per_mm
    return int(y), int(x)


def in_the_graph(drawing, rooms):
    """For each room, the sets of neighbours that it should join."""
    maze, topology = drawing.maze, drawing.maze.topology
    links = topology.links
    kinds = dict(zip(links.walls.tolist(), zip(links.kinds, links.ports, strict=True), strict=True))
    exits, beneath = defaultdict(set), defaultdict(set)
    for wall in maze.opened.tolist():
        a, b = topology.wall_rooms[wall].tolist()
        kind, ports = kinds.get(wall, ("door", None))
        if kind == "under":
            bridge = int(rooms[pixel_at(drawing, ports.mean(axis=0))])
            beneath[bridge] = {frozenset([a]), frozenset([b])}
        for room, other in [(a, b), (b, a)]:
            if kind != "stairs":
                exits[room].add(other if kind == "door" else OUTSIDE if kind == "seam" else bridge)
    for room, gate in zip([maze.start, maze.finish], drawing.gates.values(), strict=True):
        if gate:
            exits[room].add(OUTSIDE)
    return {room: {frozenset(exits[room])} | beneath[room] for room in exits}


def in_the_picture(is_clear, rooms, mesh):
    """For each room, the sets of neighbours that its patches of clear pixels touch."""
    seen = defaultdict(set)
    for room, (rows, columns) in enumerate(ndimage.find_objects(rooms + 1)):
        near = np.s_[rows.start - 1 : rows.stop + 1, columns.start - 1 : columns.stop + 1]
        is_here = rooms[near] == room
        # Rooms that meet only at a corner may still have pixels side by side.
        is_beside = np.isin(rooms[near], mesh.rooms[(mesh.rooms == room).any(axis=1)]) & ~is_here
        patches, count = ndimage.label(is_clear[near] & is_here)
        for patch in range(1, count + 1):
            touched = ndimage.binary_dilation(patches == patch) & is_clear[near] & is_beside
            if touched.any():
                seen[room].add(frozenset(rooms[near][touched].tolist()))
    # A passage may bulge through its own door, and leave a second patch that leads nowhere new.
    return {
        room: {
            patch
            for patch in patches
            if len(patch) > 1 or not any(patch < other for other in patches)
        }
        for room, patches in seen.items()
    }


def passages_seen(maze, look):
    """What should be seen, what a hair could pass through, and what is wide enough to notice."""
    drawing, pixels = picture_of(maze, look)
    rooms, is_clear = room_map(drawing), pixels[..., 0] > 128
    if look.stage.plugin.name == "corridors":
        is_floor, is_gap = is_clear & (pixels[..., 2] < 64), pixels.min(axis=2) > 192
        well_inside = ndimage.binary_erosion(rooms != OUTSIDE, iterations=3)
        leaks = ndimage.binary_propagation(is_floor, mask=is_clear & well_inside) & is_gap
        assert not leaks.any()  # So the outlines alone tell a path from a gap.
        # The floor stops at a gate, but the paper beyond it is clear too.
        is_beyond_floor = ndimage.binary_dilation(is_floor, iterations=2) & ~well_inside
        is_clear &= is_floor | is_beyond_floor | (rooms == OUTSIDE)
    is_wide = ndimage.distance_transform_edt(is_clear) > NARROWEST_VISIBLE / 2 * PIXELS_PER_ROOM
    return (
        in_the_graph(drawing, rooms),
        in_the_picture(is_clear, rooms, maze.topology.mesh),
        in_the_picture(is_wide, rooms, maze.topology.mesh),
    )


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look.stage.plugin.name)
@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: "-".join(map(str, recipe.values())))
def test_the_pixels_show_the_passages_of_the_graph(recipe, look):
    expected, by_any_gap, by_wide_gaps = passages_seen(mf.generate(**recipe, seed=4), look)
    assert by_any_gap == expected
    assert by_wide_gaps == expected


def test_a_missing_rail_would_be_noticed():
    def without_rails(drawing):
        lines = drawing.wall_lines
        return [Layer("walls", lines.select(np.arange(len(lines) - 1)), "black", 0.1)]

    maze = mf.generate(rooms=50, weave=1, seed=4)
    expected, seen, _ = passages_seen(maze, look_of(without_rails))
    assert sum(seen[room] != expected[room] for room in expected) == 1
