"""A maze in a word, or around it. `outline/words.py` decides which."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import Context, Control, Extent, Invert, Register, Sizing, limits

if TYPE_CHECKING:
    from mazeframe_plugins.modifiers.outline.words import TextLayout

WORDS = Option(
    "A word or a name, as the shape.",
    check=str,
    control=Control(label="Word", section="Outline", placeholder="a name"),
)


def text(
    topology: Topology,
    rng: Generator,
    context: Context,
    *,
    words: Annotated[str, WORDS] = "Hi",
    invert: Invert = False,
) -> Topology:
    """Fill some letters with rooms or, where a person's doors would not fit in them, go around."""
    return _layout(context, words, invert).rooms(topology)


def _sizing(sizing: Sizing, context: Context, words: str, invert: bool) -> Sizing:
    return _layout(context, words, invert).sizing(sizing)


def _resize(
    context: Context, build: Callable[[Extent], Topology], words: str, invert: bool
) -> Extent:
    return _layout(context, words, invert).frame(build)


def _layout(context: Context, words: str, invert: bool) -> "TextLayout":
    from mazeframe_plugins.modifiers.outline.words import layout_of  # It loads the fonts.

    return layout_of(words, invert, context)


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        text,
        shortcut=True,
        whole_only=True,
        keeps_grid=True,
        cuts=True,
        fixed=True,
        sizing=_sizing,
        resize=_resize,
        limit=limits.SHAPED_ROOMS,
    )
