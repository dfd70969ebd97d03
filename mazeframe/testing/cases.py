"""The mazes that a plugin is tried on, smallest first, each with the command that makes it."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any, TypeAlias

from mazeframe.errors import MazeframeError, OptionError, PluginError
from mazeframe.pipeline.generate import generate
from mazeframe.registry.flags import as_flags
from mazeframe.registry.plugin import Plugin

Case: TypeAlias = dict[str, Any]
"""Some keyword arguments for `generate`."""

TOPOLOGIES = ("grid", "voronoi", "hex", "polar", "triangle")
"""This list never grows, so that a new topology cannot fail a plugin that once passed."""

SIZES = ("1x1", "1x2", "2x1", "2x2", "1x7", "7x1", "2x3", "3x3", "4x7", "7x4", "10x20", "2x300")
SHAPE_WITH_HOLE: Case = {"shape": "ring", "rooms": 120}


class CheckError(PluginError, AssertionError):
    """A plugin failed a check. `command` is the smallest one that shows it."""

    def __init__(self, message: str, command: str) -> None:
        super().__init__(f"{message}\nTo see it: {command}")
        self.command = command


class FaultError(Exception):
    """What a plugin did wrong. The message follows the plugin's name: "wrote nothing"."""


def layouts(plugin: Plugin, sizes: tuple[str, ...] = SIZES) -> list[Case]:
    """Awkward sizes and a shape with a hole, on each topology that a plugin supports."""

    def room_count(case: Case) -> int:
        return generate("none", seed=0, **case).topology.room_count

    extents: list[Case] = [{"size": size} for size in sizes]
    if not plugin.has("whole_only"):
        extents.append(SHAPE_WITH_HOLE)
    topologies = ("grid",) if plugin.has("grid_only") else TOPOLOGIES
    cases = [{"topology": name, **extent} for extent in extents for name in topologies]
    return sorted(cases, key=room_count)


def settings(plugin: Plugin) -> list[Case]:
    """The plugin's defaults, and then each of its options in turn, at each value worth trying."""
    cases: list[Case] = [{}]
    for parameter in plugin.parameters:
        values: Sequence[Any] = ()
        if parameter.choices:
            values = parameter.choices
        elif parameter.type is bool:
            values = (True, False)
        elif plugin.kind in ("generator", "transform", "modifier"):
            values = (parameter.option.min, parameter.option.max)
        name = plugin.long_keyword(parameter.name)
        cases += [{name: value} for value in values if value not in (None, parameter.default)]
    return cases


def command(options: Mapping[str, Any]) -> str:
    """The command line for these arguments of `generate`. A function is given by its name."""
    named = {name: getattr(value, "__name__", value) for name, value in options.items()}
    return shlex.join(["mazeframe", "generate", *as_flags(named)])


def unless_refused(plugin: Plugin) -> AbstractContextManager[None]:
    """A plugin that has its own say in the size may refuse one."""
    has_a_say = any(map(plugin.has, ("sizing", "resize", "objection")))
    return suppress(OptionError) if has_a_say else nullcontext()


@contextmanager
def trying(plugin: Plugin, shown_by: str) -> Iterator[None]:
    """Turn a fault or an error into a failed check. `shown_by` is the command that repeats it."""
    try:
        yield
    except FaultError as fault:
        raise CheckError(f"{plugin} {fault}", shown_by) from None
    except MazeframeError as error:
        names_the_plugin = str(plugin) in str(error)
        message = str(error) if names_the_plugin else f"{plugin} failed: {error}"
        raise CheckError(message, shown_by) from error
