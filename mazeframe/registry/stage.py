"""A plugin that is in use, with its options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mazeframe.registry.plugin import Plugin


@dataclass(frozen=True, eq=False)
class Stage:
    """`options` are valid arguments for the plugin, and `given` is the same as the user wrote them.

    `is_shortcut` says that the user asked for it by an option of its own name. `asked_by` is
    that option, where it is neither that nor the name of its kind.
    """

    plugin: Plugin
    options: Mapping[str, Any] = field(default_factory=dict)
    given: Mapping[str, Any] = field(default_factory=dict)
    is_shortcut: bool = False
    asked_by: str | None = None

    def __str__(self) -> str:
        plugin = self.plugin
        is_by_keyword = self.is_shortcut or self.keyword != plugin.kind
        return f"`{self.keyword}`" if is_by_keyword else f"the {plugin.name} {plugin.kind}"

    @property
    def keyword(self) -> str:
        """The option by which the user asked for it."""
        shortcut = self.plugin.shortcut
        return shortcut.name if shortcut and self.is_shortcut else self.asked_by or self.plugin.kind

    def has(self, trait: str) -> bool:
        """Whether the plugin was registered with this trait."""
        return self.plugin.has(trait)

    def run(self, *arguments: Any) -> Any:
        """Call the plugin, with as many of the arguments as it takes."""
        with self.plugin.running():
            return self.plugin.function(*arguments[: self.plugin.arity], **self.options)

    def ask(self, trait: str, *arguments: Any, otherwise: Any = None) -> Any:
        """Call a trait that is a function. Like the plugin, it is given all of the options."""
        if not self.has(trait):
            return otherwise
        defaults = {parameter.name: parameter.default for parameter in self.plugin.parameters}
        with self.plugin.running():
            return self.plugin.traits[trait](*arguments, **(defaults | dict(self.options)))
