"""A drawing as pixels.

Pillow does not antialias, so each layer is drawn several times too large, a strip at a time, and
shrunk into a mask. A stroke is a rectangle for each segment and a disc at each corner.
"""

from typing import TYPE_CHECKING

import numpy as np

from mazeframe import Grid
from mazeframe.kit import TRANSPARENT, Drawing, Floats, Layer, Polylines, limits, norms

if TYPE_CHECKING:
    from PIL.Image import Image

STRIP_SAMPLES = 8_000_000


def blank(drawing: Drawing) -> "Image":
    """The page in its background colour."""
    from PIL import Image

    width, height = drawing.page.pixels
    limits.PIXELS.check(width * height, "lower --width or --dpi, or export svg")
    if drawing.style.background == TRANSPARENT:
        return Image.new("RGBA", (width, height), f"{drawing.style.wall_color}00")
    return Image.new("RGB", (width, height), drawing.style.background)


def to_pixels(drawing: Drawing, lines: Polylines) -> Polylines:
    """Lines in pixels."""
    page = drawing.page
    return lines.mapped(
        page.scale * page.pixels_per_mm, np.multiply(page.origin, page.pixels_per_mm)
    )


def paint(image: "Image", drawing: Drawing, layers: list[Layer]) -> "Image":
    """Paint layers of a drawing over an image, and return it."""
    scale = drawing.page.scale * drawing.page.pixels_per_mm
    zoom = 4 if image.width * image.height < 3e6 else 3 if scale > 24 else 2
    on_grid, wall_width = isinstance(drawing.maze.topology, Grid), _wall_pixels(drawing)
    for layer in layers:
        lines = to_pixels(drawing, layer.lines)
        if on_grid and layer.name in ("walls", "blocks"):
            middle = wall_width % 2 / 2  # So every wall fills whole pixels, all alike.
            lines = Polylines(np.floor(lines.points - middle + 0.501) + middle, lines.offsets)
        if layer.name == "blocks":
            _fill_boxes(image, layer.color, lines.points.reshape(-1, 4, 2)[:, ::2], 0)
        elif on_grid and layer.name == "walls" and wall_width <= 2:
            _fill_boxes(image, layer.color, lines.segments(), wall_width / 2)
        elif layer.width:
            width = wall_width if layer.name == "walls" else max(layer.width * scale, 1)
            _fill(image, layer.color, zoom, *_stroke(lines.mapped(zoom, 0), width * zoom))
        else:
            _fill(image, layer.color, zoom, lines.mapped(zoom, 0), np.empty((0, 4)))
    return image


def _wall_pixels(drawing: Drawing) -> float:
    width = max(drawing.wall_width * drawing.page.scale * drawing.page.pixels_per_mm, 1)
    return round(width) if isinstance(drawing.maze.topology, Grid) else width


def _stroke(lines: Polylines, width: float) -> tuple[Polylines, Floats]:
    """The rectangles of a stroke, and the boxes of its discs."""
    reach = (width - 1) / 2  # Pillow fills a shape's edge too.
    a, b = lines.segments().transpose(1, 0, 2)
    along = (b - a) * (reach / np.maximum(norms(b - a), 1e-9))[:, None]
    across = along[:, ::-1] * (1, -1)
    discs = np.hstack([lines.points - reach, lines.points + reach])
    if width <= 4:  # Square ends look the same, and take half the time.
        a, b, discs = a - along, b + along, discs[:0]
    return Polylines.of(np.stack([a + across, b + across, b - across, a - across], axis=1)), discs


def _fill(image: "Image", color: str, zoom: int, polygons: Polylines, discs: Floats) -> None:
    from PIL import Image, ImageDraw

    points = np.vstack([polygons.points, discs.reshape(-1, 2)])
    left, first = np.maximum(points.min(axis=0) // zoom, 0).astype(int).tolist()
    right, last = np.minimum(points.max(axis=0) // zoom + 1, image.size).astype(int).tolist()
    tops = np.minimum.reduceat(polygons.points[:, 1], polygons.offsets[:-1])
    bottoms = np.maximum.reduceat(polygons.points[:, 1], polygons.offsets[:-1])
    rows = max(1, STRIP_SAMPLES // (max(right - left, 1) * zoom**2))
    for top in range(first, last if right > left else first, rows):
        x, y, height = left * zoom, top * zoom, min(rows, last - top) * zoom
        mask = Image.new("L", ((right - left) * zoom, height))
        draw = ImageDraw.Draw(mask)
        here = polygons.select((tops < y + height) & (bottoms >= y))
        for polygon in Polylines(np.floor(here.points - (x, y)), here.offsets):
            draw.polygon(polygon.ravel().tolist(), 255)
        boxes = discs[(discs[:, 1] < y + height) & (discs[:, 3] >= y)]
        for box in np.floor(boxes - (x, y, x, y)).tolist():
            draw.ellipse(box, 255)
        image.paste(color, (left, top), mask.reduce(zoom))


def _fill_boxes(image: "Image", color: str, corners: Floats, reach: float) -> None:
    """Fill millions of upright boxes at once: mark their corners, and sum across and down."""
    from PIL import Image

    a, b = corners[:, 0], corners[:, 1]
    left, top = (np.minimum(a, b) - reach).clip(0, image.size).astype(np.intp).T
    right, bottom = (np.maximum(a, b) + reach).clip(0, image.size).astype(np.intp).T
    cover = np.zeros((image.height + 1, image.width + 1), np.int16)
    for rows, columns, sign in (
        (top, left, 1),
        (top, right, -1),
        (bottom, left, -1),
        (bottom, right, 1),
    ):
        np.add.at(cover, (rows, columns), np.int16(sign))
    for axis in (0, 1):
        np.cumsum(cover, axis, out=cover)
    image.paste(color, mask=Image.fromarray(cover[:-1, :-1] > 0))
