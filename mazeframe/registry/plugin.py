"""One registered function."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from mazeframe.errors import MazeframeError, OptionError, PluginError, unknown
from mazeframe.registry.options import Parameter, parameters_of


@dataclass(frozen=True)
class Kind:
    """What plugins of one kind are registered by, are called with, and may say of themselves."""

    hook: str
    arguments: tuple[str, ...]
    traits: tuple[str, ...]


NAME = re.compile(r"[a-z][a-z0-9-]*")
UNREGISTERED = "your own code"

KINDS = {
    "generator": Kind(
        "register_generators", ("topology", "rng"), ("perfect", "connected", "uniform", "grid_only")
    ),
    "solver": Kind("register_solvers", ("maze",), ("shortest", "fewest_rooms", "may_give_up")),
    "topology": Kind("register_topologies", ("extent", "rng"), ("clip", "limit")),
    "exporter": Kind(
        "register_exporters",
        ("drawing",),
        ("suffix", "terminal", "grid_only", "limit", "off_grid_limit"),
    ),
    "reader": Kind("register_readers", ("data",), ("fallback",)),
}


@dataclass(frozen=True, eq=False)
class Plugin:
    """A generator, solver, topology, exporter or reader."""

    kind: str
    name: str
    function: Callable[..., Any]
    package: str
    traits: Mapping[str, Any]
    parameters: tuple[Parameter, ...]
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
        """Read a plugin off a function, refusing one that could never be called."""
        name = name or function.__name__.strip("_").replace("_", "-").lower()
        if not NAME.fullmatch(name):
            raise TypeError(f"the name {name!r} must be lower-case letters, digits and dashes")
        for trait in traits.keys() - KINDS[kind].traits:
            raise unknown(f"{kind} trait", trait, KINDS[kind].traits)
        if traits.get("uniform"):
            traits["perfect"] = True
        if traits.get("perfect"):
            traits["connected"] = True

        expected = KINDS[kind].arguments
        declared = inspect.signature(function).parameters.values()
        arity = sum(p.kind <= p.POSITIONAL_OR_KEYWORD and p.default is p.empty for p in declared)
        no_star = any(p.kind != p.KEYWORD_ONLY and "Option(" in str(p.annotation) for p in declared)
        if no_star or not len(expected) <= arity <= len(expected) + (kind == "generator"):
            raise TypeError(f"{name} must take ({', '.join(expected)}), then * and its options")
        return cls(kind, name, function, package, traits, parameters_of(function), arity)

    def __str__(self) -> str:
        return f"the {self.kind} {self.name!r} (from {self.package})"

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
        """What to pass `generate`, `solve` or `export`: its name, or a bare function itself."""
        return self.function if self.package == UNREGISTERED else self.name

    def has(self, trait: str) -> bool:
        """Whether it was registered with this trait."""
        return bool(self.traits.get(trait))

    def require(self, rooms: int, on_grid: bool) -> None:
        """Refuse a maze that it cannot work on."""
        for trait in ("limit",) if on_grid else ("limit", "off_grid_limit"):
            if self.has(trait):
                self.traits[trait].check(rooms, f"use fewer, or a format other than {self.name}")
        if self.has("grid_only") and not on_grid:
            raise OptionError(
                f"the {self.name} {self.kind} needs rows and columns; "
                "it works on these topologies: grid"
            )

    def qualified(self, parameter: Parameter) -> str:
        """A name for one of its options that no other plugin's has."""
        return f"{self.name.replace('-', '_')}_{parameter.name}"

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
        """Name this plugin in any failure that it did not raise on purpose."""
        try:
            yield
        except (MazeframeError, MemoryError):
            raise
        except (Exception, SystemExit) as error:
            raise PluginError(f"{self} failed: {one_line(error)}") from error

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Name this plugin in any complaint about what it returned."""
        try:
            yield
        except OptionError as error:
            raise PluginError(f"{self} returned nonsense: {error}") from error


def one_line(error: BaseException) -> str:
    """An exception's type and the start of its message."""
    message = " ".join(str(error).split())[:300]
    return message if isinstance(error, MazeframeError) else f"{type(error).__name__}: {message}"
