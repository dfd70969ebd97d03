"""What varies over the page: the way that passages run, and how dark the picture is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazeframe.arrays import Floats

Field: TypeAlias = Callable[[Floats], Floats]
"""For each point, the way that passages should run. Its length, up to 1, says how firmly."""

DARKEST = 255

BLUR_REACH = 10
"""Past this many deviations a weight would be subnormal, and slow to multiply."""


@dataclass(frozen=True, eq=False)
class Tones:
    """Rows of darknesses from 0 to `DARKEST`, which cover a `box`: left, top, right and bottom."""

    rows: NDArray[np.uint8]
    box: tuple[float, float, float, float]

    def at(self, points: Floats) -> Floats:
        """The darkness at each point, from 0 to 1."""
        return sampled(self.rows, self.box, points) / DARKEST


def sampled(
    rows: NDArray[np.generic], box: tuple[float, float, float, float], points: Floats
) -> Floats:
    """A raster's value at each point, by bilinear interpolation."""
    low, high = np.reshape(box, (2, 2))
    size = np.array(rows.shape[::-1])
    places = ((points - low) / (high - low) * size - 0.5).clip(0, size - 1)
    before = places.astype(np.intp)
    (left, top), (right, bottom) = before.T, np.minimum(before + 1, size - 1).T
    across, down = (places - before).T
    upper = rows[top, left] * (1 - across) + rows[top, right] * across
    lower = rows[bottom, left] * (1 - across) + rows[bottom, right] * across
    values: Floats = upper * (1 - down) + lower * down
    return values


def blurred(rows: NDArray[Any], deviation: float) -> NDArray[Any]:
    """A raster after a Gaussian blur, whose standard deviation is in pixels."""

    def weights(count: int) -> Floats:
        offsets = np.subtract.outer(np.arange(count), np.arange(count))
        bell = np.exp(-0.5 * np.minimum(abs(offsets) / deviation, BLUR_REACH) ** 2)
        return np.asarray(bell / bell.sum(axis=1, keepdims=True))

    return np.asarray(weights(rows.shape[0]) @ rows @ weights(rows.shape[1]).T)
