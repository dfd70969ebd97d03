"""Loading the shape that the user asked for, as an area."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.remarks import MazeframeWarning, remark, repeat
from mazeframe.shapes.masks import text_mask, trace, trace_smoothly
from mazeframe.shapes.names import (
    ShapeName,
    is_registered,
    looks_like_a_name,
    named_area,
    plugin_area,
    unknown_shape,
)
from mazeframe.shapes.pictures import edge_share, image_mask

XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")
"""A tag, after any byte order mark and any spaces, in UTF-8 or UTF-16."""

DOUBTFUL_EDGE = 0.3
"""A figure that covers this share of a picture's edge may really be its background."""

SMALLEST_FIGURE = 0.15
"""What covers less of a mask than this share is a detail, and not the figure."""


@dataclass(frozen=True, eq=False)
class Shape:
    """An area, as a shapely geometry. A text mask also has rows and columns, its `size`.

    `remarks` are what loading it gave rise to.
    """

    area: Any
    size: tuple[int, int] | None = None
    remarks: Sequence[MazeframeWarning] = ()

    def give_remarks(self) -> None:
        """Warn the user of any doubt about it."""
        for each in self.remarks:
            repeat(each)

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        left, top, right, bottom = self.area.bounds
        return float((right - left) / (bottom - top))

    @property
    def fill(self) -> float:
        """The share of its bounding box that it covers."""
        return float(self.area.area / self.area.envelope.area)


def load_shape(source: Any, invert: bool) -> Shape:
    """A shape by name or function, an array, or a picture, SVG or text mask as a path or bytes."""
    if isinstance(source, bytes):
        return _from_file(source, invert)
    if isinstance(source, np.ndarray):
        return _from_cells(source, invert)
    if callable(source):
        return shape_of_area(plugin_area(source), invert)
    name = str(source)
    if isinstance(source, ShapeName) or is_registered(name) or not os.path.isfile(source):
        if area := named_area(name):
            return shape_of_area(area, invert)
        if looks_like_a_name(name) and not os.path.exists(source):
            raise unknown_shape(name)
    data = read_bytes(source, limits.SHAPE_BYTES)
    with reading(source):
        return _from_file(data, invert)


def _from_file(data: bytes, invert: bool) -> Shape:
    if image := open_image(data):
        mask = image_mask(image)
        area = trace_smoothly(_chosen_part(mask, invert, "use a figure on a plain background"))
        if not invert:
            _remark_if_background(mask, DOUBTFUL_EDGE)
        return Shape(area)

    if XML_START.match(data):
        from mazeframe.shapes.svg import svg_area

        return shape_of_area(svg_area(data), invert)

    try:
        mask = text_mask(decode(data))
    except FileError as error:
        raise FileError(f"it is neither a picture nor a text mask: {error}") from error
    shape = _from_cells(_chosen_part(mask, invert, "write a . for each room"), invert=False)
    if not invert:  # People often draw the figure with X, and then the dots go all the way round.
        _remark_if_background(mask, least_edge_share=1)
    return shape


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


def _remark_if_background(mask: Bools, least_edge_share: float) -> None:
    """Offer `invert` if the figure covers much of the edge, and leaves enough to be a figure."""
    if edge_share(mask) >= least_edge_share and (~mask).mean() >= SMALLEST_FIGURE:
        remark(
            "it is not clear which part of the shape's file is the figure",
            advice=["add `invert` if the maze fills the wrong part"],
        )


def shape_of_area(area: Any, invert: bool) -> Shape:
    """The area itself or, if inverted, a rectangle with the area cut out of it."""
    if not invert:
        return Shape(area)
    left, top, right, bottom = area.bounds
    margin = 0.2 * min(right - left, bottom - top)
    rectangle = area.envelope.buffer(margin, join_style="mitre")
    return Shape(shapely.difference(rectangle, area))
