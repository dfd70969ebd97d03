"""Finding the figure in a picture, as an area that is measured in the picture's pixels."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from PIL import Image

from mazeframe.arrays import Bools
from mazeframe.shapes.line_drawings import filled_in
from mazeframe.shapes.masks import smoothed, trace, without_specks

TRACED_SIZE = 600
"""A picture is traced at this many pixels along its longer side."""

COARSEST_STEP = 2
"""A tiny picture is smoothed no more than one of half that size, so that it keeps its corners."""

SIMILAR_COLOR = 40
"""Colours are similar if no channel differs by this much."""

FRAME_CONTRAST = 60
"""A frame differs from the background by more than this in some channel."""

LEAST_CONTRAST, AMPLE_CONTRAST = 12, 70
"""The threshold lies between these: above JPEG's noise, and below a pale figure."""

DOUBTFUL_EDGE = 0.3
"""A figure that covers this share of a picture's edge may really be its background."""


class Figure(NamedTuple):
    """What stands out in a picture, the picture's `frame`, and how much of its edge is covered."""

    area: Any
    frame: Any
    edge_share: float


def figure_in(image: Image.Image) -> Figure:
    """What is opaque or, with no transparency, what stands out from the colour at the edges."""
    frame = shapely.box(0, 0, *image.size)
    is_opaque = _is_opaque(image)
    is_cut_out = _border(is_opaque).mean() < 0.5 or is_opaque.mean() < 0.9
    # A small drawing on a large page is traced as finely as any other.
    left, top, right, bottom = (is_cut_out and image.getbbox()) or (0, 0, *image.size)
    small = _at_traced_size(image.crop((left, top, right, bottom)))
    mask = _is_opaque(small) if is_cut_out else _stands_out(small)
    if not mask.any():
        return Figure(shapely.Polygon(), frame, 0)

    covered = edge_share(is_opaque if is_cut_out else mask)
    area = without_specks(trace(mask), keep_pieces=True)  # They may be bits of a broken line.
    if is_cut_out or covered < DOUBTFUL_EDGE:  # Else its thin parts may be the gaps in a word.
        area = filled_in(area)
    scale = np.divide((right - left, bottom - top), small.size)
    outline = smoothed(
        without_specks(area), small.size, float(np.clip(1 / scale[0], 1, COARSEST_STEP))
    )
    return Figure(shapely.transform(outline, lambda xy: xy * scale + (left, top)), frame, covered)


def edge_share(mask: Bools) -> float:
    """How much of a mask's edge the figure covers."""
    return float(_border(mask).mean())


def _at_traced_size(image: Image.Image) -> Image.Image:
    scale = TRACED_SIZE / max(image.size)
    size = max(3, round(image.width * scale)), max(3, round(image.height * scale))
    return image.resize(size, Image.Resampling.BILINEAR if scale > 1 else Image.Resampling.BOX)


def _is_opaque(image: Image.Image) -> Bools:
    alpha = np.asarray(image.getchannel("A"))
    return np.asarray(alpha > alpha.max() / 3)


def _stands_out(image: Image.Image) -> Bools:
    """The pixels that are unlike the background, within any thin frame."""
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    pixels, is_opaque = np.asarray(on_white, np.int16)[..., :3], _is_opaque(image)
    inside = _within_frame(pixels)
    contrast = np.zeros(is_opaque.shape)
    contrast[inside] = abs(pixels[inside] - _background_color(pixels[inside])).max(axis=2)
    contrast[np.asarray(image.getchannel("A")) < 255] = 0  # Such as round corners.
    mask: Bools = contrast > np.clip(contrast.max() / 3, LEAST_CONTRAST, AMPLE_CONTRAST)
    return mask if mask.any() or is_opaque.all() else is_opaque


def _within_frame(pixels: np.ndarray) -> tuple[slice, slice]:
    """A frame is a border with a plain band of another colour just inside it."""
    inset = min(pixels.shape[:2]) // 30 or 1
    inside = np.s_[inset:-inset, inset:-inset]
    outer_color = np.median(_border(pixels), axis=0)
    inner_color = np.median(_border(pixels[inside]), axis=0)
    differs = abs(inner_color - outer_color).max() > FRAME_CONTRAST
    return inside if differs and _is_plain(_border(pixels[inside]), share=0.95) else np.s_[:, :]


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
