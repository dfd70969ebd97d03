"""Loading the shape that the user asked for, as an area."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import NoFile, decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.remarks import MazeframeWarning, remark, repeat
from mazeframe.shapes.masks import text_mask, trace, without_specks
from mazeframe.shapes.names import (
    is_registered,
    looks_like_a_name,
    named_area,
    plugin_area,
    unknown_shape,
)
from mazeframe.shapes.pictures import DOUBTFUL_EDGE, Figure, edge_share, figure_in
from mazeframe.shapes.svg import XML_START, render_svg

SVG_PIXELS = 1600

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
    if isinstance(source, NoFile) or is_registered(name) or not os.path.isfile(source):
        if area := named_area(name):
            return shape_of_area(area, invert)
        if looks_like_a_name(name) and not os.path.exists(source):
            raise unknown_shape(name)
    data = read_bytes(source, limits.SHAPE_BYTES)
    with reading(source):
        return _from_file(data, invert)


def _from_file(data: bytes, invert: bool) -> Shape:
    if image := render_svg(data, SVG_PIXELS) if XML_START.match(data) else open_image(data):
        return _from_figure(figure_in(image), invert)
    try:
        mask = text_mask(decode(data))
    except FileError as error:
        raise FileError(
            f"it is neither a picture nor a shape drawn in X and dots: {error}"
        ) from error
    if not (~mask if invert else mask).any():
        raise _empty("write a . for each room", invert)
    # People often draw the figure with X, and then the dots go all the way round.
    if not invert and edge_share(mask) == 1 and (~mask).mean() >= SMALLEST_FIGURE:
        _offer_to_invert()
    return _from_cells(mask, invert)


def _from_figure(figure: Figure, invert: bool) -> Shape:
    rest = figure.frame - figure.area
    if (rest if invert else figure.area).is_empty:
        raise _empty("use a figure on a plain background", invert)
    if invert:
        return Shape(without_specks(rest))
    if figure.edge_share >= DOUBTFUL_EDGE and rest.area >= SMALLEST_FIGURE * figure.frame.area:
        _offer_to_invert()
    return Shape(figure.area)


def _from_cells(mask: Bools, invert: bool) -> Shape:
    """The shape that has a room for each true cell."""
    cells = ~mask if invert else mask
    if not cells.any():
        raise OptionError("`shape` leaves no cell for a room")
    area = trace(cells)
    left, top, right, bottom = map(round, area.bounds)
    return Shape(area, (bottom - top, right - left))


def _empty(how_to_mend: str, invert: bool) -> FileError:
    flip = "leave out `invert`" if invert else "try `invert`"
    return FileError("the shape is empty", option="shape", advice=[how_to_mend, flip])


def _offer_to_invert() -> None:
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
