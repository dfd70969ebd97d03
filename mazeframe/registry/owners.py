"""Whatever has options: a plugin, or a group of the core's own."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mazeframe.registry.options import Parameter, parameters_of

T = TypeVar("T")
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

OUR_PACKAGE = "mazeframe"
CORE = "core"

_PRINTING = "count title difficulty keys_per_page font seed save_mazes jobs"
_RESERVED = {
    "maze": "generator topology size rooms aspect shape text invert font braid difficulty "
    "start finish seed",
    "series": "count first jobs",
    "source": "start finish reader",
    "search": "solver",
    "sheet": f"{_PRINTING} names column paper landscape per_page key",
    "book": f"{_PRINTING} trim subtitle author blank_backs margin stock",
    "picture": "width height dpi wall_width wall_color route_color start_color finish_color "
    "background",
    "growing-tree": "selection",
    "random-delete": "keep",
    "union-find": "method smart_union path_compression",
    "box": "color",
    "dxf": "thickness",
    "gif": "animate seconds",
    "html": "title",
    "plotter": "thickness",
    "text": "walls",
}
"""Our options in version 1.0, by owner. Never add to this table.

Any later option of ours may have a name that a third party was already using, so it gives way.
"""


@dataclass(frozen=True, eq=False)
class OptionOwner:
    """Some options, and the name that tells them apart from others of the same spelling."""

    kind: str
    name: str
    package: str
    parameters: tuple[Parameter, ...]

    @property
    def is_third_party(self) -> bool:
        """Whether it comes from outside mazeframe."""
        return self.package != OUR_PACKAGE

    def qualified(self, parameter: Parameter) -> str:
        """A longer keyword for one of its options, which no other owner has."""
        return f"{self.name.replace('-', '_')}_{parameter.name}"

    def keywords(self, parameter: Parameter) -> tuple[str, ...]:
        """Each keyword that can set one of its options."""
        if self.always_wins(parameter):
            return (parameter.name,)
        return parameter.name, self.qualified(parameter)

    def always_wins(self, parameter: Parameter) -> bool:
        """Whether the option keeps its keyword when a plugin has one of the same name."""
        return self.kind == CORE and not self.gives_way(parameter)

    def gives_way(self, parameter: Parameter) -> bool:
        """Whether the option loses its keyword to a third party's plugin that is in use."""
        reserved = _RESERVED.get(self.name, "").split()
        return not self.is_third_party and parameter.name not in reserved


@dataclass(frozen=True, eq=False)
class OptionGroup(OptionOwner, Generic[T]):
    """The core's options for one job, declared as the fields of a keyword-only dataclass."""

    declaration: type[T]

    @classmethod
    def of(cls, declaration: type[T], name: str, kind: str = CORE) -> "OptionGroup[T]":
        """The group that a dataclass declares."""
        return cls(kind, name, OUR_PACKAGE, parameters_of(declaration), declaration)


def takes_options(group: OptionGroup[Any]) -> Callable[[FunctionT], FunctionT]:
    """List a group's keywords in the signature of a function that takes them as `**options`.

    `help`, editors and notebooks then show them, with their defaults.
    """

    def decorate(function: FunctionT) -> FunctionT:
        signature = inspect.signature(function)
        *explicit, options = signature.parameters.values()
        declared = [
            inspect.Parameter(
                parameter.name, inspect.Parameter.KEYWORD_ONLY, default=parameter.default
            )
            for parameter in group.parameters
            if parameter.name not in signature.parameters
        ]
        derived = signature.replace(parameters=[*explicit, *declared, options])
        function.__signature__ = derived  # type: ignore[attr-defined]
        return function

    return decorate
