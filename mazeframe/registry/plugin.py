"""One registered function."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from mazeframe.errors import MazeframeError, OptionError, PluginError, unknown
from mazeframe.registry.kinds import KINDS
from mazeframe.registry.options import parameters_of
from mazeframe.registry.owners import OptionOwner

VALID_NAME = re.compile(r"[a-z][a-z0-9-]*")
FORMATS_WITH_LINKS = "png, svg, pdf, html or json"
UNREGISTERED = "your own code"
"""Stands for the package of a plain function that is used as a plugin."""

_VERSION_1_NAMES = {
    "generator": "aldous-broder backtracker binary-tree division eller growing-tree hunt-and-kill "
    "kruskal none prim random-delete sidewinder union-find wilson",
    "solver": "astar bfs dead-end-filling dfs dijkstra wall-follower",
    "topology": "grid hex polar triangle voronoi",
    "exporter": "ascii box dxf gif html json pdf plotter png svg tiled",
    "reader": "json movingai picture text",
}
"""Our plugins in version 1.0. Never add to this table."""


@dataclass(frozen=True, eq=False)
class Plugin(OptionOwner):
    """A function of one of the `KINDS`. `arity` is how many positional arguments it takes."""

    function: Callable[..., Any]
    traits: Mapping[str, Any]
    arity: int

    @classmethod
    def of(
        cls,
        kind: str,
        package: str,
        function: Callable[..., Any],
        name: str | None = None,
        **traits: Any,
    ) -> "Plugin":
        """Describe a function as a plugin. One that could never be called is refused."""
        name = name or function.__name__.strip("_").replace("_", "-").lower()
        if not VALID_NAME.fullmatch(name):
            raise TypeError(f"the name {name!r} must be lower-case letters, digits and dashes")
        unknown_traits = sorted(traits.keys() - KINDS[kind].traits)
        if unknown_traits:
            raise unknown(f"{kind} trait", unknown_traits[0], KINDS[kind].traits)
        if traits.get("uniform"):
            traits["perfect"] = True
        if traits.get("perfect"):
            traits["connected"] = True
        arity = _arity(function, kind, name)
        return cls(kind, name, package, parameters_of(function), function, traits, arity)

    def __str__(self) -> str:
        return f"the {self.kind} {self.name!r} (from {self.package})"

    @property
    def is_later_built_in(self) -> bool:
        """Whether we added it after version 1.0. A third party may have had its name first."""
        is_released = self.name in _VERSION_1_NAMES.get(self.kind, "").split()
        return not self.is_third_party and self.kind in _VERSION_1_NAMES and not is_released

    @property
    def summary(self) -> str:
        """The first line of the function's docstring."""
        return (inspect.getdoc(self.function) or "").partition("\n")[0]

    @property
    def suffix(self) -> str:
        """How an exporter's files end, without the dot."""
        return str(self.traits.get("suffix", self.name)).lstrip(".").lower()

    @property
    def claims(self) -> list[str]:
        """The traits that are true of it."""
        return [trait for trait in KINDS[self.kind].traits if self.traits.get(trait) is True]

    @property
    def handle(self) -> Any:
        """What to pass `generate`, `solve` or `export`: its name, or a plain function itself."""
        return self.function if self.package == UNREGISTERED else self.name

    def has(self, trait: str) -> bool:
        """Whether it was registered with this trait."""
        return bool(self.traits.get(trait))

    def require(self, rooms: int, on_grid: bool, links: str = "") -> None:
        """Refuse a maze that it cannot work on. `links` names any that it has: "stairs"."""
        if links and (self.has("flat_only") or self.has("grid_only")):
            other_choice = {
                "exporter": f"use {FORMATS_WITH_LINKS}",
                "generator": "use `generator=kruskal`",
            }.get(self.kind, f"leave out that {self.kind}")
            raise OptionError(
                f"the {self.name} {self.kind} works on flat mazes only, and this one has {links}",
                advice=[other_choice],
            )
        advice = "use fewer rooms", f"use some {self.kind} other than {self.name}"
        if self.has("limit"):
            self.traits["limit"].check(rooms, *advice)
        if self.has("off_grid_limit") and not on_grid:
            self.traits["off_grid_limit"].check(rooms, *advice)
        if self.has("grid_only") and not on_grid:
            raise OptionError(
                f"the {self.name} {self.kind} needs rows and columns; "
                "it works on these topologies: grid"
            )

    def require_labels(self) -> None:
        """Refuse an exporter that would leave out the rooms' labels."""
        if self.has("walls_only"):
            raise OptionError(
                f"the {self.name} exporter cannot show labels",
                advice=[f"use {FORMATS_WITH_LINKS}"],
            )

    def describe(self) -> dict[str, Any]:
        """The same facts as JSON."""
        return {
            "name": self.name,
            "kind": self.kind,
            "package": self.package,
            "summary": self.summary,
            "claims": self.claims,
            "options": [
                {**parameter.describe(), "qualified": self.qualified(parameter)}
                for parameter in self.parameters
            ],
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """Name this plugin in any exception that it did not raise on purpose."""
        try:
            yield
        except (MazeframeError, MemoryError):
            raise
        except (Exception, SystemExit) as error:
            raise PluginError(f"{self} failed: {one_line(error)}") from error

    @contextmanager
    def checking_result(self) -> Iterator[None]:
        """Blame this plugin, and not the user, if what it returned turns out to be invalid."""
        try:
            yield
        except OptionError as error:
            raise PluginError(f"{self} returned nonsense: {error}") from error


def _arity(function: Callable[..., Any], kind: str, name: str) -> int:
    expected = KINDS[kind]
    declared = inspect.signature(function).parameters.values()
    positional = [p for p in declared if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    arity = sum(parameter.default is parameter.empty for parameter in positional)
    optional_count = arity - len(expected.arguments)
    forgot_the_star = any("Option(" in str(parameter.annotation) for parameter in positional)
    if forgot_the_star or not 0 <= optional_count <= len(expected.optional_arguments):
        arguments = ", ".join(expected.arguments)
        raise TypeError(f"{name} must take ({arguments}), then * and its options")
    return arity


def one_line(error: BaseException) -> str:
    """An exception's type and the start of its message."""
    message = " ".join(str(error).split())[:300]
    return message if isinstance(error, MazeframeError) else f"{type(error).__name__}: {message}"
