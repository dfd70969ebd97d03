"""Finding the figure in a picture, as a mask: an array that is true inside the figure."""

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from mazeframe.arrays import Bools
from mazeframe.shapes.line_drawings import with_gaps_closed
from mazeframe.shapes.masks import trace_smoothly

TRACED_SIZE = 480
"""A picture is traced at this many pixels along its longer side."""

SIMILAR_COLOR = 40
"""Colours are similar if no channel differs by this much."""

FRAME_CONTRAST = 60
"""A frame differs from the background by more than this in some channel."""

THICKEST_LINE = 10
"""Anything thicker than this many pixels is a solid figure, not a line."""

PADDING = 6
"""Blank pixels put round a mask, so that the filters and the flood fill can get round it."""


def image_mask(image: Image.Image) -> Bools:
    """The figure that a person sees: whatever stands out from the background at the edges."""
    scale = TRACED_SIZE / max(image.size)
    size = max(3, round(image.width * scale)), max(3, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BOX)

    alpha = np.asarray(image.getchannel("A"))
    opaque = alpha > alpha.max() / 3
    has_transparent_background = _border(opaque).mean() < 0.5 or opaque.mean() < 0.9
    if has_transparent_background:
        return _closed(_filled_in(opaque))

    on_white = Image.alpha_composite(Image.new("RGBA", size, "white"), image)
    pixels = _without_frame(np.asarray(on_white, np.int16)[..., :3])
    contrast = abs(pixels - _background_color(pixels)).max(axis=2)
    threshold = np.clip(contrast.max() / 3, 12, 70)  # Above JPEG's noise, below a pale figure.
    return _closed(_filled_in(contrast > threshold))


def edge_share(mask: Bools) -> float:
    """How much of a mask's edge the figure covers."""
    return float(_border(mask).mean())


def _closed(mask: Bools) -> Bools:
    """The mask, filled in if it is an outline with a gap."""
    figure = with_gaps_closed(trace_smoothly(mask)) if mask.any() else None
    if figure is None:
        return mask
    y, x = np.indices(mask.shape) + 0.5
    return np.asarray(shapely.contains_xy(figure, x, y))


def _without_frame(pixels: np.ndarray) -> np.ndarray:
    """Cut off a thin frame: a border with a plain band of another colour just inside it."""
    inset = min(pixels.shape[:2]) // 30
    if not inset:
        return pixels
    inside = pixels[inset:-inset, inset:-inset]
    outer_color = np.median(_border(pixels), axis=0)
    inner_color = np.median(_border(inside), axis=0)
    differs = abs(inner_color - outer_color).max() > FRAME_CONTRAST
    return inside if differs and _is_plain(_border(inside), share=0.95) else pixels


def _background_color(pixels: np.ndarray) -> np.ndarray:
    border = _border(pixels)
    color: np.ndarray
    if _is_plain(border, share=0.75):
        color = np.median(border, axis=0)
    else:  # The figure covers much of the border. Assume that the background is the lightest part.
        color = border[border.sum(axis=1).argmax()]
    return color


def _border(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _is_plain(pixels: np.ndarray, share: float) -> bool:
    """Whether at least this share of the pixels are similar to their median colour."""
    differences = abs(pixels - np.median(pixels, axis=0)).max(axis=1)
    return bool((differences < SIMILAR_COLOR).mean() >= share)


def _filled_in(mask: Bools) -> Bools:
    """The mask, smoothed. If it is a line drawing, the figure is all that its lines enclose."""
    ink = Image.fromarray(np.pad(mask, PADDING)).convert("L")
    # Eroding and then dilating removes the lines, and leaves the solid parts.
    eroded = ink.filter(ImageFilter.MinFilter(THICKEST_LINE + 1))
    solid_parts = eroded.filter(ImageFilter.MaxFilter(THICKEST_LINE + 1))
    # Thickening the lines closes small breaks in them.
    enclosed = _with_holes_filled(ink.filter(ImageFilter.MaxFilter(3)))

    if _area(_with_holes_filled(solid_parts)) > _area(enclosed) / 2:
        figure = ink  # It is a silhouette, so its holes are part of the design.
    elif _area(solid_parts) and _is_rectangle(enclosed):
        figure = solid_parts  # The lines are only a frame round the figure.
    else:
        figure = enclosed
    smoothed = np.asarray(figure.filter(ImageFilter.MedianFilter(3)))
    return smoothed[PADDING:-PADDING, PADDING:-PADDING] > 0


def _with_holes_filled(image: Image.Image) -> Image.Image:
    outside = 128
    flooded = image.copy()
    ImageDraw.floodfill(flooded, (0, 0), outside)
    return flooded.point(lambda value: 0 if value == outside else 255)


def _area(image: Image.Image) -> int:
    return int(np.count_nonzero(np.asarray(image)))


def _is_rectangle(image: Image.Image) -> bool:
    """Whether the white pixels very nearly fill their bounding box."""
    return bool(np.asarray(image.crop(image.getbbox())).mean() > 250)
