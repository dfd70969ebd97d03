"""Lists of generators, topologies or shapes, as one spec for each combination."""

import os
from collections.abc import Mapping
from itertools import product
from typing import Any

from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.option_sets import meanings_in
from mazeframe.registry.options import Parameter
from mazeframe.registry.parsing import ParsedOptions

LEFT_OUT = "none"
"""In a list of shapes, this stands for a maze that has none."""


def mixed_specs(
    parsed: ParsedOptions,
    defaults: Mapping[str, Any] = {},
    only: str | None = None,
    overrides: Mapping[str, Any] = {},
) -> list[MazeSpec]:
    """A spec for each combination of the values listed in the options that can be mixed.

    `defaults` are keywords for whatever the options leave open. `only` names the one to mix.
    `overrides` win over the options.
    """
    given, winning = parsed.given(REQUEST), _in_long_keywords(overrides)
    mixed = [
        parameter
        for parameter in REQUEST.accepted
        if parameter.option.is_mixable
        and parameter.name in given
        and only in (None, parameter.name)
        and REQUEST.long_keyword(parameter.name) not in winning
    ]
    keywords = [REQUEST.long_keyword(parameter.name) for parameter in mixed]
    specs = []
    for values in product(*(_choices(parsed, each, given[each.name]) for each in mixed)):
        chosen = dict(zip(keywords, values, strict=True))
        options = {**defaults, **parsed.keywords_for(*MAZE_GROUPS), **chosen, **winning}
        specs.append(MazeSpec.of(_without_options_of_others(parsed, options)))
    return specs


def listed(choice: Any) -> list[Any]:
    """The values in a list, or in text with commas that is not the name of a file."""
    if isinstance(choice, str) and not os.path.exists(choice):
        return [part.strip() for part in choice.split(",")]
    return list(choice) if isinstance(choice, list | tuple) and choice else [choice]


def _in_long_keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    mixable = {each.name for each in REQUEST.accepted if each.option.is_mixable}
    left_out = [key for key, value in options.items() if key in mixable and value == LEFT_OUT]
    rest = {key: value for key, value in options.items() if key not in left_out}
    keywords = ParsedOptions(rest, *MAZE_GROUPS).keywords_for(*MAZE_GROUPS)
    return keywords | dict.fromkeys(map(REQUEST.long_keyword, left_out))


def _choices(parsed: ParsedOptions, parameter: Parameter, value: Any) -> list[Any]:
    if kind := parameter.option.plugin:
        return [plugin.handle for plugin in parsed.named(kind)]
    values = (parameter.option.split or listed)(value)
    return [None if isinstance(each, str) and each == LEFT_OUT else each for each in values]


def _without_options_of_others(parsed: ParsedOptions, options: dict[str, Any]) -> dict[str, Any]:
    """One combination's options, less those of the plugins that only other combinations use."""
    choosers = {REQUEST.long_keyword(parameter.name) for parameter in REQUEST.accepted}
    chosen = ParsedOptions({key: options[key] for key in options.keys() & choosers}, *MAZE_GROUPS)
    others = [
        each
        for each in parsed.option_sets
        if each.kind in REQUEST.plugin_kinds
        and each.name
        not in {plugin.name for plugin in chosen.option_sets if plugin.kind == each.kind}
    ]
    unused = {meaning.long_keyword for meaning in meanings_in(others)}
    return {keyword: value for keyword, value in options.items() if keyword not in unused}
