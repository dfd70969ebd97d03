"""Finding the plugins to check, and the check for each kind."""

from collections.abc import Callable
from typing import Any

from mazeframe.errors import PluginError, unknown
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.formats import check_exporter, check_reader
from mazeframe.testing.generators import check_generator
from mazeframe.testing.solvers import check_solver
from mazeframe.testing.topologies import check_topology

CHECKS = {
    "generator": check_generator,
    "solver": check_solver,
    "topology": check_topology,
    "exporter": check_exporter,
    "reader": check_reader,
}


def check_plugin(plugin: str | Callable[..., Any], kind: str | None = None) -> int:
    """Check an installed plugin, or all of a package's, and return the number of cases.

    Name it, or pass its function. Raises `CheckError`, an `AssertionError`, at the first fault.
    """
    return sum(map(check_one, plugins_named(plugin, kind)))


def check_one(plugin: Plugin) -> int:
    """Run every case, and count them."""
    return sum(1 for _ in CHECKS[plugin.kind](plugin))


def plugins_named(name: str | Callable[..., Any], kind: str | None) -> list[Plugin]:
    """The plugins with this name or function, or from this package."""
    found = registry()
    candidates = found.of_kind(kind) if kind else found.plugins
    if callable(name):
        registered = [plugin for plugin in candidates if plugin.function is name]
        return registered or [found.get(kind or "generator", name)]
    wanted = name.lower().replace("_", "-")
    chosen = [it for it in candidates if wanted in (it.name, it.package.replace("_", "-"))]
    for broken in found.broken:
        named = broken.name.replace("_", "-") == wanted and not chosen
        if named or broken.package.replace("_", "-") == wanted:
            raise PluginError(str(broken)) from broken.error
    if not chosen:
        raise unknown("plugin", name, [it.name for it in candidates], "is its package installed?")
    return chosen
