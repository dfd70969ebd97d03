"""A maze that is a photograph from across the room.

`picture` finds the tones and the lines. `sites` makes Voronoi rooms denser in the dark, and
Kruskal's weights follow the lines. `easing` then smooths the walls and widens the doors. The look
`flowing` gives the walls their ink. After Xu and Kaplan, "Image-Guided Maze Construction" (2007).
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from numpy.random import Generator

from mazeframe import Maze, Option, OptionError, OutOfReachError, Topology, hookimpl
from mazeframe.kit import (
    Context,
    Drawing,
    Extent,
    Paper,
    Register,
    Showcase,
    Sizing,
    limits,
    remark,
    wind_route,
    with_traps,
)
from mazeframe_plugins.modifiers.photo.pages import Page
from mazeframe_plugins.modifiers.photo.picture import Photograph, Picture, smiling_face

ROUTE_SHARE = 0.17
"""The share of the rooms that are on the route. It is enough to pass through every part."""

FEWEST_FOR_DETAIL = 1200
"""With fewer rooms, a face cannot be told."""

PICTURE = Option(
    "A photograph for the maze to look like.",
    check=Photograph.of,
    metavar="FILE",
    is_mixable=True,
)


def photo(
    topology: Topology,
    rng: Generator,
    context: Context,
    *,
    picture: Annotated[Photograph | None, PICTURE] = None,
    paper: Paper = None,
) -> Topology:
    """Make the maze look like a photograph."""
    from mazeframe_plugins.modifiers.photo.sites import cells_by_tone

    (left, top), (right, bottom) = topology.mesh.bounding_box()
    field = Picture(_required(picture), (left, top, right, bottom))
    if context.is_voronoi:
        topology = cells_by_tone(field.tones, topology.room_count, rng)
    steered = topology.steered(field)
    if not context.is_round:  # The arrows go where the paper has space.
        steered.ends = ("left", "right") if right - left > bottom - top else ("top", "bottom")
    return steered


def _sizing(
    sizing: Sizing, context: Context, picture: Photograph | None, paper: str | None
) -> Sizing:
    aspect = _required(picture).aspect
    rooms = Page.of(context, paper, aspect).most_rooms(aspect)
    limits.FLOWING_ROOMS.check(rooms, "choose a smaller `paper`")
    return replace(sizing, usual=rooms, aspect=aspect)


def _resize(
    context: Context,
    build: Callable[[Extent], Topology],
    picture: Photograph | None,
    paper: str | None,
) -> Extent:
    """The largest frame that the page holds, or the user's if that is smaller."""
    extent = context.extent
    aspect = extent.aspect if extent.size or extent.aspect != 1 or context.frame else None
    if context.is_round:
        aspect = 1
    aspect = aspect or _required(picture).aspect
    most = Page.of(context, paper, aspect).most_rooms(aspect)
    most = round(most * (math.pi / 4 if context.is_round else 1))
    if context.wanted_rooms and extent.rooms > most:
        raise OptionError(
            f"the paper holds a photograph of {most:,} rooms, and not {extent.rooms:,}",
            advice=["leave out `size` and `rooms`", "choose a larger `paper`"],
        )
    return extent if extent.size else Extent(extent.rooms if context.wanted_rooms else most, aspect)


def _finish(
    maze: Maze, rng: Generator, context: Context, picture: Photograph | None, paper: str | None
) -> Maze:
    """Wind the route through the picture, and make every door wide enough for the page."""
    from mazeframe_plugins.modifiers.photo.easing import eased, without_narrow_doors

    field = maze.topology.field
    assert isinstance(field, Picture)
    maze = wind_route(maze, round(ROUTE_SHARE * maze.topology.room_count), rng)
    maze = with_traps(maze, rng)
    size = Drawing(maze).size
    spec = Page.of(context, paper, size[0] / size[1]).print_spec(size)
    narrowest = (spec.door + Page.DOOR_MARGIN_MM) / spec.room_mm(size)
    smooth = eased(maze, narrowest) if context.is_voronoi else maze
    fitted = smooth and without_narrow_doors(smooth, narrowest)
    if not fitted:
        raise OutOfReachError("the rooms are too uneven for doors that are wide enough")
    if maze.topology.room_count < FEWEST_FOR_DETAIL:
        remark(
            f"{maze.topology.room_count} rooms can show only a bold outline of a photograph",
            ["choose a larger `paper`"] if context.door_mm else [],
        )
    return replace(fitted, tones=field.tones, print_spec=spec)


def _required(picture: Photograph | None) -> Photograph:
    if not picture:
        raise OptionError("the photo modifier needs a picture", advice=["give `photo` a file"])
    return picture


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        photo,
        shortcut=True,
        showcase=Showcase("Photo", sample=lambda: {"photo": smiling_face(), "rooms": 900}),
        steers=True,
        flat_only=True,
        keeps_whole=True,
        keeps_grid=True,
        exact_walls=True,
        fits_page=True,
        prefers="voronoi",
        sizing=_sizing,
        resize=_resize,
        after_carving=_finish,
    )
