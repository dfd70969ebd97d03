"""Fills and strokes on a Pillow image. Coordinates are in pixels.

Pillow does not antialias, so we supersample: shapes are drawn `zoom` times too large on a mask,
which is then shrunk. This is done one strip of the image at a time, to save memory.
"""

from typing import TYPE_CHECKING

import numpy as np

from mazeframe import kernel
from mazeframe.kit import Bools, Floats, Polylines, norms

if TYPE_CHECKING:
    from PIL.Image import Image

SAMPLES_PER_STRIP = 8_000_000
OPAQUE = 255

THIN_STROKE_SAMPLES = 4
"""On a stroke no wider than this, square caps look the same as round ones, in half the time."""

NO_DISCS = np.empty((0, 4))


def fill_polygons(
    image: "Image", color: str, polygons: Polylines, zoom: int, *, with_holes: bool
) -> None:
    """Fill polygons by the non-zero rule, with smooth edges."""
    _fill_zoomed(image, color, polygons.mapped(zoom, 0), NO_DISCS, zoom, with_holes)


def stroke_lines(image: "Image", color: str, lines: Polylines, width: float, zoom: int) -> None:
    """Stroke lines smoothly, as a rectangle for each segment and a disc at each point."""
    lines, width = lines.mapped(zoom, 0), width * zoom
    radius = (width - 1) / 2  # Pillow also fills a shape's edge, which adds one to its width.
    segments = lines.segments()
    starts, stops = segments[:, 0], segments[:, 1]

    # These vectors are one radius long, along each segment and at a right angle to it.
    lengths = np.maximum(norms(stops - starts), 1e-9)
    along = (stops - starts) * (radius / lengths)[:, None]
    across = np.column_stack([along[:, 1], -along[:, 0]])

    if width <= THIN_STROKE_SAMPLES:
        starts, stops, discs = starts - along, stops + along, NO_DISCS
    else:
        discs = np.hstack([lines.points - radius, lines.points + radius])
    corners = [starts + across, stops + across, stops - across, starts - across]
    _fill_zoomed(image, color, Polylines.of(np.stack(corners, axis=1)), discs, zoom)


def fill_boxes(image: "Image", color: str, diagonals: Floats, padding: float) -> None:
    """Fill axis-aligned boxes, each given by two opposite corners and grown by `padding`."""
    from PIL import Image

    mask = np.zeros((image.height, image.width), np.bool_)
    _mark_boxes(mask, diagonals, padding)
    image.paste(color, mask=Image.fromarray(mask))


@kernel
def _mark_boxes(mask: Bools, diagonals: Floats, padding: float) -> None:
    for box in range(len(diagonals)):
        (x1, y1), (x2, y2) = diagonals[box]
        left, right = int(min(x1, x2) - padding), int(max(x1, x2) + padding)
        top, bottom = int(min(y1, y2) - padding), int(max(y1, y2) + padding)
        mask[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True


def _fill_zoomed(
    image: "Image",
    color: str,
    polygons: Polylines,
    discs: Floats,
    zoom: int,
    with_holes: bool = False,
) -> None:
    """Fill shapes that are `zoom` times too large. A disc is its (left, top, right, bottom)."""
    from PIL import ImageDraw

    # Only this part of the image has anything to paint.
    points = np.vstack([polygons.points, discs.reshape(-1, 2)])
    left, top = np.maximum(points.min(axis=0) // zoom, 0).astype(int).tolist()
    right, bottom = np.minimum(points.max(axis=0) // zoom + 1, image.size).astype(int).tolist()
    if right <= left:
        return

    polygon_tops = np.minimum.reduceat(polygons.points[:, 1], polygons.first_indices)
    polygon_bottoms = np.maximum.reduceat(polygons.points[:, 1], polygons.first_indices)
    disc_tops, disc_bottoms = discs[:, 1], discs[:, 3]

    rows_per_strip = max(1, SAMPLES_PER_STRIP // ((right - left) * zoom**2))
    for strip_top in range(top, bottom, rows_per_strip):
        # The strip's position and size, in zoomed coordinates.
        x, y = left * zoom, strip_top * zoom
        width, height = (right - left) * zoom, min(rows_per_strip, bottom - strip_top) * zoom
        strip_polygons = polygons.select((polygon_tops < y + height) & (polygon_bottoms >= y))
        strip_discs = discs[(disc_tops < y + height) & (disc_bottoms >= y)]

        rings = Polylines(np.floor(strip_polygons.points - (x, y)), strip_polygons.offsets)
        mask = (_nonzero_mask if with_holes else _union_mask)(rings, (width, height))
        draw = ImageDraw.Draw(mask)
        for disc in np.floor(strip_discs - (x, y, x, y)).tolist():
            draw.ellipse(disc, OPAQUE)
        if painted := mask.getbbox():
            # A route crosses only a part of each strip. Shrink that part, in whole pixels.
            first, last = painted[0] // zoom, (painted[2] - 1) // zoom
            part = first * zoom, 0, (last + 1) * zoom, height
            image.paste(color, (left + first, strip_top), mask.reduce(zoom, part))


def _union_mask(rings: Polylines, size: tuple[int, int]) -> "Image":
    """A mask of the pixels that are inside any ring."""
    from PIL import Image, ImageDraw

    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    for ring in rings:
        draw.polygon(ring.ravel().tolist(), OPAQUE)
    return mask


def _nonzero_mask(rings: Polylines, size: tuple[int, int]) -> "Image":
    """A mask of the pixels whose clockwise and anticlockwise rings do not cancel out."""
    from PIL import Image

    width, height = size
    winding_numbers = np.zeros((height, width), np.int16)
    for ring, area in zip(rings, rings.areas(), strict=True):
        left, top = ring.min(axis=0).clip(0, size).astype(int).tolist()
        right, bottom = (ring.max(axis=0) + 1).clip(0, size).astype(int).tolist()
        inside = _union_mask(Polylines.of([ring - (left, top)]), (right - left, bottom - top))
        direction = np.int16(1 if area >= 0 else -1)
        winding_numbers[top:bottom, left:right] += direction * (np.asarray(inside) > 0)
    return Image.fromarray(winding_numbers != 0).convert("L")
