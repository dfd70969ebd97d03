"""A theme's pictures, as outlines."""

from functools import cache
from typing import Any, NamedTuple


class Picture(NamedTuple):
    """The ink of a line drawing, and the solid figure behind that ink.

    Both are shapely geometries with y downwards. They lie in a square of side 1 about (0, 0).
    """

    line_art: Any
    silhouette: Any


@cache
def picture(name: str) -> Picture:
    """The picture of a member of `Theme.cast`."""
    import numpy as np

    from mazeframe.drawing.emoji import emoji_silhouette, find_emoji, line_art
    from mazeframe.drawing.glyphs import moved
    from mazeframe.geometry.silhouettes import without_holes

    emoji = find_emoji(name)
    ink, figure = line_art(emoji), without_holes(emoji_silhouette(emoji))
    low, high = np.reshape(ink.bounds, (2, 2))
    scale = 1 / (high - low).max()
    shift = -scale * (low + high) / 2
    return Picture(moved(ink, scale, shift), moved(figure, scale, shift))
