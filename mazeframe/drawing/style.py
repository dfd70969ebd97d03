"""The options that every picture format shares."""

import re
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from mazeframe.errors import unknown
from mazeframe.model.lengths import split_length
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.options import Option

TRANSPARENT = "none"

TINT_STRENGTH = 0.11
"""How much of the walls' colour a tint has. It tells a path or an island from blank paper."""


def length(text: str) -> str:
    """Validate a length in mm, cm, in, pt or px."""
    if split_length(text)[1] == "%":
        raise ValueError("give a length such as 180mm, 7in or 800px, not a percentage")
    return text


def _thickness(text: str) -> str:
    split_length(text)
    return text


def color(text: str) -> str:
    """Validate a colour, and return it as `#rrggbb`."""
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        return "#" + text.lstrip("#").lower()
    from PIL import ImageColor

    try:
        channels = ImageColor.getrgb(text.strip())
    except ValueError:
        raise unknown(
            "colour", text, ImageColor.colormap, otherwise="use a name or #rrggbb"
        ) from None
    if max(channels) > 255 or channels[3:] not in ((), (255,)):
        raise ValueError(f"{text!r} is not an opaque colour; use a name or #rrggbb")
    return "#" + bytes(channels[:3]).hex()


def color_or_none(text: str) -> str:
    """Validate a colour that may be transparent."""
    return TRANSPARENT if text.lower() in (TRANSPARENT, "transparent") else color(text)


WallWidth: TypeAlias = Annotated[
    str | None,
    Option("A length, or a share of a room such as 12%.", parse=_thickness, is_shared=True),
]


@dataclass(frozen=True, kw_only=True)
class Style:
    """Sizes as the user wrote them, and colours as `#rrggbb`."""

    width: Annotated[str | None, Option("Picture width: 180mm, 7in, 800px.", parse=length)] = None
    height: Annotated[str | None, Option("Picture height.", parse=length)] = None
    dpi: Annotated[
        float | None, Option("Pixels to the inch: 300, or fewer for a huge maze.", min=10, max=4800)
    ] = None
    wall_width: WallWidth = None
    wall_color: Annotated[str, Option("A name or #rrggbb.", parse=color)] = "#000000"
    route_color: Annotated[str, Option("The solution's colour.", parse=color)] = "#e02020"
    start_color: Annotated[str, Option("The start's colour.", parse=color)] = "#12a150"
    finish_color: Annotated[str, Option("The finish's colour.", parse=color)] = "#1a6fe8"
    background: Annotated[str, Option("A colour, or none.", parse=color_or_none)] = "#ffffff"
    color_by_distance: Annotated[bool, Option("Colour rooms by how far the start is.")] = False


STYLE = OptionGroup.of(Style, "picture")


def pale_tint(style: Style) -> str:
    """The background with a little of the walls' colour in it."""
    if style.background == TRANSPARENT:
        return TRANSPARENT
    paper, ink = bytes.fromhex(style.background[1:]), bytes.fromhex(style.wall_color[1:])
    return (
        "#"
        + bytes(round(p + TINT_STRENGTH * (i - p)) for p, i in zip(paper, ink, strict=True)).hex()
    )


def mixed(color: str, other: str, share: float) -> str:
    """A colour with a share of another in it. KDP allows no transparency.

    >>> mixed("#000000", "#ffffff", 0.2)
    '#333333'
    """
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + share * (added - own)) for own, added in channels).hex()
