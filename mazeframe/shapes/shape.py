"""From what the user asked for to an outline."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import shapely

from mazeframe import limits
from mazeframe.errors import FileError, OptionError, unknown
from mazeframe.io.files import PathLike, decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.shapes.catalogue import SHAPES
from mazeframe.shapes.masks import image_mask, lettering, text_mask, trace, trace_picture

ShapeSource: TypeAlias = PathLike | bytes


@dataclass(frozen=True)
class Shape:
    """An area, as a shapely geometry. A text mask also has rows and columns, its `size`."""

    area: Any
    size: tuple[int, int] | None = None

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        left, top, right, bottom = self.area.bounds
        return float((right - left) / (bottom - top))

    @property
    def fill(self) -> float:
        """The share of its box that it covers."""
        return float(self.area.area / self.area.envelope.area)


def load_shape(
    source: ShapeSource | None, text: str | None, font: str | None, invert: bool
) -> Shape:
    """A built-in shape, a picture or a text mask (as a path or as bytes), or some lettering."""
    if source is None:
        return _framed(trace_picture(lettering(str(text), font)), invert)
    if isinstance(source, bytes):
        return _from_file(source, invert)
    if not isinstance(source, str | os.PathLike):
        raise OptionError(f"--shape takes a name, a path or bytes, not {source!r:.40}")
    if str(source).lower() in SHAPES:
        return _framed(SHAPES[str(source).lower()](), invert)
    if str(source).isalpha() and not os.path.exists(source) and not Path(source).suffix:
        raise unknown("shape", source, SHAPES)
    data = read_bytes(source, limits.SHAPE_BYTES)
    with reading(source):
        return _from_file(data, invert)


def _from_file(data: bytes, invert: bool) -> Shape:
    image = open_image(data)
    try:
        mask = image_mask(image) if image else text_mask(decode(data))
    except FileError as error:
        raise FileError(f"it is neither a picture nor a text mask: {error}") from error
    mask = ~mask if invert else mask
    if not mask.any():
        advice = "leave out --invert" if invert else "try --invert"
        needed = "a figure on a plain background" if image else "a . for each room"
        raise FileError(f"the mask is empty; it needs {needed}, or {advice}")
    if image:
        return Shape(trace_picture(mask))
    area = trace(mask)
    left, top, right, bottom = map(round, area.bounds)
    return Shape(area, (bottom - top, right - left))


def _framed(area: Any, invert: bool) -> Shape:
    """The area, or else a panel with the area cut out of it."""
    if not invert:
        return Shape(area)
    left, top, right, bottom = area.bounds
    panel = area.envelope.buffer(0.2 * min(right - left, bottom - top), join_style="mitre")
    return Shape(shapely.difference(panel, area))
