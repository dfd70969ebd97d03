"""An animation of the order in which walls were opened, or rooms visited."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from mazeframe import Option, OptionError, hookimpl
from mazeframe.kit import TRANSPARENT, Drawing, Ints, Register, limits
from mazeframe_plugins.exporters._raster import blank, paint, to_pixels

if TYPE_CHECKING:
    from PIL.Image import Image

FRAMES = 48
LAST_FRAME_MS = 2000
UNCARVED, VISITED = "#c5ccd6", "#ffe08a"


def gif(
    drawing: Drawing,
    *,
    animate: Annotated[Literal["carving", "search"], Option("What to show.")] = "carving",
    seconds: Annotated[float, Option("How long it runs.", min=1, max=120)] = 5,
) -> bytes:
    """An animation of the generator carving, or of the solver searching."""
    style = drawing.style
    if not (style.width or style.height or style.dpi):
        across, down = drawing.bounds[1] - drawing.bounds[0]
        side = f"{max(640, 4 * round(max(across, down)))}px"
        style = replace(style, width=side) if across > down else replace(style, height=side)
    if style.background == TRANSPARENT:  # A GIF cannot blend an edge into nothing.
        style = replace(style, background="#ffffff")
    drawing = replace(drawing, style=style)
    width, height = drawing.page.pixels
    limits.PIXELS.check(width * height * 10, "a GIF counts ten times, so lower --width")

    frames = _carving(drawing) if animate == "carving" else _search(drawing)
    first, *rest = (frame.quantize(64, method=2) for frame in frames)
    durations = [*[max(20, round(1000 * seconds / max(len(rest), 1)))] * len(rest), LAST_FRAME_MS]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _carving(drawing: Drawing) -> Iterator["Image"]:
    maze, rooms = drawing.maze, _room_map(drawing)
    for count in _stages(len(maze.opened)):
        so_far = Drawing(replace(maze, opened=maze.opened[:count]), None, drawing.style)
        reached = maze.topology.wall_rooms[maze.opened[:count]]
        uncarved = np.setdiff1d(np.arange(maze.topology.room_count), reached)
        yield paint(_shaded(drawing, rooms, uncarved, UNCARVED), drawing, so_far.layers)
    yield paint(blank(drawing), drawing, drawing.layers)


def _search(drawing: Drawing) -> Iterator["Image"]:
    if not drawing.route:
        raise OptionError("--animate search needs a maze with its solution")
    visited = drawing.route.visited if len(drawing.route.visited) else np.array(drawing.route.rooms)
    rooms = _room_map(drawing)
    unsolved = [layer for layer in drawing.layers if layer.name != "route"]
    for count in _stages(len(visited)):
        yield paint(_shaded(drawing, rooms, visited[:count], VISITED), drawing, unsolved)
    yield paint(_shaded(drawing, rooms, visited, VISITED), drawing, drawing.layers)


def _stages(steps: int) -> list[int]:
    return sorted({steps * frame // FRAMES for frame in range(FRAMES + 1)})


def _room_map(drawing: Drawing) -> Ints:
    """The room at each pixel, or -1."""
    from PIL import Image, ImageDraw

    image = Image.new("I", drawing.page.pixels, -1)
    draw = ImageDraw.Draw(image)
    for room, outline in enumerate(to_pixels(drawing, drawing.maze.topology.outlines)):
        draw.polygon(outline.ravel().tolist(), room)
    return np.asarray(image)


def _shaded(drawing: Drawing, room_map: Ints, rooms: Ints, color: str) -> "Image":
    from PIL import Image

    chosen = np.zeros(drawing.maze.topology.room_count + 1, np.bool_)
    chosen[rooms] = True
    image = blank(drawing)
    image.paste(color, mask=Image.fromarray(chosen[room_map]))
    return image


@hookimpl
def register_exporters(register: Register) -> None:
    register(gif, limit=limits.INTERACTIVE_ROOMS)
