"""Users give all their options together. Parsing hands each to the group or plugin that it sets."""

from collections.abc import Mapping
from typing import Any, TypeVar

from mazeframe.errors import OptionError, unknown
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.option_sets import (
    Meaning,
    OptionSet,
    is_ambiguous,
    meanings_in,
    meanings_of,
)
from mazeframe.registry.options import Parameter
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.stage import Stage

T = TypeVar("T")


class ParsedOptions:
    """Options divided among some sets, and among the plugins that those sets' options ask for.

    A keyword that means nothing, or two things, is refused. A value of None counts as not given.
    """

    def __init__(self, options: Mapping[str, Any], *option_sets: OptionSet) -> None:
        self._options = {keyword: value for keyword, value in options.items() if value is not None}
        self.option_sets = list(dict.fromkeys(option_sets))
        self._meanings = meanings_in(self.option_sets)
        self._named: dict[str, list[Plugin]] = {}
        self._shortcuts: dict[Plugin, Any] = {}
        groups = [each for each in option_sets if isinstance(each, OptionGroup)]
        for group in groups:
            self._find_named_plugins(group)
        for group in groups:
            self._find_shortcuts(group)
        self._given: dict[OptionSet, dict[str, Any]] = {each: {} for each in self.option_sets}
        for keyword, value in self._options.items():
            for option_set, parameter in self._checked_meanings(keyword):
                if option_set.is_third_party and parameter.name in self._given[option_set]:
                    raise OptionError(
                        f"`{parameter.name}` and `{option_set.long_keyword(parameter.name)}` are "
                        f"the same option of {option_set}; give only one"
                    )
                self._given[option_set][parameter.name] = value

    def given(self, option_set: OptionSet) -> dict[str, Any]:
        """One set's options by name, as the user gave them."""
        return self._given[option_set]

    def keywords_for(self, *option_sets: OptionSet) -> dict[str, Any]:
        """The options of these sets and of the plugins that they ask for, to be parsed again."""
        kinds = [
            k for each in option_sets if isinstance(each, OptionGroup) for k in each.plugin_kinds
        ]
        plugins = [each for each in self.option_sets if each.kind in kinds]
        return {
            option_set.long_keyword(name): value
            for option_set in (*option_sets, *plugins)
            for name, value in self._given[option_set].items()
        }

    def validated(self, option_set: OptionSet) -> dict[str, Any]:
        """One set's own options, as valid keyword arguments for it."""
        given = self._given[option_set]
        own = [parameter for parameter in option_set.parameters if parameter.name in given]
        return {parameter.name: parameter.validate(given[parameter.name]) for parameter in own}

    def build(self, group: OptionGroup[T]) -> T:
        """A group's dataclass, holding valid values."""
        return group.declaration(**self.validated(group))

    def named(self, kind: str) -> list[Plugin]:
        """The plugins of a kind that the options name, in order, or else the default one."""
        default = registry().default(kind)
        return self._named[kind] or ([default] if default else [])

    def stage(self, plugin: Plugin) -> Stage:
        """A plugin with its options."""
        return Stage(plugin, self.validated(plugin), self._given[plugin])

    def stages(self, kind: str) -> list[Stage]:
        """The plugins of a kind that shortcuts ask for, and then those that the options name."""
        shortcuts = [self._by_shortcut(plugin) for plugin in self._shortcuts if plugin.kind == kind]
        named = [each for each in self.named(kind) if not (shortcuts and each.has("default"))]
        return [*shortcuts, *map(self.stage, named)]

    def only_stage(self, kind: str) -> Stage:
        """The same, where there can be only one."""
        first, *others = self.stages(kind)
        if others and first.is_shortcut:
            raise OptionError(
                f"{first} has a {kind} of its own, so it cannot go with {others[0]}",
                advice=[f"leave out `{others[0].keyword}`", f"leave out {first}"],
            )
        if others:
            raise OptionError(f"`{kind}` takes one name here; a list is for a sheet or a book")
        return first

    def _find_named_plugins(self, group: OptionGroup[Any]) -> None:
        for parameter in group.parameters:
            if kind := parameter.option.plugin:
                names = self._value_of(Meaning(group, parameter))
                plugins = registry().listed(kind, names) if names else []
                is_sequence = parameter.option.repeatable
                self._named[kind] = plugins if is_sequence else list(dict.fromkeys(plugins))
                for plugin in self.named(kind):
                    self._use(plugin, plugin.parameters)

    def _find_shortcuts(self, group: OptionGroup[Any]) -> None:
        for plugin, shortcut in group.shortcuts.items():
            value = self._value_of(Meaning(group, shortcut))
            if value is None:
                continue
            is_off = shortcut.default is not None and shortcut.validate(value) == shortcut.default
            if not is_off:
                self._shortcuts[plugin] = value
                self._use(plugin, plugin.parameters[1:])  # The shortcut sets the first.

    def _by_shortcut(self, plugin: Plugin) -> Stage:
        assert plugin.shortcut
        name, value = plugin.parameters[0].name, self._shortcuts[plugin]
        options = self.validated(plugin) | {name: plugin.shortcut.validate(value)}
        return Stage(plugin, options, self._given[plugin] | {name: value}, is_shortcut=True)

    def _use(self, plugin: Plugin, parameters: tuple[Parameter, ...]) -> None:
        if plugin not in self.option_sets:
            self.option_sets.append(plugin)
            self._meanings += [Meaning(plugin, parameter) for parameter in parameters]

    def _value_of(self, meaning: Meaning) -> Any:
        """An option's value, going by the plugins that are known to be in use so far."""
        for keyword in (meaning.long_keyword, meaning.parameter.name):
            if keyword in self._options and meaning in meanings_of(keyword, self._meanings):
                return self._options[keyword]
        return None

    def _checked_meanings(self, keyword: str) -> list[Meaning]:
        meanings = meanings_of(keyword, self._meanings)
        if not meanings:
            raise self._unknown(keyword)
        if is_ambiguous(meanings):
            choices = " or ".join(f"`{meaning.long_keyword}`" for meaning in meanings)
            raise OptionError(f"`{keyword}` could mean {choices}; say which")
        return meanings

    def _unknown(self, keyword: str) -> OptionError:
        plugins = [each for each in registry().plugins if meanings_of(keyword, meanings_in([each]))]
        if plugins and all(each.kind == "rule" for each in plugins):
            example = f"`rule='{plugins[0].name}:VALUE'`"
            return OptionError(f"`{keyword}` is a rule's value, which is written as {example}")
        if plugins:
            homes = " or ".join(
                str(Stage(each, is_shortcut=each.has("shortcut"))) for each in plugins
            )
            return OptionError(
                f"`{keyword}` belongs to {homes}, which is not in use here",
                advice=[f"leave out `{keyword}`"],
            )
        known = [parameter.name for _, parameter in self._meanings]
        otherwise = "" if known else f"{self.option_sets[0].name} has no options"
        return unknown("option", keyword, known, otherwise)
