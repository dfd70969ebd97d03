"""Finding plugins through the `mazeframe` entry points, so that a broken one stops no other."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeAlias

import pluggy

from mazeframe.errors import OptionError, PluginError, unknown
from mazeframe.registry import hookspecs
from mazeframe.registry.kinds import KINDS
from mazeframe.registry.option_sets import OUR_PACKAGE
from mazeframe.registry.plugin import UNREGISTERED, VALID_NAME, Plugin, dashed, one_line

BUILTINS_ONLY = "MAZEFRAME_BUILTINS_ONLY"

PluginName: TypeAlias = str | Callable[..., Any]
"""A plugin's name, or a function to use as one."""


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
    """The plugins that work, built-ins first, and those that do not.

    A third party's plugin keeps its name. One of ours of the same name becomes `mazeframe-NAME`.
    """

    plugins: list[Plugin] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Plugin]:
        """The plugins of these kinds."""
        return [plugin for plugin in self.plugins if plugin.kind in kinds]

    def get(self, kind: str, name: PluginName | None) -> Plugin:
        """The plugin of this name, or the default. Any function will also do."""
        if name is None and (default := self.default(kind)):
            return default
        if callable(name):
            return self._for_function(kind, name)
        wanted = str(name).strip().lower().replace("_", "-")
        for plugin in self.of_kind(kind):
            if plugin.name == wanted:
                return plugin
        for broken in self.broken:
            if broken.name.replace("_", "-") == wanted:
                raise PluginError(str(broken)) from broken.error
        names = sorted(self.names(kind))
        failure = unknown(kind, name, names, option=kind)
        if self.broken:
            raise OptionError(
                f"{failure} (`mazeframe plugins` shows some that failed to load)", option=kind
            )
        raise failure

    def names(self, kind: str) -> list[str]:
        """The names of the plugins of a kind."""
        return [plugin.name for plugin in self.of_kind(kind)]

    def default(self, kind: str) -> Plugin | None:
        """The plugin to use where the user names none, if this kind has one."""
        return next(iter(self.with_trait(kind, "default")), None)

    def with_trait(self, kind: str, trait: str) -> list[Plugin]:
        """The plugins of a kind that have a trait."""
        return [plugin for plugin in self.of_kind(kind) if plugin.has(trait)]

    def listed(self, kind: str, names: Any) -> list[Plugin]:
        """The plugins named in a list, in text with commas, or by one name alone."""
        if isinstance(names, list | tuple) and names:
            return [plugin for name in names for plugin in self.listed(kind, name)]
        parts = names.split(",") if isinstance(names, str) else [names]
        return [self.get(kind, name) for name in parts]

    def load(self, name: str, package: str, importer: Callable[[], object]) -> None:
        """Add what one entry point registers, or else the reason why it cannot."""
        try:
            with redirect_stdout(sys.stderr):  # A stray print must not land in a piped maze.
                self._call_hooks(importer(), package)
        except (Exception, SystemExit) as error:
            self.broken.append(Broken(name, package, error))

    def _for_function(self, kind: str, function: Callable[..., Any]) -> Plugin:
        for plugin in self.of_kind(kind):
            if plugin.function is function:
                return plugin
        name = dashed(getattr(function, "__name__", ""))
        try:
            valid_name = name if VALID_NAME.fullmatch(name) else "custom"
            return Plugin.of(kind, UNREGISTERED, function, valid_name)
        except TypeError as error:
            raise OptionError(f"{function!r} cannot be a {kind}: {error}") from error

    def _call_hooks(self, module: object, package: str) -> None:
        # The manager holds one entry point at a time, which keeps its faults from the others.
        try:
            self._manager.register(module)
            self._call_registered_hooks(module, package)
        finally:
            self._manager.unregister(name=self._manager.get_canonical_name(module))

    @cached_property
    def _manager(self) -> pluggy.PluginManager:
        manager = pluggy.PluginManager("mazeframe")
        manager.add_hookspecs(hookspecs)
        return manager

    def _call_registered_hooks(self, module: object, package: str) -> None:
        manager = self._manager
        implemented = [caller.name for caller in manager.get_hookcallers(module) or ()]
        if not implemented:
            raise PluginError("it has no function marked @hookimpl")

        kind_of_hook = {kind.hook: name for name, kind in KINDS.items()}
        count_before = len(self.plugins) + len(self.broken)
        for hook in implemented:
            if hook in kind_of_hook:
                register = partial(self._register, kind_of_hook[hook], package)
                getattr(manager.hook, hook)(register=register)
        unknown_hooks = [hook for hook in implemented if hook not in kind_of_hook]
        if unknown_hooks:
            raise unknown("hook", unknown_hooks[0], kind_of_hook)
        if len(self.plugins) + len(self.broken) == count_before:
            raise PluginError("it registered nothing; its hook must call register(function)")

    def _register(self, kind: str, package: str, /, *args: Any, **kwargs: Any) -> None:
        plugin = Plugin.of(kind, package, *args, **kwargs)
        for position, holder in enumerate(self.plugins):
            if (holder.kind, holder.name) != (kind, plugin.name):
                continue
            if holder.is_third_party:
                clash = PluginError(f"its name is a duplicate of {holder}")
                self.broken.append(Broken(plugin.name, package, clash))
                return
            self.plugins[position] = replace(holder, name=f"{OUR_PACKAGE}-{holder.name}")
        self.plugins.append(plugin)


def registry() -> Registry:
    """All that is installed, or only the built-ins if the environment says so."""
    return _discover(os.environ.get(BUILTINS_ONLY, "") not in ("", "0"))


@cache
def _discover(builtins_only: bool) -> Registry:
    points = [point for point in entry_points(group="mazeframe") if point.dist]
    # Asking a distribution for its name reads a file, so each is asked only once.
    package_names = {dist: dist.name for dist in {point.dist for point in points} if dist}

    def package_of(point: EntryPoint) -> str:
        assert point.dist
        return package_names[point.dist]

    def ours_first(point: EntryPoint) -> tuple[bool, str, str]:
        return package_of(point) != OUR_PACKAGE, package_of(point), point.name

    found = Registry()
    for point in sorted(points, key=ours_first):
        if package_of(point) == OUR_PACKAGE or not builtins_only:
            found.load(point.name, package_of(point), point.load)
    return found
