"""How much each pixel looks like a wall, in a picture whose walls are darker than its floor."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from mazeframe.kit import Bools, Floats

TINT_PENALTY = 3
"""A colour that is a third of the way off the line from paper to wall is nothing like a wall."""

MOST_SAMPLES = 200_000


class Ink(NamedTuple):
    """Three measures of each pixel. Paper has 0 of each.

    `darkness` is 1 at the walls' darkness, in any colour. `tint` is how far the colour is from any
    mix of paper and wall. `wall` is 1 only at the walls' own colour, so routes and marks lack it.
    """

    darkness: Floats
    tint: Floats
    wall: Floats


def ink_of(picture: Image.Image, is_wall: Bools, is_stroke: Bools) -> Ink:
    """The darkest of some walls give their colour, and the lightest of the rest the paper's."""
    pixels = np.asarray(picture)
    wall = _typical_color(pixels[is_wall], 0, 0.2)
    paper = _typical_color(pixels[~is_stroke], 0.5, 1) if not is_stroke.all() else np.full(3, 255)
    contrast = max(float(np.linalg.norm(wall - paper)), 1)
    # The first direction leads from paper to wall, and the others are at right angles to it.
    directions, _ = np.linalg.qr((wall - paper)[:, None], mode="complete")
    directions *= np.sign(directions[:, 0] @ (wall - paper)) / contrast
    darkness, *off_line = (
        pixels @ direction - np.float32(paper @ direction)
        for direction in directions.T.astype(np.float32)
    )
    tint = np.hypot(*off_line)
    return Ink(darkness.clip(0, 1), tint, (darkness - TINT_PENALTY * tint).clip(0, 1))


def _typical_color(pixels: np.ndarray, darkest: float, lightest: float) -> Floats:
    """The median of the pixels between two quantiles of brightness."""
    sample = pixels[:: len(pixels) // MOST_SAMPLES + 1]
    brightness = sample.sum(axis=1)
    low, high = np.quantile(brightness, [darkest, lightest], method="nearest")
    return np.asarray(np.median(sample[(low <= brightness) & (brightness <= high)], axis=0))
