"""The page's controls, from the options' declarations, and errors in the page's own words."""

import re
from typing import Any

from mazeframe.errors import MazeframeError
from mazeframe.pipeline.solve import SEARCH
from mazeframe.printing.book.plan import BOOK
from mazeframe.printing.sheet.plan import SHEET
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.options import Control, Parameter
from mazeframe.registry.plugin import Plugin
from mazeframe.studio.document_options import maze_controls, offered_options

LABELS_IN_DOCUMENTS = {"names": "Names", "rooms": "Rooms", "isbn": "ISBN", "count": "Mazes"}
YES_OR_NO = {"true": "yes", "false": "no"}
OTHER_SECTIONS = "..."
SECTIONS = ("Maze", "Outline", "Route", "Links", OTHER_SECTIONS, "Transforms", "Drawing")
FIRST_CONTROLS = ("age", "minutes", "topology")
"""The form begins with who the maze is for. Next, rooms are laid out before they are carved."""


def form_controls() -> list[dict[str, Any]]:
    """What the page needs to build each control of its form. A switch ends its section."""
    parameters = [*(each.parameter for each in maze_controls().values()), *SEARCH.parameters]
    controls = [
        _describe(parameter, parameter.option.control)
        for parameter in parameters
        if parameter.option.control and _has_choices(parameter)
    ]
    return sorted(controls, key=_place_in_form)


def _place_in_form(control: dict[str, Any]) -> tuple[int, bool, bool]:
    section = control["section"] if control["section"] in SECTIONS else OTHER_SECTIONS
    return SECTIONS.index(section), control["name"] not in FIRST_CONTROLS, control["type"] == "bool"


def menu_plugins() -> list[Plugin]:
    """The plugins to list. A shortcut is enough for one, unless its place in an order matters."""
    return [
        plugin
        for plugin in registry().plugins
        if plugin.kind != "rule"
        and not plugin.has("data_set")
        and (not plugin.shortcut or plugin.kind == "transform")
    ]


def _has_choices(parameter: Parameter) -> bool:
    kind = parameter.option.plugin
    return not kind or any(plugin.kind == kind for plugin in menu_plugins())


def document_controls(group: OptionGroup[Any]) -> list[dict[str, Any]]:
    """The same for a class set or a book. Checkboxes come last, as each takes a whole row."""
    controls = [
        _document_control(parameter, is_about_pages=option_set is group)
        for option_set, parameter in offered_options(group).values()
        if _has_choices(parameter)
    ]
    return sorted(controls, key=lambda control: isinstance(control["default"], bool))


def refusal(error: MazeframeError, *, in_document: bool = False) -> dict[str, str | None]:
    """An error's message with labels in place of keywords, and the option at fault."""
    return {"error": in_page_words(error, in_document=in_document), "option": error.option}


def in_page_words(error: MazeframeError, *, in_document: bool = False) -> str:
    """A message that names controls. Advice about an option with no control is left out."""
    labels = _labels(in_document)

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
    usual_plugin = registry().default(parameter.option.plugin or "")
    return parameter.describe() | {
        **({"default": usual_plugin.name} if usual_plugin else {}),
        "label": control.label,
        "section": control.section,
        "plugin": parameter.option.plugin,
        "repeatable": parameter.option.repeatable,
        "placeholder": control.placeholder,
        "choices": list(menu or parameter.choices),
        "captions": dict(menu),
        "suggestions": [] if menu else list(parameter.option.suggest()),
    }


def _document_control(parameter: Parameter, is_about_pages: bool) -> dict[str, Any]:
    """An option that declares no control gets a plain one."""
    name = parameter.name
    declared = parameter.option.control or Control(label=_plain_label(name))
    help_text = in_page_words(MazeframeError(parameter.option.help), in_document=True)
    control = _describe(parameter, declared) | {
        "label": LABELS_IN_DOCUMENTS.get(name, declared.label),
        "section": "Pages" if is_about_pages else declared.section or "Maze",
        "help": re.sub(r" \[default: (.*)\]", r". Usual: \1", help_text),
    }
    if name == "size":  # Make's box takes a number of rooms too.
        control["placeholder"] = ""
    if parameter.option.plugin:  # A theme makes its own choices, unless the user makes one.
        control |= {"default": None, "placeholder": "usual"}
    if parameter.type is bool and parameter.default is None:  # A checkbox cannot say "either".
        control |= {"choices": list(YES_OR_NO), "captions": YES_OR_NO, "placeholder": "usual"}
    return control


def _labels(in_document: bool) -> dict[str, str]:
    labels = {"format": "Format"}
    for plugin in menu_plugins():
        for name in (parameter.name for parameter in plugin.parameters if plugin.kind != "reader"):
            labels |= dict.fromkeys([name, plugin.long_keyword(name)], _plain_label(name))
    if in_document:
        names = offered_options(SHEET) | offered_options(BOOK)
        labels |= {name: _plain_label(name) for name in names}
    maze_parameters = (each.parameter for each in maze_controls().values())
    for parameter in (*SHEET.parameters, *maze_parameters, *SEARCH.parameters):
        if parameter.option.control:
            labels[parameter.name] = parameter.option.control.label.partition(",")[0]
    return labels | LABELS_IN_DOCUMENTS if in_document else labels


def _plain_label(name: str) -> str:
    return name.replace("_", " ").capitalize()
