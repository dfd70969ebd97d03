"""Writing a map as Tiled's XML, and its tileset as a PNG."""

import io
from itertools import count
from typing import TYPE_CHECKING

import numpy as np

from mazeframe.kit import TRANSPARENT, Ints, Style
from mazeframe_plugins.exporters.tiled.objects import MapObject

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

TMX_VERSION = "1.10"
TILE_TYPES = ("floor", "wall", "route", "start", "finish")
FLOOR, WALL, ROUTE, START, FINISH = range(1, 6)
"""A map numbers its tiles from 1, because 0 means no tile."""

HIDDEN_LAYERS = ("solution",)


def map_element(
    layers: dict[str, Ints], groups: dict[str, list[MapObject]], image_name: str, tile_size: int
) -> "Element":
    """The whole map: the tileset, the layers of tiles, and the layers of objects."""
    rows, columns = layers["maze"].shape
    # The format makes several of these optional, but some parsers need all that Tiled writes.
    root = _element(
        "map",
        version=TMX_VERSION,
        tiledversion=f"{TMX_VERSION}.0",
        orientation="orthogonal",
        renderorder="right-down",
        width=columns,
        height=rows,
        tilewidth=tile_size,
        tileheight=tile_size,
        infinite=0,
        nextlayerid=len(layers) + len(groups) + 1,
        nextobjectid=sum(map(len, groups.values())) + 1,
    )
    root.append(_tileset(image_name, tile_size))
    for layer_id, (name, tiles) in enumerate(layers.items(), start=1):
        root.append(_tile_layer(layer_id, name, tiles))
    object_ids = count(1)
    for layer_id, (name, objects) in enumerate(groups.items(), start=len(layers) + 1):
        group = _element("objectgroup", id=layer_id, name=name)
        group.extend([_object(next(object_ids), each, tile_size) for each in objects])
        root.append(group)
    return root


def _tileset(image_name: str, tile_size: int) -> "Element":
    tile_count = len(TILE_TYPES)
    tileset = _element(
        "tileset",
        firstgid=1,
        name="maze",
        tilecount=tile_count,
        columns=tile_count,
        tilewidth=tile_size,
        tileheight=tile_size,
    )
    image = _element("image", source=image_name, width=tile_count * tile_size, height=tile_size)
    tileset.append(image)
    for tile_id, tile_type in enumerate(TILE_TYPES):
        tileset.append(_element("tile", id=tile_id, type=tile_type))
    return tileset


def _tile_layer(layer_id: int, name: str, tiles: Ints) -> "Element":
    rows, columns = tiles.shape
    data = _element("data", encoding="csv")
    data.text = f"\n{_csv(tiles)}\n"
    layer = _element("layer", id=layer_id, name=name, width=columns, height=rows)
    if name in HIDDEN_LAYERS:
        layer.set("visible", "0")
    layer.append(data)
    return layer


def _object(object_id: int, source: MapObject, tile_size: int) -> "Element":
    x, y, width, height = (tile_size * tiles for tiles in source.box)
    element = _element(
        "object", id=object_id, name=source.name, x=x, y=y, width=width, height=height
    )
    if source.type:
        element.set("type", source.type)
    if source.properties:
        properties = _element("properties")
        for name, (kind, value) in source.properties.items():
            properties.append(_element("property", name=name, type=kind, value=value))
        element.append(properties)
    return element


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


def tileset_image(style: Style, tile_size: int) -> bytes:
    """A PNG of the tiles in one row: squares for the floor and the wall, and discs for the rest."""
    from PIL import Image, ImageDraw

    def bounds(tile: int, margin: int = 0) -> tuple[int, int, int, int]:
        left = (tile - 1) * tile_size
        last = tile_size - 1
        return left + margin, margin, left + last - margin, last - margin

    image = Image.new("RGBA", (tile_size * len(TILE_TYPES), tile_size))
    draw = ImageDraw.Draw(image)
    if style.background != TRANSPARENT:
        draw.rectangle(bounds(FLOOR), style.background)
    draw.rectangle(bounds(WALL), style.wall_color)
    draw.ellipse(bounds(ROUTE, margin=5 * tile_size // 16), style.route_color)
    draw.ellipse(bounds(START, margin=tile_size // 8), style.start_color)
    draw.ellipse(bounds(FINISH, margin=tile_size // 8), style.finish_color)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
