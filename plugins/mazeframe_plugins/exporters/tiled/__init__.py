"""A map for the Tiled editor and the game engines that load its files, with a tileset beside it."""

import zlib
from typing import Annotated

import numpy as np

from mazeframe import Option, hookimpl
from mazeframe.kit import Bundle, Drawing, Ints, Register, Tiling, limits
from mazeframe_plugins.exporters.tiled import tmx
from mazeframe_plugins.exporters.tiled.objects import Widening, object_layers

USUAL_TILE_SIZE, LARGEST_TILE_SIZE = 16, 512


def tiled(
    drawing: Drawing,
    *,
    pillars: Annotated[bool, Option("Keep the posts that no wall touches, in open halls.")] = True,
    tile_size: Annotated[
        int | None,
        Option(
            "In pixels [default: 16, or to suit the width].", 1, LARGEST_TILE_SIZE, metavar="PX"
        ),
    ] = None,
    corridor_tiles: Annotated[int, Option("How many tiles wide a corridor is.", 1, 16)] = 1,
) -> Bundle:
    """A Tiled map and its tileset, for games."""
    from xml.etree.ElementTree import indent, tostring

    maze, tiling = drawing.maze, Tiling(drawing.maze)
    limits.DRAWN_ROOMS.check(maze.grid.mask.size * ((corridor_tiles + 1) / 2) ** 2)
    is_wall = tiling.tiles(drawing.is_rock, pillars)
    ground = np.where(is_wall, np.uint8(tmx.WALL), np.uint8(tmx.FLOOR))
    solution, marks = np.zeros_like(ground), np.zeros_like(ground)
    solution[_route_tiles(drawing, tiling)] = tmx.ROUTE
    marks[tiling.of_rooms([maze.start, maze.finish])] = tmx.START, tmx.FINISH
    places = Widening(tiling, ground.shape, corridor_tiles)
    layers = {"maze": ground, "solution": solution, "marks": marks}
    layers = {name: places.widened(tiles) for name, tiles in layers.items()}

    tile_size = tile_size or _size_to_fit(drawing, layers["maze"].shape)
    image = tmx.tileset_image(drawing.style, tile_size)
    # Maps in other colours may share the folder, so the image is named after its content.
    image_name = f"maze-tiles-{zlib.crc32(image):08x}.png"
    root = tmx.map_element(layers, object_layers(drawing, places), image_name, tile_size)
    indent(root)
    return Bundle(tostring(root, "utf-8", xml_declaration=True) + b"\n", {image_name: image})


def _route_tiles(drawing: Drawing, tiling: Tiling) -> tuple[Ints, Ints]:
    """Under a rule, one move may pass several rooms in a line."""
    maze, route = drawing.maze, drawing.route
    if not (route and maze.rule):
        return tiling.of_route(route)
    steps = [step for move in maze.steps_of(route.rooms) for step in move]
    rooms = np.array(tiling.of_rooms([*route.rooms, *(room for _, room in steps)]))
    one_side, other_side = maze.grid.wall_rooms[[wall for wall, _ in steps]].T
    doors = np.add(tiling.of_rooms(one_side), tiling.of_rooms(other_side)) // 2
    rows, columns = np.hstack([rooms, doors])
    return rows, columns


def _size_to_fit(drawing: Drawing, shape: tuple[int, ...]) -> int:
    """The largest tile at which the map is within any width or height that the user gave."""
    style = drawing.style
    if not (style.width or style.height):
        return USUAL_TILE_SIZE
    sides = zip((style.width, style.height), drawing.page.pixels, shape[::-1], strict=True)
    fitting = min(pixels // tiles for is_given, pixels, tiles in sides if is_given)
    return min(max(fitting, 1), LARGEST_TILE_SIZE)


@hookimpl
def register_exporters(register: Register) -> None:
    register(
        tiled,
        suffix="tmx",
        grid_only=True,
        one_look_only=True,
        flat_only=True,
        limit=limits.DRAWN_ROOMS,
    )
