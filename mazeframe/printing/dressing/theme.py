"""What a theme plugin returns, and how the user's choice of one is run and checked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from mazeframe.analysis.ages import ADULT, YOUNGEST
from mazeframe.drawing.style import color
from mazeframe.errors import OptionError, unknown
from mazeframe.pipeline.rule_choice import rule_sentences
from mazeframe.printing.english import ENGLISH
from mazeframe.registry.discovery import registry
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage

Frame: TypeAlias = Literal["rounded", "scalloped", "waves", "zigzag", "road", "dotted", "classic"]


PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")


def is_a_file(picture: str) -> bool:
    """Whether a picture's name is a path, and not an emoji."""
    return picture.lower().endswith(PICTURE_SUFFIXES)


class Pairing(NamedTuple):
    """The picture at the start, the picture at the finish, and a sentence about the two."""

    character: str
    goal: str
    caption: str

    @property
    def key(self) -> str:
        """The name by which the user replaces the caption."""
        character, goal = (Path(name).stem if is_a_file(name) else name for name in self[:2])
        return re.sub(r"[\s-]+", "_", f"caption.{character}.{goal}".lower())


class Palette(NamedTuple):
    """The colours of a cover. `dark` is legible on the other three."""

    background: str = "#8fd3f4"
    accent: str = "#ffc933"
    dark: str = "#1d2b4f"
    light: str = "#fffaf0"


@dataclass(frozen=True)
class Layout:
    """A kind of maze for a theme's pages: keywords of `generate`, and those of a `look`.

    One that `is_shaped` gets one of the theme's shapes. One that `is_for_rules` has even rooms
    and plain doors. A maze with a rule gets only those, and any other maze gets the rest.
    """

    options: Mapping[str, Any] = field(default_factory=dict)
    _: KW_ONLY
    look: Mapping[str, Any] = field(default_factory=dict)
    is_shaped: bool = False
    is_for_rules: bool = False
    youngest: int = YOUNGEST
    oldest: int = ADULT

    def suits(self, age: int) -> bool:
        """Whether it is for this age."""
        return self.youngest <= age <= self.oldest


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The pictures, words and colours of a sheet or a book. A picture is an emoji or a file.

    `shapes` are outlines for mazes: emoji, or built-in shapes. `scenery` fills the space that a
    maze leaves. A theme with no `pairings` is for adults, and has only a frame round each maze.
    `layouts` are the kinds of maze for odd pages and for even ones, by default the usual ones.
    `languages` is a folder of words files for its captions, such as `es.txt`. `name` is filled in
    from the plugin's.
    """

    pairings: Sequence[Pairing] = ()
    shapes: Sequence[str] = ()
    scenery: Sequence[str] = ()
    frame: Frame = "rounded"
    palette: Palette = field(default_factory=Palette)
    layouts: tuple[Sequence[Layout], Sequence[Layout]] = ((), ())
    languages: Path | None = None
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


def chosen_theme(parsed: ParsedOptions, needs_one: bool = False) -> Theme | None:
    """The theme that the options ask for. If there is none and it `needs_one`, a bare one."""
    stages = parsed.stages("theme")
    if len(stages) > 1:
        raise OptionError("`theme` takes one name")
    if stages:
        return run_theme(stages[0])
    return _with_layouts(Theme()) if needs_one else None


def usual_words(theme: Theme | None) -> dict[str, str]:
    """Every word that is printed with this theme, or with none, by its key."""
    return ENGLISH | rule_sentences() | (theme.captions if theme else {})


def run_theme(stage: Stage) -> Theme:
    """Call a theme's function, and check what it returns."""
    result = stage.run()
    with stage.plugin.checking_result():
        theme = replace(checked_theme(result), name=stage.plugin.name)
    return _with_layouts(theme)


def _with_layouts(theme: Theme) -> Theme:
    if any(theme.layouts):
        return theme
    lender = registry().with_trait("theme", "lends_layouts")[0]
    return replace(theme, layouts=Stage(lender).run().layouts)


def checked_theme(theme: object) -> Theme:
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
        if not (is_a_file(str(picture)) or find_emoji(str(picture))):
            raise OptionError(f"there is no emoji called {picture!r:.40}")
    return theme
