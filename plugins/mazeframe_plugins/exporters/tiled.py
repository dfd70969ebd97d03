"""A map for the Tiled editor and the game engines that load its files, with a tileset beside it."""

import io
import zlib
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Annotated

import numpy as np

from mazeframe import Option, hookimpl
from mazeframe.kit import TRANSPARENT, Bundle, Drawing, Ints, Register, Style, Tiling, limits

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

TMX_VERSION = "1.10"
TILE_PIXELS = 16
TILE_TYPES = ("floor", "wall", "route", "start", "finish")
FLOOR, WALL, ROUTE, START, FINISH = range(1, 6)
"""A map numbers its tiles from 1, because 0 means no tile."""


@dataclass(frozen=True)
class MapObject:
    """An object that covers a room's tile. Each of its properties is a Tiled type and a value."""

    name: str
    room: int
    properties: dict[str, tuple[str, object]] = field(default_factory=dict)


def tiled(
    drawing: Drawing,
    *,
    pillars: Annotated[bool, Option("Keep the posts that no wall touches, in open halls.")] = True,
) -> Bundle:
    """A Tiled map and its tileset, for games."""
    from xml.etree.ElementTree import indent, tostring

    maze, tiling = drawing.maze, Tiling(drawing.maze)
    ground = np.where(tiling.tiles(drawing.is_rock, pillars), np.uint8(WALL), np.uint8(FLOOR))
    solution, marks = np.zeros_like(ground), np.zeros_like(ground)
    solution[tiling.of_route(drawing.route)] = ROUTE
    marks[tiling.of_rooms([maze.start, maze.finish])] = START, FINISH

    image = _tileset_image(drawing.style)
    # Maps in other colours may share the folder, so the image is named after its content.
    image_name = f"maze-tiles-{zlib.crc32(image):08x}.png"

    layers = {"maze": ground, "solution": solution, "marks": marks}
    root = _map(layers, _objects(drawing), tiling, image_name)
    indent(root)
    return Bundle(tostring(root, "utf-8", xml_declaration=True) + b"\n", {image_name: image})


def _objects(drawing: Drawing) -> dict[str, list[MapObject]]:
    """The layers of objects: the two ends, and any marks and room colours."""
    maze, annotations = drawing.maze, drawing.annotations

    def colored(room: int, color: str) -> MapObject:
        properties: dict[str, tuple[str, object]] = {"color": ("color", f"#ff{color[1:]}")}
        if annotations.values is not None:
            properties["value"] = "float", annotations.values[room]
        return MapObject("", room, properties)

    marks, colors = annotations.marks.items(), annotations.colors.items()
    groups = {
        "ends": [MapObject("start", maze.start), MapObject("finish", maze.finish)],
        "objects": [MapObject(name, room) for name, rooms in marks for room in rooms],
        "rooms": [colored(room, color) for color, rooms in colors for room in rooms],
    }
    return {name: objects for name, objects in groups.items() if objects}


def _map(
    layers: dict[str, Ints], groups: dict[str, list[MapObject]], tiling: Tiling, image_name: str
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
        tilewidth=TILE_PIXELS,
        tileheight=TILE_PIXELS,
        infinite=0,
        nextlayerid=len(layers) + len(groups) + 1,
        nextobjectid=sum(map(len, groups.values())) + 1,
    )
    root.append(_tileset(image_name))
    for layer_id, (name, tiles) in enumerate(layers.items(), start=1):
        root.append(_tile_layer(layer_id, name, tiles))
    object_ids = count(1)
    for layer_id, (name, objects) in enumerate(groups.items(), start=len(layers) + 1):
        group = _element("objectgroup", id=layer_id, name=name)
        group.extend([_object(next(object_ids), each, tiling) for each in objects])
        root.append(group)
    return root


def _tileset(image_name: str) -> "Element":
    tile_count = len(TILE_TYPES)
    tileset = _element(
        "tileset",
        firstgid=1,
        name="maze",
        tilecount=tile_count,
        columns=tile_count,
        tilewidth=TILE_PIXELS,
        tileheight=TILE_PIXELS,
    )
    image = _element("image", source=image_name, width=tile_count * TILE_PIXELS, height=TILE_PIXELS)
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


def _object(object_id: int, source: MapObject, tiling: Tiling) -> "Element":
    row, column = tiling.of_room(source.room)
    size = TILE_PIXELS
    x, y = column * size, row * size
    element = _element("object", id=object_id, name=source.name, x=x, y=y, width=size, height=size)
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
