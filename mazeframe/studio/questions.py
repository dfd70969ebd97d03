"""The three questions that Make opens on. An answer only sets some of the form's controls."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from mazeframe.analysis.ages import ADULT, YOUNGEST, age_as_text
from mazeframe.io.files import NoFile
from mazeframe.pipeline.mixture import LEFT_OUT
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.showcase import Showcase

AGES = (*range(YOUNGEST, 13), ADULT)
SHAPES = ("heart", "circle", "cat", "butterfly", "rocket", "fish", "flower")
"""Each is bold enough for bridges at any age. A star is not."""

PLAIN = {"wall_width": "19%"}
COLORED = PLAIN | {"color_by_distance": True}
RULE_SAMPLE_SIZE = "4x4"


class Answer(NamedTuple):
    """A choice. It gives the `control` a `value`, and a small maze, the `sample`, stands for it.

    A kind that `asks` for a value writes it after the `prefix`. One that `takes_a_file` has that
    for its value. `off` is what turns the control off for one page of a document.
    """

    name: str
    caption: str
    control: str
    value: str
    sample: Callable[[], Mapping[str, Any]]
    style: Mapping[str, Any] = PLAIN
    asks: str = ""
    prefix: str = ""
    takes_a_file: bool = False
    off: Any = LEFT_OUT

    def described(self) -> dict[str, Any]:
        """What the page needs of it."""
        return {key: it for key, it in self._asdict().items() if key not in ("sample", "style")}


def questions() -> dict[str, list[Answer]]:
    """The answers to each. The kinds come from the plugins."""
    square = Answer("", "Square", "shape", "", lambda: {"size": "7x7"}, COLORED)
    return {
        "who": [Answer("", "Any", "age", "", lambda: {"size": "8x8"}), *map(_age, AGES)],
        "shape": [square, *map(_shape, SHAPES)],
        "kind": [Answer("plain", "Plain", "rule", "", lambda: {"size": "6x6"}), *_kinds()],
    }


def _age(years: int) -> Answer:
    """Its thumbnail has a row of rooms for each year, since a real page would be a blur."""
    text = age_as_text(years)
    return Answer(text, text.capitalize(), "age", text, lambda: {"size": (years, years)})


def _shape(name: str) -> Answer:
    maze = {"shape": NoFile(name), "smooth": True, "rooms": 40}
    return Answer(name, name.capitalize(), "shape", name, lambda: maze, COLORED)


def _kinds() -> Iterator[Answer]:
    plugins = registry().plugins
    yield from (_of_shortcut(each) for each in plugins if each.shortcut and each.has("showcase"))
    rules = [each for each in registry().of_kind("rule") if each.traits.get("showcase", True)]
    # Lessons arrange their own labels, and teachers look for them first.
    yield from map(_of_rule, sorted(rules, key=lambda each: not each.has("arrange")))


def _of_shortcut(plugin: Plugin) -> Answer:
    assert plugin.shortcut
    shown: Showcase = plugin.traits["showcase"]
    name = plugin.shortcut.name
    return Answer(
        plugin.name,
        shown.caption,
        name,
        shown.value,
        lambda: {name: NoFile(shown.value), **shown.sample()},
        shown.style or {},
        asks=shown.asks,
        takes_a_file=plugin.shortcut.option.metavar == "FILE",
        off=plugin.traits.get("off", LEFT_OUT),
    )


def _of_rule(plugin: Plugin) -> Answer:
    parameter = next(iter(plugin.parameters), None)
    usual = Showcase(plugin.name.replace("-", " ").capitalize())
    shown: Showcase = plugin.traits.get("showcase") or usual
    prefix = f"{plugin.name}:" if parameter else plugin.name
    value = prefix + (shown.value or str(parameter.default) if parameter else "")
    return Answer(
        plugin.name,
        shown.caption,
        "rule",
        value,
        lambda: {"rule": NoFile(value), "size": RULE_SAMPLE_SIZE, **shown.sample()},
        shown.style or {},
        asks=shown.asks or parameter.option.help if parameter else "",
        prefix=prefix,
    )
