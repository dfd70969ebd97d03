"""The options that describe a maze. Each keyword, flag and studio control comes from here."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

import numpy as np

from mazeframe import limits
from mazeframe.analysis.ages import ADULT, YOUNGEST, age_as_text, parse_age, parse_minutes
from mazeframe.analysis.levels import HIGHEST, LOWEST, NAMES, parse_level
from mazeframe.arrays import as_mask
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.model.places import WORDS
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.rules import EXAMPLES, Rule, parse_rule
from mazeframe.model.topology import Place
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import Control, CoreOption
from mazeframe.registry.owners import OptionGroup
from mazeframe.topologies.wrap import Surface


def as_given(value: Any) -> Any:
    """The check for an option that can be validated only where it is used."""
    return value


def parse_size(size: tuple[int, int] | str) -> tuple[int, int]:
    """Rows and columns, from `20x30` or a pair."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list | np.ndarray) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,30})\s*[xX\u00d7*,]\s*([0-9]{1,30})\s*", text)
    if not match or not int(match[1]) or not int(match[2]):
        raise OptionError(
            f"`size` must be ROWSxCOLS, each at least 1, such as 20x30; not {text!r:.40}"
        )
    return int(match[1]), int(match[2])


def parse_shape(shape: Any) -> Any:
    """A name, a path or bytes as it is. An array of true and false becomes a tuple of rows."""
    if isinstance(shape, list | tuple | np.ndarray):
        mask = as_mask(shape, "`shape`")
        limits.SHAPED_ROOMS.check(mask.size)
        return tuple(map(tuple, mask.tolist()))
    return shape


def shape_names() -> Iterable[str]:
    """The built-in shapes. Listing them loads shapely, so it is done only on request."""
    from mazeframe.shapes.catalogue import SHAPES

    return SHAPES


def _age_menu() -> dict[str, str]:
    return {age: age for age in map(age_as_text, range(YOUNGEST, ADULT + 1))}


def _level_menu() -> dict[str, str]:
    captions = {level: f"{level}, {name}" for name, level in NAMES.items()}
    return {str(level): captions.get(level, str(level)) for level in range(LOWEST, HIGHEST + 1)}


def _place_option(label: str) -> CoreOption:
    return CoreOption(
        "ROW,COL from 0 on a grid, a room's id, or a word: top-left, center, farthest, random, ...",
        check=as_given,
        metavar="PLACE",
        suggest=lambda: WORDS,
        control=Control(label=label, section="Route", placeholder="usual"),
    )


Start: TypeAlias = Annotated[Place | None, _place_option("Start")]
Finish: TypeAlias = Annotated[Place | None, _place_option("Finish")]
Font: TypeAlias = Annotated[
    str | None,
    CoreOption("A .ttf or .otf font to use before ours.", check=os.fspath, metavar="FILE"),
]
Seed: TypeAlias = Annotated[
    int | None,
    CoreOption(
        "The same options and seed give the same result.",
        min=0,
        control=Control(label="Seed", section="Maze"),
    ),
]


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `generate`, in the order in which help and the studio show them."""

    age: Annotated[
        int | None,
        CoreOption(
            "Who it is for: 3 and up, or adult. It sets the doors, the walls and the route, on A4.",
            check=parse_age,
            metavar="YEARS",
            suggest=lambda: ["adult"],
            control=Control(label="Age", section="Maze", placeholder="any", menu=_age_menu),
        ),
    ] = None
    minutes: Annotated[
        float | None,
        CoreOption(
            "How long an adult should take. It sizes the maze and winds the route.",
            check=parse_minutes,
            metavar="M",
            control=Control(label="Minutes", section="Maze", placeholder="any"),
        ),
    ] = None
    generator: Annotated[
        PluginName,
        CoreOption(
            "The algorithm.",
            plugin="generator",
            check=as_given,
            control=Control(label="Generator", section="Maze"),
        ),
    ] = "kruskal"
    topology: Annotated[
        PluginName,
        CoreOption(
            "How rooms are laid out.",
            plugin="topology",
            check=as_given,
            control=Control(label="Base shape", section="Maze"),
        ),
    ] = "grid"
    size: Annotated[
        tuple[int, int] | None,
        CoreOption(
            "Rows and columns [default: 20x20].",
            check=parse_size,
            metavar="ROWSxCOLS",
            control=Control(label="Size", section="Maze", placeholder="20x20, or 400"),
        ),
    ] = None
    rooms: Annotated[
        int | None,
        CoreOption(
            "About this many rooms, in place of `size`.", min=1, control=Control(label="Size")
        ),
    ] = None
    aspect: Annotated[
        float | None,
        CoreOption("Width over height, without `size`.", min=0.001, max=1000, metavar="RATIO"),
    ] = None
    shape: Annotated[
        PathLike | bytes | None,
        CoreOption(
            "A name such as heart, an emoji or its name, a picture, an SVG or a text mask.",
            check=parse_shape,
            metavar="SHAPE",
            suggest=shape_names,
            control=Control(label="Shape", section="Outline", placeholder="heart, or any emoji"),
        ),
    ] = None
    text: Annotated[
        str | None,
        CoreOption(
            "A word or a name, as the shape.",
            check=str,
            control=Control(label="Word", section="Outline", placeholder="a name"),
        ),
    ] = None
    invert: Annotated[
        bool,
        CoreOption(
            "Fill what is outside the shape.",
            control=Control(label="Fill the outside instead", section="Outline"),
        ),
    ] = False
    smooth: Annotated[
        bool,
        CoreOption(
            "Cut the rooms to the shape's true outline.",
            control=Control(label="Smooth outline", section="Outline"),
        ),
    ] = False
    reveal: Annotated[
        PathLike | bytes | None,
        CoreOption(
            "A shape that appears when the solution is shaded in.",
            check=parse_shape,
            metavar="SHAPE",
            suggest=shape_names,
            control=Control(
                label="Hidden picture",
                section="Route",
                placeholder="none",
                menu=lambda: {name: name for name in shape_names()},
            ),
        ),
    ] = None
    labels: Annotated[
        Rule | str | None,
        CoreOption(
            f"Label the rooms, so that one way obeys a rule: {', '.join(EXAMPLES)}.",
            check=parse_rule,
            metavar="RULE",
            suggest=lambda: EXAMPLES,
            control=Control(label="Labels", section="Route", placeholder="multiples:7"),
        ),
    ] = None
    font: Font = None
    weave: Annotated[
        float,
        CoreOption(
            "How many passages cross over others, from 0 to 1.",
            min=0,
            max=1,
            metavar="FRACTION",
            control=Control(label="Bridges, 0 to 1", section="Links", placeholder="0"),
        ),
    ] = 0
    floors: Annotated[
        int,
        CoreOption(
            "Floors of that size, joined by stairs.",
            min=1,
            max=12,
            control=Control(label="Floors", section="Links", placeholder="1"),
        ),
    ] = 1
    wrap: Annotated[
        Surface | None,
        CoreOption(
            "Join opposite edges, so that passages leave by one and return by the other.",
            control=Control(label="Wrap", section="Links", placeholder="flat"),
        ),
    ] = None
    braid: Annotated[
        float,
        CoreOption(
            "The share of dead ends to turn into loops.",
            min=0,
            max=1,
            metavar="FRACTION",
            control=Control(label="Loops, 0 to 1", section="Maze", placeholder="0"),
        ),
    ] = 0
    transform: Annotated[
        PluginName | Sequence[PluginName] | None,
        CoreOption(
            "A change to make after carving. Give several to make them in order.",
            plugin="transform",
            repeatable=True,
            check=as_given,
            control=Control(label="Transforms", section="Transforms"),
        ),
    ] = None
    difficulty: Annotated[
        float | None,
        CoreOption(
            "1 to 10, or easy, medium, hard or expert.",
            check=parse_level,
            metavar="LEVEL",
            suggest=lambda: NAMES,
            control=Control(
                label="Difficulty", section="Maze", placeholder="as it comes", menu=_level_menu
            ),
        ),
    ] = None
    start: Start = None
    finish: Finish = None
    min_length: Annotated[
        int | None, CoreOption("Try again until the shortest route has N moves or more.", min=1)
    ] = None
    seed: Seed = None
    moved_ends: Annotated[
        tuple[int, int] | None,
        CoreOption(
            "The rooms to move the start and finish to, once every wall is decided.",
            check=tuple,
            has_flag=False,
        ),
    ] = None
    print_spec: Annotated[
        PrintSpec | None,
        CoreOption(
            "The page that `age` or `minutes` is fitted to, as a recipe records it.",
            check=PrintSpec.parse,
            has_flag=False,
        ),
    ] = None


REQUEST = OptionGroup.of(Request, "maze")
