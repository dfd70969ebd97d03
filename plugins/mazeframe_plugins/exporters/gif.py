"""An animation of the order in which walls were opened, or rooms were visited."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from mazeframe import Option, OptionError, hookimpl
from mazeframe.kit import TRANSPARENT, Drawing, Ints, Layer, Register, Style, limits
from mazeframe_plugins.exporters._raster import blank, paint, to_pixels

if TYPE_CHECKING:
    from PIL.Image import Image

FRAMES = 48
"""Few enough that each frame gets 20 ms of the shortest run. Browsers slow down shorter frames."""

TICK_MS = 10
"""A GIF stores each frame's duration as a whole number of these."""

LAST_FRAME_MS = 2000
PALETTE_SIZE = 64
UNCARVED_COLOR, VISITED_COLOR = "#c5ccd6", "#ffe08a"

# These apply when the user gives no size.
MIN_SIDE_PIXELS = 640
MIN_PIXELS_PER_ROOM = 4


def gif(
    drawing: Drawing,
    *,
    animate: Annotated[Literal["carving", "search"], Option("What to show.")] = "carving",
    seconds: Annotated[
        float, Option("How long it runs, before a pause on the last frame.", min=1, max=120)
    ] = 5,
) -> bytes:
    """An animation of the generator carving, or of the solver searching."""
    from PIL.Image import Quantize

    drawing = replace(drawing, style=_screen_style(drawing))
    width, height = drawing.page.pixels
    limits.PIXELS.check(10 * width * height, "a GIF's pixels count ten times, so lower `width`")
    if look_limit := drawing.look.stage.plugin.traits.get("limit"):
        rooms = drawing.maze.topology.room_count
        look_limit.check(10 * rooms, "a GIF's rooms count ten times, so use fewer")

    images = _carving_frames(drawing) if animate == "carving" else _search_frames(drawing)
    frames = [image.quantize(PALETTE_SIZE, Quantize.FASTOCTREE) for image in images]
    durations = [*_durations_ms(seconds, len(frames) - 1), LAST_FRAME_MS]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def _screen_style(drawing: Drawing) -> Style:
    """The drawing's style with an opaque background, and a size for a screen if it has none."""
    style = drawing.style
    if not (style.width or style.height or style.dpi):
        top_left, bottom_right = drawing.bounds
        rooms_across, rooms_down = bottom_right - top_left
        longer_side = round(max(rooms_across, rooms_down))
        size = f"{max(MIN_SIDE_PIXELS, MIN_PIXELS_PER_ROOM * longer_side)}px"
        is_wide = rooms_across > rooms_down
        style = replace(style, width=size) if is_wide else replace(style, height=size)
    if style.background == TRANSPARENT:  # Smooth edges need partial transparency, which GIF lacks.
        style = replace(style, background="#ffffff")
    return style


def _durations_ms(seconds: float, frame_count: int) -> list[int]:
    """Share the time among the frames in whole ticks, as evenly as possible.

    Rounding the times at which frames change, and not their durations, keeps the total exact.
    """
    total_ticks = round(seconds * 1000 / TICK_MS)
    change_times = [total_ticks * frame // frame_count for frame in range(frame_count + 1)]
    return [(stop - start) * TICK_MS for start, stop in pairwise(change_times)]


def _carving_frames(drawing: Drawing) -> Iterator["Image"]:
    """The walls opening in order, with the unreached rooms shaded. The last frame has the route."""
    maze, room_map = drawing.maze, _room_map(drawing)
    for count in _step_counts(len(maze.opened)):
        opened = maze.opened[:count]
        partial_drawing = replace(drawing, maze=replace(maze, opened=opened), route=None)
        reached = maze.topology.wall_rooms[opened]
        uncarved = np.setdiff1d(np.arange(maze.topology.room_count), reached)
        yield _frame(drawing, partial_drawing.layers, room_map, uncarved, UNCARVED_COLOR)
    yield paint(blank(drawing), drawing, drawing.layers)


def _search_frames(drawing: Drawing) -> Iterator["Image"]:
    """The rooms being shaded as the solver visits them. The last frame has the route."""
    route = drawing.route
    if not route:
        raise OptionError("`animate='search'` needs a maze with its solution")
    # A route that was loaded from a file has no record of the search.
    visited = route.visited if len(route.visited) else np.array(route.rooms)
    room_map = _room_map(drawing)
    unsolved_layers = [layer for layer in drawing.layers if layer.role != "route"]
    for count in _step_counts(len(visited)):
        yield _frame(drawing, unsolved_layers, room_map, visited[:count], VISITED_COLOR)
    yield _frame(drawing, drawing.layers, room_map, visited, VISITED_COLOR)


def _step_counts(total_steps: int) -> list[int]:
    """How many steps are done in each frame, from none to all, with no repeats."""
    return sorted({total_steps * frame // FRAMES for frame in range(FRAMES + 1)})


def _room_map(drawing: Drawing) -> Ints:
    """The room at each pixel, or -1 outside the maze."""
    from PIL import Image, ImageDraw

    image = Image.new("I", drawing.page.pixels, -1)  # In this mode, a pixel is an integer.
    draw = ImageDraw.Draw(image)
    for room, outline in enumerate(to_pixels(drawing, drawing.room_outlines)):
        draw.polygon(outline.ravel().tolist(), fill=room)
    return np.asarray(image)


def _frame(
    drawing: Drawing, layers: list[Layer], room_map: Ints, shaded_rooms: Ints, color: str
) -> "Image":
    """The layers, with some rooms shaded. If the look has a floor, only that is shaded."""
    from PIL import Image

    # The extra entry at the end stays False. The id -1, for outside the maze, reads it.
    is_shaded = np.zeros(drawing.maze.topology.room_count + 1, np.bool_)
    is_shaded[shaded_rooms] = True
    below = max((n for n, layer in enumerate(layers, 1) if layer.role == "floor"), default=0)
    image = paint(blank(drawing), drawing, layers[:below])
    mask = is_shaded[room_map]
    if below:
        mask &= (np.asarray(image) != np.asarray(blank(drawing))).any(axis=2)
    image.paste(color, mask=Image.fromarray(mask))
    return paint(image, drawing, layers[below:])


@hookimpl
def register_exporters(register: Register) -> None:
    register(gif, limit=limits.INTERACTIVE_ROOMS)
