"""One registered function."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazeframe.errors import MazeframeError, OptionError, PluginError, unknown
from mazeframe.registry.kinds import KINDS
from mazeframe.registry.option_sets import OUR_PACKAGE, OptionSet
from mazeframe.registry.options import Parameter, parameters_of

VALID_NAME = re.compile(r"[a-z][a-z0-9-]*")
UNREGISTERED = "your own code"
"""Stands for the package of a plain function that is used as a plugin."""


@dataclass(frozen=True, eq=False)
class Plugin(OptionSet):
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
        name = name or dashed(function.__name__)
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
        parameters = parameters_of(function)
        if parameters and not KINDS[kind].has_options:
            raise TypeError(f"a {kind} takes no options; register one for each variant")
        if traits.get("shortcut") and not parameters:
            raise TypeError(f"{name} has a shortcut, so it needs an option for that to set")
        return cls(kind, name, package, parameters, function, traits, arity)

    def __str__(self) -> str:
        return f"the {self.kind} {self.name!r} (from {self.package})"

    @property
    def short_name(self) -> str:
        """Its name, or for one of ours whose name a third party has taken, that name."""
        return self.name if self.is_third_party else self.name.removeprefix(f"{OUR_PACKAGE}-")

    @cached_property
    def shortcut(self) -> Parameter | None:
        """The option that asks for this plugin by its name, and sets its first option."""
        if not self.has("shortcut"):
            return None
        keyword = self.short_name.replace("-", "_")
        return replace(self.parameters[0], name=keyword, default=self.traits.get("off"))

    @property
    def summary(self) -> str:
        """The first line of the function's docstring."""
        return (inspect.getdoc(self.function) or "").partition("\n")[0]

    @property
    def suffix(self) -> str:
        """How an exporter's files end, without the dot."""
        return str(self.traits.get("suffix", self.short_name)).lstrip(".").lower()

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

    def describe(self) -> dict[str, Any]:
        """The same facts as JSON."""
        return {
            "name": self.name,
            "kind": self.kind,
            "package": self.package,
            "summary": self.summary,
            "claims": self.claims,
            "options": [
                {**parameter.describe(), "qualified": self.long_keyword(parameter.name)}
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


def dashed(identifier: str) -> str:
    """A function's or a class's name as a plugin's.

    >>> dashed("hunt_and_kill"), dashed("OneWay")
    ('hunt-and-kill', 'one-way')
    """
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", "-", identifier.strip("_")).lower()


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
