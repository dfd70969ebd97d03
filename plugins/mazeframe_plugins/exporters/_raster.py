"""Paints the layers of a drawing on an image, for the PNG and GIF exporters."""

from typing import TYPE_CHECKING

import numpy as np

from mazeframe import Grid
from mazeframe.kit import TRANSPARENT, Drawing, Layer, Polylines, limits
from mazeframe_plugins.exporters._painting import fill_boxes, fill_polygons, stroke_lines

if TYPE_CHECKING:
    from PIL.Image import Image

SMALL_IMAGE_PIXELS = 3_000_000
LARGE_ROOM_PIXELS = 24

THIN_WALL_PIXELS = 2
"""A grid's wall that is no wider than this needs no round caps, so it is painted as a box."""


def blank(drawing: Drawing) -> "Image":
    """The page in its background colour."""
    from PIL import Image

    width, height = drawing.page.pixels
    limits.PIXELS.check(width * height, "lower `width` or `dpi`", "export svg")
    if drawing.style.background == TRANSPARENT:
        # With the walls' colour under it, a half-transparent edge gets no dark fringe.
        invisible_wall_color = f"{drawing.style.wall_color}00"
        return Image.new("RGBA", (width, height), invisible_wall_color)
    return Image.new("RGB", (width, height), drawing.style.background)


def to_pixels(drawing: Drawing, lines: Polylines) -> Polylines:
    """Convert lines from rooms to pixels."""
    origin = np.multiply(drawing.page.origin, drawing.page.pixels_per_mm)
    return lines.mapped(_pixels_per_room(drawing), origin)


def paint(image: "Image", drawing: Drawing, layers: list[Layer]) -> "Image":
    """Paint layers of a drawing over an image, and return the image."""
    pixels_per_room = _pixels_per_room(drawing)
    zoom = _supersampling(image, pixels_per_room)
    on_grid = isinstance(drawing.maze.topology, Grid)

    for layer in layers:
        lines = to_pixels(drawing, layer.lines)
        # A fill is aligned as the walls around it are.
        rooms_wide = layer.width or drawing.wall_width
        width = max(rooms_wide * drawing.page.scale * drawing.page.pixels_per_mm, 1)
        is_snapped = on_grid and layer.role in ("wall", "rock") and _follows_grid(layer)
        if is_snapped:
            width = round(width)
            lines = _snap_to_pixels(lines, width)

        if layer.width and is_snapped and width <= THIN_WALL_PIXELS:
            fill_boxes(image, layer.color, diagonals=lines.segments(), padding=width / 2)
        elif layer.width:
            stroke_lines(image, layer.color, lines, width, zoom)
        elif is_snapped and (lines.counts == 4).all() and not layer.may_have_holes:
            rectangles = lines.points.reshape(-1, 4, 2)
            fill_boxes(image, layer.color, diagonals=rectangles[:, ::2], padding=0)
        else:
            fill_polygons(image, layer.color, lines, zoom, with_holes=layer.may_have_holes)
    return image


def _follows_grid(layer: Layer) -> bool:
    """Whether all its lines lie along the sides of a grid's cells."""
    lines = layer.lines if layer.width else layer.lines.closed()
    dx, dy = np.diff(lines.points, axis=0).T
    is_sloping = (dx != 0) & (dy != 0)
    is_sloping[lines.last_indices[:-1]] = False  # These steps are from one line to the next.
    return not is_sloping.any() and not (lines.points % 1).any()


def _pixels_per_room(drawing: Drawing) -> float:
    return drawing.page.scale * drawing.page.pixels_per_mm


def _supersampling(image: "Image", pixels_per_room: float) -> int:
    """How many times too large to draw. More gives smoother edges, but takes longer."""
    if image.width * image.height < SMALL_IMAGE_PIXELS:
        return 4
    return 3 if pixels_per_room > LARGE_ROOM_PIXELS else 2


def _snap_to_pixels(lines: Polylines, width: float) -> Polylines:
    """Move a grid's walls so that they cover whole pixels, and so all look the same."""
    # A wall of odd width is centred on a pixel. One of even width is centred between two pixels.
    offset = 0.5 if width % 2 else 0.0
    # Adding a little more than a half rounds every tie the same way, despite rounding errors.
    return Polylines(np.floor(lines.points - offset + 0.501) + offset, lines.offsets)
