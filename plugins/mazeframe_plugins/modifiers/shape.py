"""A maze in the shape of a heart, an emoji or a picture. `outline/` does the cutting."""

from collections.abc import Callable
from typing import Annotated

from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import (
    Context,
    Control,
    Extent,
    Invert,
    Register,
    ShapeSource,
    Sizing,
    limits,
    shape_names,
)

FIGURE = Option(
    "A name such as heart, an emoji or its name, a picture, an SVG or a text mask.",
    check=ShapeSource.of,
    metavar="SHAPE",
    suggest=shape_names,
    is_mixable=True,
    control=Control(label="Shape", section="Outline", placeholder="heart, or any emoji"),
)
CIRCLE = ShapeSource("circle")


def shape(
    topology: Topology,
    rng: Generator,
    context: Context,
    *,
    figure: Annotated[ShapeSource, FIGURE] = CIRCLE,
    invert: Invert = False,
) -> Topology:
    """Keep only the rooms within an outline."""
    from mazeframe_plugins.modifiers.outline.fitting import cut_to, with_details

    shaped = cut_to(figure.load(invert), topology, context)
    return with_details(shaped) if context.smooth or context.is_voronoi else shaped


def _sizing(sizing: Sizing, context: Context, figure: ShapeSource, invert: bool) -> Sizing:
    from mazeframe_plugins.modifiers.outline.fitting import sizing_for

    return sizing_for(figure.load(invert), sizing, context)


def _resize(
    context: Context, build: Callable[[Extent], Topology], figure: ShapeSource, invert: bool
) -> Extent:
    from mazeframe_plugins.modifiers.outline.fitting import frame_for

    return frame_for(figure.load(invert), context.extent, build)


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        shape,
        shortcut=True,
        whole_only=True,
        keeps_grid=True,
        cuts=True,
        fixed=True,
        sizing=_sizing,
        resize=_resize,
        limit=limits.SHAPED_ROOMS,
    )
