"""The page's controls, from the options' declarations, and errors in the page's own words."""

import re
from typing import Any

from mazeframe.drawing.look import LOOK
from mazeframe.errors import MazeframeError
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.solve import SEARCH
from mazeframe.printing.sheet import SHEET
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Control, Parameter

PLUGIN_KINDS_WITH_CONTROLS = ("topology", "generator", "transform", "solver", "look", "exporter")
FIRST_CONTROLS = ("age", "minutes", "topology")
"""The form begins with who the maze is for. Next, rooms are laid out before they are carved."""


def form_controls() -> list[dict[str, Any]]:
    """What the page needs to build each control of its form."""
    controls = [
        _describe(parameter, parameter.core.control)
        for parameter in (*REQUEST.parameters, *SEARCH.parameters, *LOOK.parameters)
        if parameter.core.control
    ]
    return sorted(controls, key=lambda control: control["name"] not in FIRST_CONTROLS)


def refusal(error: MazeframeError) -> dict[str, str | None]:
    """An error's message with labels in place of keywords, and the option at fault."""
    return {"error": in_page_words(error), "option": error.option}


def in_page_words(error: MazeframeError) -> str:
    """A message that names controls. Advice about an option with no control is left out."""
    labels = _labels()

    def label(keyword: str, value: str | None) -> str | None:
        if keyword not in labels:
            return None
        return f"“{labels[keyword]}”" if value is None else f"“{labels[keyword]}” {value}"

    def label_for_flag(flag: re.Match[str]) -> str:
        return label(flag[1].replace("-", "_"), None) or flag[0]

    # A third party's message may spell out a flag.
    return re.sub(r"(?<![\w'])--([a-z][a-z-]*)", label_for_flag, error.worded(label))


def _describe(parameter: Parameter, control: Control) -> dict[str, Any]:
    menu = control.menu()
    return parameter.describe() | {
        "label": control.label,
        "section": control.section,
        "plugin": parameter.core.plugin,
        "repeatable": parameter.core.repeatable,
        "placeholder": control.placeholder,
        "choices": list(menu or parameter.choices),
        "captions": dict(menu),
        "suggestions": [] if menu else list(parameter.core.suggest()),
    }


def _labels() -> dict[str, str]:
    labels = {"format": "Format"}
    for plugin in registry().of_kind(*PLUGIN_KINDS_WITH_CONTROLS):
        for parameter in plugin.parameters:
            label = parameter.name.replace("_", " ").capitalize()
            labels |= dict.fromkeys(plugin.keywords(parameter), label)
    for parameter in (*SHEET.parameters, *REQUEST.parameters, *SEARCH.parameters, *LOOK.parameters):
        if parameter.core.control:
            labels[parameter.name] = parameter.core.control.label.partition(",")[0]
    return labels
