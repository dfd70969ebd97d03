"""The mazes that a plugin is tried on, smallest first, each with the command that makes it."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from mazeframe.errors import MazeframeError, PluginError
from mazeframe.pipeline.generate import generate
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import as_flags
from mazeframe.registry.owners import OUR_PACKAGE
from mazeframe.registry.plugin import Plugin

SIZES = ("1x1", "1x2", "2x1", "2x2", "1x7", "7x1", "2x3", "3x3", "4x7", "7x4", "10x20", "2x300")
SHAPE: dict[str, Any] = {"shape": "ring", "rooms": 120}


class CheckError(PluginError, AssertionError):
    """A plugin failed a check. `command` is the smallest one that shows it."""

    def __init__(self, message: str, command: str) -> None:
        super().__init__(f"{message}\nTo see it: {command}")
        self.command = command


class FaultError(Exception):
    """What a plugin did wrong in the case at hand."""


def layouts(plugin: Plugin, sizes: tuple[str, ...] = SIZES) -> list[dict[str, Any]]:
    """Awkward sizes and a shape with a hole, on each topology that a plugin supports."""
    extents: list[dict[str, Any]] = [{"size": size} for size in sizes] + [SHAPE]
    if plugin.kind == "topology":
        return [{"topology": plugin.handle, **extent} for extent in extents]
    ours = [it.name for it in registry().of_kind("topology") if it.package == OUR_PACKAGE]
    topologies = ["grid"] if plugin.has("grid_only") else ours
    cases = [{"topology": name, **extent} for extent in extents for name in topologies]
    return sorted(cases, key=lambda case: generate("none", seed=0, **case).topology.room_count)


def settings(plugin: Plugin) -> list[dict[str, Any]]:
    """The defaults, and then each other choice and each bound of each option."""
    return [{}] + [
        {plugin.qualified(parameter): value}
        for parameter in plugin.parameters
        for value in parameter.choices
        or ((True, False) if parameter.type is bool else ())
        or ((parameter.option.min, parameter.option.max) if plugin.kind == "generator" else ())
        if value not in (None, parameter.default)
    ]


def command(options: Mapping[str, Any]) -> str:
    """The command line for these arguments of `generate`."""
    named = {name: getattr(value, "__name__", value) for name, value in options.items()}
    return shlex.join(["mazeframe", "generate", *as_flags(named)])


@contextmanager
def trying(plugin: Plugin, shown_by: str) -> Iterator[None]:
    """Turn a fault, or an error, into a failed check."""
    try:
        yield
    except FaultError as fault:
        raise CheckError(f"{plugin} {fault}", shown_by) from None
    except MazeframeError as error:
        message = str(error) if str(plugin) in str(error) else f"{plugin} failed: {error}"
        raise CheckError(message, shown_by) from error
