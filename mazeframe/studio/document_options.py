"""Which options of a class set or a book the page may set. None of them names a file."""

import os
from collections.abc import Mapping
from typing import Any

from mazeframe.drawing.look import LOOK
from mazeframe.errors import unknown
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing.mixture import NO_SHAPE
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Parameter
from mazeframe.registry.owners import OptionGroup
from mazeframe.registry.routing import Claim, claims_on, safe_keyword
from mazeframe.shapes.names import shape_name

SHAPE_OPTIONS = ("shape", "reveal")


def offered_options(group: OptionGroup[Any]) -> dict[str, Claim]:
    """The document's own options by name, and then those of its mazes that it does not restate."""
    offered = {each.name: Claim(group, each) for each in group.parameters if _is_offered(each)}
    for owner in (REQUEST, LOOK):
        for parameter in owner.parameters:
            if parameter.core.control:
                offered.setdefault(parameter.name, Claim(owner, parameter))
    return offered


def as_keywords(group: OptionGroup[Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """The page's values as the document's keywords. An option that is not offered is refused."""
    offered = offered_options(group)
    keywords = {}
    for name, value in values.items():
        if name in offered:
            owner, parameter = offered[name]
            is_switch = parameter.type is bool  # A command spells it as a flag with no value.
            keywords[safe_keyword(owner, name)] = parameter.validate(value) if is_switch else value
        elif claims_on(name, registry().plugins) and not claims_on(name, [group, REQUEST, LOOK]):
            keywords[name] = value
        else:
            raise unknown("setting", name, offered)
    return keywords


def named_shapes(values: Mapping[str, Any]) -> dict[str, list[str]]:
    """The lists of shapes among these values, as keywords that are never taken for files."""
    lists = {}
    for option in SHAPE_OPTIONS:
        if option in values:
            names = [name.strip() for name in str(values[option]).split(",")]
            shapes = [name if name == NO_SHAPE else shape_name(name, option) for name in names]
            lists[safe_keyword(REQUEST, option)] = shapes
    return lists


def _is_offered(parameter: Parameter) -> bool:
    core = parameter.core
    names_a_file = core.metavar in ("FILE", "DIR") or core.check is os.fspath
    return core.has_flag and not names_a_file and parameter.name != "jobs"
