"""What a theme plugin returns, and how the user's choice of one is run and checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias, get_args

from mazeframe.drawing.style import color
from mazeframe.errors import OptionError, unknown
from mazeframe.printing.english import ENGLISH
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Routing

Frame: TypeAlias = Literal["rounded", "scalloped", "waves", "zigzag", "road", "dotted", "classic"]


class Pairing(NamedTuple):
    """The picture at the start, the picture at the finish, and a sentence about the two."""

    character: str
    goal: str
    caption: str

    @property
    def key(self) -> str:
        """The name by which the user replaces the caption."""
        return re.sub(r"[\s-]+", "_", f"caption.{self.character}.{self.goal}".lower())


class Palette(NamedTuple):
    """The colours of a cover. `dark` is legible on the other three."""

    background: str = "#8fd3f4"
    accent: str = "#ffc933"
    dark: str = "#1d2b4f"
    light: str = "#fffaf0"


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The pictures, words and colours of a sheet or a book. A picture is an emoji, or its name.

    `shapes` are outlines for mazes: emoji, or built-in shapes. `scenery` fills the space that a
    maze leaves. A theme with no `pairings` is for adults, and has only a frame round each maze.
    `name` is filled in from the plugin's.
    """

    pairings: Sequence[Pairing] = ()
    shapes: Sequence[str] = ()
    scenery: Sequence[str] = ()
    frame: Frame = "rounded"
    palette: Palette = field(default_factory=Palette)
    name: str = ""

    @property
    def is_sober(self) -> bool:
        """Whether its pages have no characters."""
        return not self.pairings

    @property
    def characters(self) -> list[str]:
        """The pictures that stand at a start, each once."""
        return list(dict.fromkeys(pairing.character for pairing in self.pairings))

    @property
    def captions(self) -> dict[str, str]:
        """The captions by their keys, for the table of printed words."""
        return {pairing.key: pairing.caption for pairing in self.pairings}

    @property
    def cast(self) -> list[str]:
        """Every picture, once: the characters, then their goals, and then the scenery."""
        goals = [pairing.goal for pairing in self.pairings]
        return list(dict.fromkeys([*self.characters, *goals, *self.scenery]))


def chosen_theme(routing: Routing) -> Theme | None:
    """The theme that the user's options ask for, if any."""
    plugins = routing.chosen("theme")
    if len(plugins) > 1:
        raise OptionError("`theme` takes one name")
    return run_theme(plugins[0], **routing.validated(plugins[0])) if plugins else None


def usual_words(theme: Theme | None) -> dict[str, str]:
    """Every word that is printed with this theme, or with none, by its key."""
    return ENGLISH | (theme.captions if theme else {})


def run_theme(plugin: Plugin, /, **options: object) -> Theme:
    """Call a theme's function, and check what it returns."""
    with plugin.running():
        theme = plugin.function(**options)
    with plugin.checking_result():
        return replace(_checked(theme), name=plugin.name)


def _checked(theme: object) -> Theme:
    """A valid theme, with its colours as `#rrggbb`."""
    from mazeframe.drawing.emoji import find_emoji
    from mazeframe.shapes.names import shape_name

    if not isinstance(theme, Theme):
        raise OptionError(f"{theme!r:.60} is not a Theme")
    if theme.frame not in get_args(Frame):
        raise unknown("frame", theme.frame, get_args(Frame))
    try:
        theme = replace(
            theme,
            pairings=[Pairing(*map(str, pairing)) for pairing in theme.pairings],
            shapes=[shape_name(str(shape), "theme") for shape in theme.shapes],
            palette=Palette(*map(color, theme.palette)),
        )
    except (TypeError, ValueError) as error:
        raise OptionError(str(error)) from error
    for pairing in theme.pairings:
        if set(pairing.caption) & set("{}"):
            raise OptionError(f"the caption {pairing.caption!r:.60} cannot have braces in it")
    for picture in theme.cast:
        if not find_emoji(str(picture)):
            raise OptionError(f"there is no emoji called {picture!r:.40}")
    return theme
