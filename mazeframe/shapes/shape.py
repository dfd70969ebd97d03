"""Loading the shape that the user asked for: a built-in one, a file, or some text."""

import os
from dataclasses import dataclass
from typing import Any, TypeAlias

import shapely

from mazeframe import limits
from mazeframe.errors import FileError, OptionError, unknown
from mazeframe.io.files import PathLike, decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.shapes.catalogue import SHAPES
from mazeframe.shapes.masks import text_mask, trace, trace_smoothly
from mazeframe.shapes.pictures import image_mask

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
        """The share of its bounding box that it covers."""
        return float(self.area.area / self.area.envelope.area)


def load_shape(
    source: ShapeSource | None, text: str | None, font: str | None, invert: bool
) -> Shape:
    """A built-in shape, a picture or a text mask (as a path or as bytes), or some lettering."""
    if source is None:
        from mazeframe.shapes.lettering import lettering_mask

        return _from_area(trace_smoothly(lettering_mask(str(text), font)), invert)
    if isinstance(source, bytes):
        return _from_file(source, invert)
    if not isinstance(source, str | os.PathLike):
        raise OptionError(f"`shape` takes a name, a path or bytes, not {source!r:.40}")
    name = str(source).lower()
    if name in SHAPES:
        return _from_area(SHAPES[name](), invert)
    if name.isalpha() and not os.path.exists(source):
        raise unknown("shape", source, SHAPES, option="shape")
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
        mend_file = "use a figure on a plain background" if image else "write a . for each room"
        flip = "leave out `invert`" if invert else "try `invert`"
        raise FileError("the mask is empty", option="shape", advice=[mend_file, flip])
    if image:
        return Shape(trace_smoothly(mask))
    area = trace(mask)
    left, top, right, bottom = map(round, area.bounds)
    return Shape(area, (bottom - top, right - left))


def _from_area(area: Any, invert: bool) -> Shape:
    """The area itself or, if inverted, a rectangle with the area cut out of it."""
    if not invert:
        return Shape(area)
    left, top, right, bottom = area.bounds
    margin = 0.2 * min(right - left, bottom - top)
    rectangle = area.envelope.buffer(margin, join_style="mitre")
    return Shape(shapely.difference(rectangle, area))
