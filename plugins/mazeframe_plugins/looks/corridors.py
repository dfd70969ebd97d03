"""Outlined, rounded paths with space between them."""

from typing import Annotated

from mazeframe import Option, OptionError, hookimpl
from mazeframe.kit import TRANSPARENT, Drawing, Layer, Register, color_or_none, limits, pale_tint

OUTLINE_WIDTH, MAX_OUTLINE_WIDTH = 0.06, 0.125
PATH_INSET, WIDEST_USUAL_PATH = 0.12, 0.64
"""What `Drawing.corridors` takes off a door's width, and its widest path by default, in rooms."""


def corridors(
    drawing: Drawing,
    *,
    path_width: Annotated[
        float | None,
        Option("As a share of a room. The default suits the topology.", min=0.4, max=0.75),
    ] = None,
    floor_color: Annotated[
        str | None,
        Option("A colour, or none. The default is a pale tint.", parse=color_or_none),
    ] = None,
) -> list[Layer]:
    """Outlined, rounded paths with space between them: for weaves and for small children."""
    style = drawing.style
    line_width = drawing.wall_width if drawing.has_chosen_walls else OUTLINE_WIDTH
    if style.wall_width and line_width > MAX_OUTLINE_WIDTH:
        raise OptionError(
            f"`wall_width={style.wall_width!r}` would block the corridors; their outlines can be "
            f"at most {MAX_OUTLINE_WIDTH:.1%} of a room"
        )
    shapes = drawing.corridors(path_width)
    floor_color = floor_color or pale_tint(style)
    layers = [
        Layer("floor", shapes.floor, floor_color, role="floor"),
        Layer("rock", shapes.rock, style.wall_color, role="rock"),
        Layer("outlines", shapes.outlines, style.wall_color, line_width, role="wall"),
    ]
    return [layer for layer in layers if layer.color != TRANSPARENT]


def _passage_limits(path_width: float | None = None, **_: object) -> tuple[float, float]:
    """How much narrower than its door a path is, and its greatest width, for sizing by age."""
    return PATH_INSET, path_width or WIDEST_USUAL_PATH


@hookimpl
def register_looks(register: Register) -> None:
    register(corridors, limit=limits.CORRIDOR_ROOMS, passage_limits=_passage_limits)
