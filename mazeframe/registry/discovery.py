"""Finding plugins through the `mazeframe` entry points, so that a broken one stops no other."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import entry_points
from typing import Any

import pluggy

from mazeframe.errors import OptionError, PluginError, unknown
from mazeframe.registry import hookspecs
from mazeframe.registry.plugin import KINDS, NAME, UNREGISTERED, Plugin, one_line

BUILTINS_ONLY = "MAZEFRAME_BUILTINS_ONLY"
OUR_PACKAGE = "mazeframe"


@dataclass(frozen=True)
class Broken:
    """An entry point, or one function of it, that could not be registered."""

    name: str
    package: str
    error: BaseException

    def __str__(self) -> str:
        return f"the plugin {self.name!r} (from {self.package}) is broken: {one_line(self.error)}"


@dataclass
class Registry:
    """The plugins that work, built-ins first, and those that do not."""

    plugins: list[Plugin] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Plugin]:
        """The plugins of these kinds."""
        return [plugin for plugin in self.plugins if plugin.kind in kinds]

    def get(self, kind: str, name: str | Callable[..., Any]) -> Plugin:
        """The plugin of this name. A function will also do, whether or not it was registered."""
        if callable(name):
            for plugin in self.of_kind(kind):
                if plugin.function is name:
                    return plugin
            own = getattr(name, "__name__", "").replace("_", "-")
            try:
                return Plugin.of(
                    kind, UNREGISTERED, name, None if NAME.fullmatch(own) else "custom"
                )
            except TypeError as error:
                raise OptionError(f"{name!r} cannot be a {kind}: {error}") from error
        wanted = str(name).strip().lower().replace("_", "-")
        for plugin in self.plugins:
            if (plugin.kind, plugin.name) == (kind, wanted):
                return plugin
        for broken in self.broken:
            if broken.name.replace("_", "-") == wanted:
                raise PluginError(str(broken)) from broken.error
        failure = unknown(kind, name, sorted(plugin.name for plugin in self.of_kind(kind)))
        if self.broken:
            raise OptionError(f"{failure} (`mazeframe plugins` shows some that failed to load)")
        raise failure

    def listed(self, kind: str, names: Any) -> list[Plugin]:
        """The plugins in a list, or in text with commas, each once."""
        names = names.split(",") if isinstance(names, str) else names
        chosen = names if isinstance(names, list | tuple) and names else [names]
        return list(dict.fromkeys(self.get(kind, name) for name in chosen))

    def load(self, name: str, package: str, importer: Callable[[], object]) -> None:
        """Add what one entry point registers, or else the reason why it cannot."""
        try:
            with redirect_stdout(sys.stderr):  # A stray print must not land in a piped maze.
                self._call_hooks(importer(), package)
        except (Exception, SystemExit) as error:
            self.broken.append(Broken(name, package, error))

    def _call_hooks(self, module: object, package: str) -> None:
        # A manager to each entry point keeps its faults apart from the others'.
        manager = pluggy.PluginManager("mazeframe")
        manager.add_hookspecs(hookspecs)
        manager.register(module)
        used = [caller.name for caller in manager.get_hookcallers(module) or ()]
        hooks = {kind.hook: name for name, kind in KINDS.items()}
        if not used:
            raise PluginError("it has no function marked @hookimpl")
        before = len(self.plugins) + len(self.broken)
        for hook in used:
            if hook in hooks:
                getattr(manager.hook, hook)(register=partial(self._register, hooks[hook], package))
        for hook in set(used) - hooks.keys():
            raise unknown("hook", hook, hooks)
        if len(self.plugins) + len(self.broken) == before:
            raise PluginError("it registered nothing; its hook must call register(function)")

    def _register(self, kind: str, package: str, /, *args: Any, **kwargs: Any) -> None:
        plugin = Plugin.of(kind, package, *args, **kwargs)
        for holder in self.of_kind(kind):
            if holder.name == plugin.name:
                clash = PluginError(f"its name is a duplicate of {holder}")
                self.broken.append(Broken(plugin.name, package, clash))
                return
        self.plugins.append(plugin)


def registry() -> Registry:
    """All that is installed, or only the built-ins if the environment says so."""
    return _discover(os.environ.get(BUILTINS_ONLY, "") not in ("", "0"))


@cache
def _discover(builtins_only: bool) -> Registry:
    found = Registry()
    points = entry_points(group="mazeframe")
    packages = {dist: dist.name for dist in {point.dist for point in points} if dist}
    named = [(packages[point.dist], point) for point in points if point.dist]
    for package, point in sorted(named, key=lambda it: (it[0] != OUR_PACKAGE, it[0], it[1].name)):
        if package == OUR_PACKAGE or not builtins_only:
            found.load(point.name, package, point.load)
    return found
