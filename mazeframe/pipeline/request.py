"""The options that describe a maze. Each keyword, flag and studio control comes from here."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

import numpy as np

from mazeframe.analysis.ages import ADULT, YOUNGEST, age_as_text, parse_age, parse_minutes
from mazeframe.analysis.levels import HIGHEST, LOWEST, NAMES, parse_level
from mazeframe.drawing.style import WallWidth
from mazeframe.errors import OptionError
from mazeframe.model.places import WORDS
from mazeframe.model.topology import Place
from mazeframe.pipeline.rule_choice import rule_examples, rules_listed
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.options import Control, Option, as_given


def parse_size(size: tuple[int, int] | str) -> tuple[int, int]:
    """Rows and columns, from `20x30` or a pair."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list | np.ndarray) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,30})\s*[xX\u00d7*,]\s*([0-9]{1,30})\s*", text)
    if not match or not int(match[1]) or not int(match[2]):
        raise OptionError(
            f"`size` must be rows by columns, each at least 1, such as 20x30; not {text!r:.40}"
        )
    return int(match[1]), int(match[2])


def sizes_listed(given: Any) -> list[Any]:
    """The sizes in a list, or in text. A comma alone parts the rows from the columns.

    >>> sizes_listed("5x5, 7x9"), sizes_listed("5,7"), sizes_listed([(5, 5), "7x9"])
    (['5x5', '7x9'], ['5,7'], [(5, 5), '7x9'])
    """
    if isinstance(given, str):
        parts = [part.strip() for part in given.split(",")]
        return [given] if any(part.isdecimal() for part in parts) else parts
    is_several = isinstance(given, list | tuple) and given and not str(given[0]).isdecimal()
    return list(given) if is_several else [given]


def parse_area(area: str) -> tuple[float, float]:
    """A width and a height in millimetres, from `180x240mm`."""
    side = r"([1-9]\d{0,3}(?:\.\d+)?)"
    if not (match := re.fullmatch(rf"{side}x{side}mm", str(area))):
        raise OptionError(f"`area` must be like 180x240mm, not {area!r:.40}")
    return float(match[1]), float(match[2])


def _age_menu() -> dict[str, str]:
    return {age: age for age in map(age_as_text, range(YOUNGEST, ADULT + 1))}


def _level_menu() -> dict[str, str]:
    captions = {level: f"{level}, {name}" for name, level in NAMES.items()}
    return {str(level): captions.get(level, str(level)) for level in range(LOWEST, HIGHEST + 1)}


def _place_option(label: str) -> Option:
    return Option(
        "ROW,COL from 0 on a grid, a room's id, or a word: top-left, center, farthest, random, ...",
        check=as_given,
        metavar="PLACE",
        suggest=lambda: WORDS,
        control=Control(label=label, section="Route", placeholder="usual"),
    )


def _rule_option(help_text: str, label: str) -> Option:
    return Option(
        help_text,
        check=as_given,
        metavar="NAME[:VALUE]",
        suggest=rule_examples,
        is_mixable=True,
        split=rules_listed,
        repeatable=True,
        control=Control(label=label, section="Route", placeholder="none"),
    )


Start: TypeAlias = Annotated[Place | None, _place_option("Start")]
Finish: TypeAlias = Annotated[Place | None, _place_option("Finish")]
Font: TypeAlias = Annotated[
    str | None,
    Option(
        "A .ttf or .otf font to use before ours.", check=os.fspath, metavar="FILE", is_shared=True
    ),
]
Seed: TypeAlias = Annotated[
    int | None,
    Option(
        "The same options and seed give the same result.",
        min=0,
        is_shared=True,
        control=Control(label="Seed", section="Maze"),
    ),
]


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `generate`, in the order in which help and the studio show them.

    Plugins add shortcuts to these, such as `shape` and `weave`.
    """

    age: Annotated[
        int | None,
        Option(
            "Who it is for: 3 and up, or adult. It sets the doors, the walls and the route, on A4.",
            check=parse_age,
            metavar="YEARS",
            suggest=lambda: ["adult"],
            control=Control(label="Age", section="Maze", placeholder="any", menu=_age_menu),
        ),
    ] = None
    minutes: Annotated[
        float | None,
        Option(
            "How long an adult should take. It sizes the maze and winds the route.",
            check=parse_minutes,
            metavar="M",
            control=Control(label="Minutes", section="Maze", placeholder="any"),
        ),
    ] = None
    generator: Annotated[
        PluginName | None,
        Option(
            "The algorithm.",
            plugin="generator",
            is_mixable=True,
            check=as_given,
            control=Control(label="Generator", section="Maze"),
        ),
    ] = None
    topology: Annotated[
        PluginName | None,
        Option(
            "How rooms are laid out.",
            plugin="topology",
            is_mixable=True,
            check=as_given,
            control=Control(label="Base shape", section="Maze"),
        ),
    ] = None
    size: Annotated[
        tuple[int, int] | None,
        Option(
            "Rows and columns [default: 20x20].",
            check=parse_size,
            is_mixable=True,
            split=sizes_listed,
            metavar="ROWSxCOLS",
            control=Control(label="Size", section="Maze", placeholder="20x20, or 400"),
        ),
    ] = None
    rooms: Annotated[
        int | None,
        Option("About this many rooms, in place of `size`.", min=1, control=Control(label="Size")),
    ] = None
    aspect: Annotated[
        float | None,
        Option("Width over height, without `size`.", min=0.001, max=1000, metavar="RATIO"),
    ] = None
    smooth: Annotated[
        bool,
        Option(
            "Cut the rooms to the shape's true outline.",
            control=Control(label="Smooth outline", section="Outline"),
        ),
    ] = False
    font: Font = None
    modifier: Annotated[
        PluginName | Sequence[PluginName] | None,
        Option(
            "A change to make to the rooms before carving. Give several to make them in order.",
            plugin="modifier",
            repeatable=True,
            check=as_given,
            control=Control(label="Modifiers", section="Links"),
        ),
    ] = None
    transform: Annotated[
        PluginName | Sequence[PluginName] | None,
        Option(
            "A change to make after carving. Give several to make them in order.",
            plugin="transform",
            repeatable=True,
            check=as_given,
            control=Control(label="Transforms", section="Transforms"),
        ),
    ] = None
    rule: Annotated[
        Any, _rule_option("A rule that every move must obey, such as one-way or keys:3.", "Rule")
    ] = None
    labels: Annotated[
        Any, _rule_option("A learning maze, such as times:7 or words:cat,dog.", "Labels")
    ] = None
    difficulty: Annotated[
        float | None,
        Option(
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
        int | None, Option("Try again until the shortest route has N moves or more.", min=1)
    ] = None
    seed: Seed = None
    moved_ends: Annotated[
        tuple[int, int] | None,
        Option(
            "The rooms to move the start and finish to, once every wall is decided.",
            check=tuple,
            has_flag=False,
        ),
    ] = None
    area: Annotated[
        tuple[float, float] | None,
        Option(
            "The part of a page that the maze is to fill, such as 180x240mm.",
            check=parse_area,
            metavar="WxHmm",
        ),
    ] = None
    wall_width: WallWidth = None


REQUEST = OptionGroup.of(Request, "maze")
