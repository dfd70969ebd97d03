"""Mazes whose solution, shaded in, is a picture. `tours` makes one, and `disguise` hides it."""

from dataclasses import replace
from typing import Annotated

from numpy.random import Generator

from mazeframe import Grid, Maze, Option, OptionError, hookimpl
from mazeframe.kit import (
    Context,
    Control,
    Extent,
    Invert,
    Register,
    ShapeSource,
    Showcase,
    Sizing,
    limits,
    shape_names,
)

USUAL_ROOMS = 3600
"""On an A4 page these are 3 mm wide, which still takes a pencil."""

FEWEST_ROOMS = 64

WIDE = 1.3
WIDEST_FRAME = 3
"""By default the maze has its picture's proportions, up to this ratio either way."""

PICTURE = Option(
    "A shape that appears when the solution is shaded in.",
    check=ShapeSource.of,
    metavar="SHAPE",
    suggest=shape_names,
    is_mixable=True,
    control=Control(
        label="Hidden picture",
        section="Route",
        placeholder="none",
        menu=lambda: {name: name for name in shape_names()},
    ),
)
HEART = ShapeSource("heart")


def reveal(
    grid: Grid,
    rng: Generator,
    *,
    picture: Annotated[ShapeSource, PICTURE] = HEART,
    invert: Invert = False,
) -> Maze:
    """A hidden picture: shade in the solution, and it appears."""
    from mazeframe_plugins.generators.reveal.picture import hide  # It loads shapely.

    return hide(picture.load(invert), grid, rng)


def _sizing(sizing: Sizing, context: Context, picture: ShapeSource, invert: bool) -> Sizing:
    aspect = _aspect(picture, invert)
    return replace(sizing, fewest=FEWEST_ROOMS, usual=USUAL_ROOMS, is_wide=aspect > WIDE)


def _resize(context: Context, build: object, picture: ShapeSource, invert: bool) -> Extent:
    """The rooms come in blocks of two by two."""
    extent = context.extent
    if not extent.size:
        blocks = Extent(max(extent.rooms // 4, 1), context.frame or _aspect(picture, invert))
        block_rows, block_columns = blocks.lattice()
        return Extent.of_size(2 * block_rows, 2 * block_columns)
    rows, columns = (side + side % 2 for side in extent.size)
    if (rows, columns) != extent.size:
        raise OptionError(
            "`reveal` needs even numbers of rows and columns",
            advice=[f"use `size={rows}x{columns}`"],
        )
    return extent


def _aspect(picture: ShapeSource, invert: bool) -> float:
    return min(max(picture.load(invert).aspect, 1 / WIDEST_FRAME), WIDEST_FRAME)


@hookimpl
def register_generators(register: Register) -> None:
    register(
        reveal,
        shortcut=True,
        showcase=Showcase("Hidden picture", "heart", sample=lambda: {"size": "20x20"}),
        perfect=True,
        sets_route=True,
        grid_only=True,
        whole_only=True,
        sizing=_sizing,
        resize=_resize,
        limit=limits.SHAPED_ROOMS,
    )
