"""A map for the Tiled editor and the game engines that load its files, with a tileset beside it."""

import io
import zlib

import numpy as np

from mazeframe import Grid, hookimpl
from mazeframe.kit import TRANSPARENT, Bundle, Drawing, Ints, Register, Style, limits
from mazeframe_plugins.exporters._tiles import room_tile, route_tiles

TILE = 16
TILES = ("floor", "wall", "route", "start", "finish")
FLOOR, WALL, ROUTE, START, FINISH = range(1, 6)
"""A map numbers its tiles from 1, and 0 is none."""


def tiled(drawing: Drawing) -> Bundle:
    """A Tiled map and its tileset, for games."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    maze, grid = drawing.maze, drawing.maze.topology
    assert isinstance(grid, Grid)
    ground = np.where(maze.to_array(), np.uint8(WALL), np.uint8(FLOOR))
    ends = {"start": room_tile(grid, maze.start), "finish": room_tile(grid, maze.finish)}
    layers = {name: np.zeros_like(ground) for name in ("solution", "marks")}
    layers["solution"][route_tiles(grid, drawing.route)] = ROUTE
    layers["marks"][ends["start"]], layers["marks"][ends["finish"]] = START, FINISH

    def add(parent: Element, tag: str, **attributes: object) -> Element:
        return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})

    size = {"width": ground.shape[1], "height": ground.shape[0]}
    tile_size = {"tilewidth": TILE, "tileheight": TILE}
    root = add(Element(""), "map", version="1.10", orientation="orthogonal", **size, **tile_size)
    picture = _tileset(drawing.style)
    # Maps in other colours may share the folder, so the name follows from the content.
    name = f"maze-tiles-{zlib.crc32(picture):08x}.png"
    counts = {"tilecount": len(TILES), "columns": len(TILES)}
    tileset = add(root, "tileset", firstgid=1, name="maze", **counts, **tile_size)
    add(tileset, "image", source=name, width=TILE * len(TILES), height=TILE)
    for index, kind in enumerate(TILES):
        add(tileset, "tile", id=index, type=kind)
    for index, (title, tiles) in enumerate({"maze": ground, **layers}.items(), 1):
        layer = add(root, "layer", id=index, name=title, **size)
        add(layer, "data", encoding="csv").text = _csv(tiles)
    objects = add(root, "objectgroup", id=len(layers) + 2, name="ends")
    for index, (end, (row, column)) in enumerate(ends.items(), 1):
        add(
            objects,
            "object",
            id=index,
            name=end,
            x=column * TILE,
            y=row * TILE,
            width=TILE,
            height=TILE,
        )
    indent(root)
    return Bundle(tostring(root, "utf-8", xml_declaration=True) + b"\n", {name: picture})


def _csv(tiles: Ints) -> str:
    text = np.full((len(tiles), 2 * tiles.shape[1] + 1), ord(","), np.uint8)
    text[:, :-1:2], text[:, -1] = tiles + ord("0"), ord("\n")
    return f"\n{text.tobytes().decode()[:-2]}\n"


def _tileset(style: Style) -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("RGBA", (TILE * len(TILES), TILE))
    if style.background != TRANSPARENT:
        image.paste(style.background, (0, 0, TILE, TILE))
    image.paste(style.wall_color, (TILE, 0, 2 * TILE, TILE))
    discs = (
        (ROUTE, style.route_color, 5),
        (START, style.start_color, 2),
        (FINISH, style.finish_color, 2),
    )
    for tile, color, inset in discs:
        box = (tile - 1) * TILE + inset, inset, tile * TILE - 1 - inset, TILE - 1 - inset
        ImageDraw.Draw(image).ellipse(box, color)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@hookimpl
def register_exporters(register: Register) -> None:
    register(tiled, suffix="tmx", grid_only=True, limit=limits.DRAWN_ROOMS)
