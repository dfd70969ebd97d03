"""Which options of a class set or a book the page may set. None of them names a file."""

from collections.abc import Mapping
from typing import Any

from mazeframe.errors import unknown
from mazeframe.pipeline.spec import MAZE_GROUPS
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.option_sets import CORE, Meaning, meanings_in, meanings_of
from mazeframe.registry.options import Parameter
from mazeframe.studio.keywords import keywords_of
from mazeframe.studio.questions import questions

OWN_ART = ("character", "goal", "cover_picture")
OF_THE_COMMAND = ("jobs", "page_format")


def maze_controls() -> dict[str, Meaning]:
    """The options of a maze that have a control. One that plugins share, as `invert`, has one."""
    shared = [each for each in meanings_in(registry().plugins) if each.parameter.option.is_shared]
    meanings = [*meanings_in(MAZE_GROUPS), *shared]
    return {each.parameter.name: each for each in meanings if each.parameter.option.control}


def offered_options(group: OptionGroup[Any]) -> dict[str, Meaning]:
    """The document's own options by name, and then those of its mazes that it does not restate."""
    own = {each.name: Meaning(group, each) for each in group.parameters if _is_offered(each)}
    return own | {name: each for name, each in maze_controls().items() if name not in own}


def file_options(group: OptionGroup[Any]) -> list[str]:
    """The options that may name a picture that was uploaded."""
    own = [each.name for each in group.parameters if each.name in OWN_ART]
    return [*own, *(each.control for each in questions()["kind"] if each.takes_a_file)]


def as_keywords(group: OptionGroup[Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """The page's values as the document's keywords. An option that is not offered is refused."""
    offered = offered_options(group)
    keywords: dict[str, Any] = {}
    for name, value in values.items():
        if name in offered:
            option_set, parameter = offered[name]
            is_switch = parameter.type is bool  # A command spells it as a flag with no value.
            one = {name: parameter.validate(value) if is_switch else value}
            keywords |= keywords_of(option_set, one) if option_set.kind == CORE else one
        elif _is_only_a_plugins(name, group):
            keywords[name] = value
        else:
            raise unknown("setting", name, offered)
    return keywords


def _is_only_a_plugins(keyword: str, group: OptionGroup[Any]) -> bool:
    is_ours = meanings_of(keyword, meanings_in([group, *MAZE_GROUPS]))
    return bool(meanings_of(keyword, meanings_in(registry().plugins)) and not is_ours)


def _is_offered(parameter: Parameter) -> bool:
    option = parameter.option
    return option.has_flag and not option.may_name_a_file and parameter.name not in OF_THE_COMMAND
