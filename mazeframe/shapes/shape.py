"""Loading the shape that the user asked for: a name, a file, or some text."""

import os
import re
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import PathLike, decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.shapes.catalogue import SHAPES
from mazeframe.shapes.masks import text_mask, trace, trace_smoothly
from mazeframe.shapes.names import ShapeName, looks_like_a_name, named_area, unknown_shape
from mazeframe.shapes.pictures import edge_share, image_mask

ShapeSource: TypeAlias = PathLike | bytes | tuple[tuple[bool, ...], ...]

XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")
"""A tag, after any byte order mark and any spaces, in UTF-8 or UTF-16."""

DOUBTFUL_EDGE = 0.3
"""A figure that covers this share of a picture's edge may really be its background."""

SMALLEST_FIGURE = 0.15
"""What covers less of a mask than this share is a detail, and not the figure."""


@dataclass(frozen=True)
class Shape:
    """An area, as a shapely geometry. A text mask also has rows and columns, its `size`.

    Lettering has a `stroke`, which is the mean width of its lines. `is_in_doubt` says that the
    area may be a file's background, and not its figure.
    """

    area: Any
    size: tuple[int, int] | None = None
    stroke: float | None = None
    is_in_doubt: bool = False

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
    """A named shape, a picture, SVG or text mask (as a path or as bytes), or some lettering."""
    if source is None:
        from mazeframe.shapes.lettering import lettering_area

        letters = lettering_area(str(text), font)
        return replace(_from_area(letters, invert), stroke=2 * letters.area / letters.length)
    if isinstance(source, bytes):
        return _from_file(source, invert)
    if isinstance(source, tuple):
        return _from_cells(np.array(source), invert)
    if not isinstance(source, str | os.PathLike):
        raise OptionError(f"`shape` takes a name, a path, bytes or an array, not {source!r:.40}")
    name = str(source)
    if isinstance(source, ShapeName) or name.lower() in SHAPES or not os.path.isfile(source):
        if area := named_area(name):
            return _from_area(area, invert)
        if looks_like_a_name(name) and not os.path.exists(source):
            raise unknown_shape(name)
    data = read_bytes(source, limits.SHAPE_BYTES)
    with reading(source):
        return _from_file(data, invert)


def _from_file(data: bytes, invert: bool) -> Shape:
    if image := open_image(data):
        mask = image_mask(image)
        area = trace_smoothly(_chosen_part(mask, invert, "use a figure on a plain background"))
        return Shape(area, is_in_doubt=not invert and _may_be_background(mask, DOUBTFUL_EDGE))

    if XML_START.match(data):
        from mazeframe.shapes.svg import svg_area

        return _from_area(svg_area(data), invert)

    try:
        mask = text_mask(decode(data))
    except FileError as error:
        raise FileError(f"it is neither a picture nor a text mask: {error}") from error
    shape = _from_cells(_chosen_part(mask, invert, "write a . for each room"), invert=False)
    # People often draw the figure with X, and then the dots go all the way round it.
    is_in_doubt = not invert and _may_be_background(mask, least_edge_share=1)
    return replace(shape, is_in_doubt=is_in_doubt)


def _from_cells(mask: Bools, invert: bool) -> Shape:
    """The shape that has a room for each true cell."""
    cells = ~mask if invert else mask
    if not cells.any():
        raise OptionError("`shape` leaves no cell for a room")
    area = trace(cells)
    left, top, right, bottom = map(round, area.bounds)
    return Shape(area, (bottom - top, right - left))


def _chosen_part(mask: Bools, invert: bool, how_to_mend: str) -> Bools:
    """The mask or, if inverted, the rest of it. That must not be empty."""
    part = ~mask if invert else mask
    if not part.any():
        flip = "leave out `invert`" if invert else "try `invert`"
        raise FileError("the mask is empty", option="shape", advice=[how_to_mend, flip])
    return part


def _may_be_background(mask: Bools, least_edge_share: float) -> bool:
    """Whether the figure covers much of the edge, and leaves enough over to be a figure."""
    return edge_share(mask) >= least_edge_share and bool((~mask).mean() >= SMALLEST_FIGURE)


def _from_area(area: Any, invert: bool) -> Shape:
    """The area itself or, if inverted, a rectangle with the area cut out of it."""
    if not invert:
        return Shape(area)
    left, top, right, bottom = area.bounds
    margin = 0.2 * min(right - left, bottom - top)
    rectangle = area.envelope.buffer(margin, join_style="mitre")
    return Shape(shapely.difference(rectangle, area))
