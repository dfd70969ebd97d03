"""A theme's pictures, as outlines."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.emoji import emoji_silhouette, find_emoji, line_art
from mazeframe.drawing.glyphs import moved
from mazeframe.geometry.silhouettes import without_holes
from mazeframe.model.polylines import Polylines

SMOOTH = 0.0008
"""An outline may stray by this share of a picture's size, which a printer cannot show."""


@dataclass(frozen=True)
class Picture:
    """An emoji in a square of side 1 about (0, 0), with y downwards."""

    emoji: str

    @cached_property
    def line_art(self) -> Any:
        """The ink, as a shapely geometry."""
        return self._in_square(line_art(self.emoji))

    @cached_property
    def silhouette(self) -> Any:
        """The solid figure behind the ink, likewise."""
        return self._in_square(without_holes(emoji_silhouette(self.emoji)))

    @cached_property
    def rings(self) -> Polylines:
        """The ink as rings, to be filled by the non-zero rule."""
        polygons = shapely.get_parts(shapely.orient_polygons(self.line_art.simplify(SMOOTH)))
        return Polylines.of([ring.coords for ring in shapely.get_rings(polygons)])

    @cached_property
    def hull(self) -> Floats:
        """The corners of a simple convex outline round the ink."""
        return np.asarray(shapely.get_coordinates(self.line_art.convex_hull.simplify(0.01)))

    def _in_square(self, area: Any) -> Any:
        low, high = np.reshape(line_art(self.emoji).bounds, (2, 2))
        scale = 1 / (high - low).max()
        return moved(area, scale, -scale * (low + high) / 2)


@cache
def picture(name: str) -> Picture:
    """The picture of a member of `Theme.cast`."""
    return Picture(str(find_emoji(name)))
