"""Finding the plugins to check, and the check for each kind."""

from collections.abc import Callable
from typing import Any

from mazeframe.errors import PluginError, unknown
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.remarks import collecting_remarks
from mazeframe.testing.covers import check_cover
from mazeframe.testing.formats import check_exporter, check_reader
from mazeframe.testing.generators import check_generator
from mazeframe.testing.looks import check_look
from mazeframe.testing.modifiers import check_modifier, check_shape
from mazeframe.testing.rules import check_rule
from mazeframe.testing.solvers import check_solver
from mazeframe.testing.themes import check_theme
from mazeframe.testing.topologies import check_topology
from mazeframe.testing.transforms import check_transform

CHECKS = {
    "generator": check_generator,
    "transform": check_transform,
    "rule": check_rule,
    "solver": check_solver,
    "topology": check_topology,
    "shape": check_shape,
    "modifier": check_modifier,
    "look": check_look,
    "theme": check_theme,
    "cover": check_cover,
    "exporter": check_exporter,
    "reader": check_reader,
}


def check_plugin(plugin: str | Callable[..., Any], kind: str | None = None) -> int:
    """Check an installed plugin, or all of a package's, and return the number of cases.

    Name it, or pass its function. Raises `CheckError`, an `AssertionError`, at the first fault.
    """
    return sum(check_one(found) for found in plugins_named(plugin, kind))


def check_one(plugin: Plugin) -> int:
    """Run every case, and count them."""
    with collecting_remarks():  # The cases are odd on purpose, so their warnings are dropped.
        return sum(1 for _ in CHECKS[plugin.kind](plugin))


def plugins_named(name: str | Callable[..., Any], kind: str | None) -> list[Plugin]:
    """The plugins with this name or function, or from this package."""
    installed = registry()
    candidates = installed.of_kind(kind) if kind else installed.plugins
    if callable(name):
        registered = [plugin for plugin in candidates if plugin.function is name]
        return registered or [installed.get(kind or "generator", name)]

    wanted = _dashed(name.lower())
    chosen = [plugin for plugin in candidates if wanted in (plugin.name, _dashed(plugin.package))]
    for broken in installed.broken:
        is_in_wanted_package = _dashed(broken.package) == wanted
        is_the_only_match = _dashed(broken.name) == wanted and not chosen
        if is_in_wanted_package or is_the_only_match:
            raise PluginError(str(broken)) from broken.error
    if not chosen:
        names = [plugin.name for plugin in candidates]
        raise unknown("plugin", name, names, "is its package installed?")
    return chosen


def _dashed(name: str) -> str:
    return name.replace("_", "-")
