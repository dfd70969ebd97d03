"""The core's own options, which come in a group for each job."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mazeframe.registry.discovery import registry
from mazeframe.registry.option_sets import CORE, OUR_PACKAGE, OptionSet
from mazeframe.registry.options import Parameter, parameters_of
from mazeframe.registry.plugin import Plugin

T = TypeVar("T")
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class OptionGroup(OptionSet, Generic[T]):
    """The fields of a keyword-only dataclass, and the shortcuts of the plugins that it can name."""

    declaration: type[T]

    def __eq__(self, other: object) -> bool:
        """A worker process gets copies, which must stand for the groups that it imports."""
        return isinstance(other, OptionGroup) and other.declaration is self.declaration

    def __hash__(self) -> int:
        return hash(self.declaration)

    @classmethod
    def of(cls, declaration: type[T], name: str) -> "OptionGroup[T]":
        """The group that a dataclass declares."""
        return cls(CORE, name, OUR_PACKAGE, parameters_of(declaration), declaration)

    @property
    def plugin_kinds(self) -> list[str]:
        """The kinds of plugin that its options name."""
        return [each.option.plugin for each in self.parameters if each.option.plugin]

    @property
    def shortcuts(self) -> dict[Plugin, Parameter]:
        """The plugins that an option of their own name asks for, as `weave=0.5` does."""
        plugins = registry().of_kind(*self.plugin_kinds)
        own_names = {parameter.name for parameter in self.parameters}
        # Third parties come last in the registry, so theirs replaces ours of the same name.
        by_name = {each.shortcut.name: (each, each.shortcut) for each in plugins if each.shortcut}
        return dict(pair for name, pair in by_name.items() if name not in own_names)

    @property
    def accepted(self) -> tuple[Parameter, ...]:
        """Its own options, and the shortcuts."""
        return (*self.parameters, *self.shortcuts.values())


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
