"""A theme's pictures: emoji as outlines, and the user's own as images.

Each lies in a square of side 1 about (0, 0), with y downwards.
"""

import math
import os
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar

import numpy as np
import shapely
from PIL import Image

from mazeframe import limits
from mazeframe.arrays import Floats
from mazeframe.drawing.emoji import emoji_silhouette, find_emoji, line_art
from mazeframe.drawing.glyphs import moved
from mazeframe.errors import FileError, OptionError
from mazeframe.geometry.silhouettes import without_holes
from mazeframe.io.files import read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.model.polylines import Polylines
from mazeframe.printing.dressing.scene import LARGEST_CHARACTER
from mazeframe.printing.dressing.theme import is_a_file
from mazeframe.printing.layout.papers import INCH
from mazeframe.shapes.svg import XML_START, render_svg

SMOOTH = 0.0008
"""An outline may stray by this share of a picture's size, which a printer cannot show."""

DPI = 300
MOST_PIXELS = 2400
OUTLINE_PIXELS = 200

EDGE = 0.012
"""An image is cut out this far beyond its figure."""


@dataclass(frozen=True)
class Emoji:
    """A line drawing."""

    emoji: str
    largest: ClassVar = math.inf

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
        return rings_of(self.line_art.simplify(SMOOTH))

    @cached_property
    def hull(self) -> Floats:
        """The corners of a simple convex outline round the ink."""
        return _hull(self.line_art)

    def _in_square(self, area: Any) -> Any:
        low, high = np.reshape(line_art(self.emoji).bounds, (2, 2))
        scale = 1 / (high - low).max()
        return moved(area, scale, -scale * (low + high) / 2)


@dataclass(frozen=True, eq=False)
class OwnPicture:
    """An image in RGBA, with no empty margin."""

    image: Image.Image

    @property
    def largest(self) -> float:
        """Its longer side in points, at the resolution of print."""
        return max(self.image.size) * INCH / DPI

    @property
    def size(self) -> Floats:
        """Its width and its height within the square."""
        return np.asarray(np.divide(self.image.size, max(self.image.size)))

    @cached_property
    def silhouette(self) -> Any:
        """One area with no holes that holds all of the figure."""
        alpha = self.image.getchannel("A")
        alpha.thumbnail((OUTLINE_PIXELS, OUTLINE_PIXELS), Image.Resampling.BOX)
        rows, columns = np.nonzero(np.diff(np.asarray(alpha) > 0, prepend=False, append=False))
        runs = shapely.box(columns[::2], rows[::2], columns[1::2], rows[::2] + 1)
        figure = moved(shapely.union_all(runs), 1 / max(alpha.size), -self.size / 2)
        figure = without_holes(figure.buffer(3 * EDGE).buffer(-2 * EDGE).simplify(EDGE / 4))
        return figure if len(shapely.get_parts(figure)) == 1 else figure.convex_hull

    @cached_property
    def hull(self) -> Floats:
        """The corners of a simple convex outline round it."""
        return _hull(self.silhouette)


def picture(name: str) -> Emoji | OwnPicture:
    """The picture that an emoji's name or a file's path stands for."""
    changed = os.path.getmtime(name) if is_a_file(name) and os.path.exists(name) else None
    return _picture(name, changed)


def rings_of(area: Any) -> Polylines:
    """An area's edges, as a layer needs them."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    return Polylines.of([shapely.get_coordinates(ring) for ring in rings])


@lru_cache(maxsize=512)
def _picture(name: str, changed: float | None) -> Emoji | OwnPicture:
    if is_a_file(name):
        data = read_bytes(name, limits.SHAPE_BYTES)
        with reading(name):
            return _own_picture(data)
    if emoji := find_emoji(name):
        return Emoji(str(emoji))
    raise OptionError(f"there is no emoji called {name!r:.40}")


def _own_picture(data: bytes) -> OwnPicture:
    image = render_svg(data, MOST_PIXELS) if XML_START.match(data) else open_image(data)
    if not (image and image.getbbox()):
        raise FileError("it shows no picture", advice=["give an SVG, a PNG or a JPEG"])
    image = image.crop(image.getbbox())
    image.thumbnail((MOST_PIXELS, MOST_PIXELS), Image.Resampling.LANCZOS)
    needed = math.ceil(LARGEST_CHARACTER / INCH * DPI)
    if max(image.size) < needed:
        raise FileError(
            f"its figure is {max(image.size)} pixels long, and needs {needed} for {DPI} DPI",
            advice=["use a larger picture"],
        )
    return OwnPicture(image)


def _hull(area: Any) -> Floats:
    return np.asarray(shapely.get_coordinates(area.convex_hull.simplify(0.01)))
