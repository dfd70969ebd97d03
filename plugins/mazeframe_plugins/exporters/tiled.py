"""A map for the Tiled editor and the game engines that load its files, with a tileset beside it."""

import io
import zlib
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import Grid, hookimpl
from mazeframe.kit import TRANSPARENT, Bundle, Drawing, Ints, Register, Style, limits
from mazeframe_plugins.exporters._tiles import CELLS, floor_cells, room_tile, route_tiles

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

TMX_VERSION = "1.10"
TILE_PIXELS = 16
TILE_TYPES = ("floor", "wall", "route", "start", "finish")
FLOOR, WALL, ROUTE, START, FINISH = range(1, 6)
"""A map numbers its tiles from 1, because 0 means no tile."""


def tiled(drawing: Drawing) -> Bundle:
    """A Tiled map and its tileset, for games."""
    from xml.etree.ElementTree import indent, tostring

    maze, grid = drawing.maze, drawing.maze.topology
    assert isinstance(grid, Grid)  # The exporter is registered as grid_only.
    start, finish = room_tile(grid, maze.start), room_tile(grid, maze.finish)
    ground = np.where(maze.to_array(), np.uint8(WALL), np.uint8(FLOOR))
    ground[CELLS][~floor_cells(drawing, grid)] = WALL
    solution, marks = np.zeros_like(ground), np.zeros_like(ground)
    solution[route_tiles(grid, drawing.route)] = ROUTE
    marks[start], marks[finish] = START, FINISH

    image = _tileset_image(drawing.style)
    # Maps in other colours may share the folder, so the image is named after its content.
    image_name = f"maze-tiles-{zlib.crc32(image):08x}.png"

    layers = {"maze": ground, "solution": solution, "marks": marks}
    root = _map(layers, {"start": start, "finish": finish}, image_name)
    indent(root)
    return Bundle(tostring(root, "utf-8", xml_declaration=True) + b"\n", {image_name: image})


def _map(layers: dict[str, Ints], ends: dict[str, tuple[int, int]], image_name: str) -> "Element":
    """The whole map: the tileset, the layers of tiles, and a layer with an object for each end."""
    rows, columns = layers["maze"].shape
    object_layer_id = len(layers) + 1
    # The format makes several of these optional, but some parsers need all that Tiled writes.
    root = _element(
        "map",
        version=TMX_VERSION,
        tiledversion=f"{TMX_VERSION}.0",
        orientation="orthogonal",
        renderorder="right-down",
        width=columns,
        height=rows,
        tilewidth=TILE_PIXELS,
        tileheight=TILE_PIXELS,
        infinite=0,
        nextlayerid=object_layer_id + 1,
        nextobjectid=len(ends) + 1,
    )
    root.append(_tileset(image_name))
    for layer_id, (name, tiles) in enumerate(layers.items(), start=1):
        root.append(_tile_layer(layer_id, name, tiles))
    root.append(_object_layer(object_layer_id, ends))
    return root


def _tileset(image_name: str) -> "Element":
    count = len(TILE_TYPES)
    tileset = _element(
        "tileset",
        firstgid=1,
        name="maze",
        tilecount=count,
        columns=count,
        tilewidth=TILE_PIXELS,
        tileheight=TILE_PIXELS,
    )
    image = _element("image", source=image_name, width=count * TILE_PIXELS, height=TILE_PIXELS)
    tileset.append(image)
    for tile_id, tile_type in enumerate(TILE_TYPES):
        tileset.append(_element("tile", id=tile_id, type=tile_type))
    return tileset


def _tile_layer(layer_id: int, name: str, tiles: Ints) -> "Element":
    rows, columns = tiles.shape
    data = _element("data", encoding="csv")
    data.text = f"\n{_csv(tiles)}\n"
    layer = _element("layer", id=layer_id, name=name, width=columns, height=rows)
    layer.append(data)
    return layer


def _object_layer(layer_id: int, ends: dict[str, tuple[int, int]]) -> "Element":
    layer = _element("objectgroup", id=layer_id, name="ends")
    size = TILE_PIXELS
    for object_id, (name, (row, column)) in enumerate(ends.items(), start=1):
        x, y = column * size, row * size
        layer.append(_element("object", id=object_id, name=name, x=x, y=y, width=size, height=size))
    return layer


def _element(tag: str, **attributes: object) -> "Element":
    from xml.etree.ElementTree import Element

    return Element(tag, {name: str(value) for name, value in attributes.items()})


def _csv(tiles: Ints) -> str:
    """The tiles with commas between them, and a line for each row."""
    # Every tile is one digit, so the text can be built as an array, which is fast for a huge map.
    rows, columns = tiles.shape
    characters = np.full((rows, 2 * columns + 1), ord(","), np.uint8)
    characters[:, :-1:2] = ord("0") + tiles
    characters[:, -1] = ord("\n")
    return characters.tobytes().decode().removesuffix(",\n")


def _tileset_image(style: Style) -> bytes:
    """A PNG of the tiles in one row: squares for the floor and the wall, and discs for the rest."""
    from PIL import Image, ImageDraw

    def bounds(tile: int, margin: int = 0) -> tuple[int, int, int, int]:
        left = (tile - 1) * TILE_PIXELS
        last = TILE_PIXELS - 1
        return left + margin, margin, left + last - margin, last - margin

    image = Image.new("RGBA", (TILE_PIXELS * len(TILE_TYPES), TILE_PIXELS))
    draw = ImageDraw.Draw(image)
    if style.background != TRANSPARENT:
        draw.rectangle(bounds(FLOOR), style.background)
    draw.rectangle(bounds(WALL), style.wall_color)
    draw.ellipse(bounds(ROUTE, margin=5), style.route_color)
    draw.ellipse(bounds(START, margin=2), style.start_color)
    draw.ellipse(bounds(FINISH, margin=2), style.finish_color)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        tiled,
        suffix="tmx",
        grid_only=True,
        walls_only=True,
        flat_only=True,
        limit=limits.DRAWN_ROOMS,
    )
