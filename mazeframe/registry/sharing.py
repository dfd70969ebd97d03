"""Sharing out one bag of options among the plugins that are in use."""

from collections.abc import Mapping, Sequence
from typing import Any

from mazeframe.errors import OptionError, unknown
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Parameter, flag
from mazeframe.registry.plugin import Plugin


def share_options(options: Mapping[str, Any], *chosen: Plugin) -> list[dict[str, Any]]:
    """For each chosen plugin, its options as validated keyword arguments."""
    shares: dict[Plugin, dict[str, Any]] = {plugin: {} for plugin in chosen}
    for name, value in options.items():
        plugin, parameter = _owner(name, chosen)
        if value is not None:
            shares[plugin][parameter.name] = parameter.validate(value)
    return list(shares.values())


def sort_options(options: Mapping[str, Any], *groups: Sequence[Plugin]) -> list[dict[str, Any]]:
    """For each group of plugins, its options as they were given, once all have proved valid."""
    chosen = [plugin for group in groups for plugin in group]
    share_options(options, *chosen)
    return [
        {name: value for name, value in options.items() if _owner(name, chosen)[0] in group}
        for group in groups
    ]


def _owner(name: str, chosen: Sequence[Plugin]) -> tuple[Plugin, Parameter]:
    owners = _claimants(name, chosen)
    if len(owners) == 1:
        return owners[0]
    if owners:
        choices = " or ".join(flag(plugin.qualified(parameter)) for plugin, parameter in owners)
        raise OptionError(f"{flag(name)} could mean {choices}; say which")
    if elsewhere := _claimants(name, registry().plugins):
        homes = " or ".join(f"the {plugin.name} {plugin.kind}" for plugin, _ in elsewhere)
        raise OptionError(f"{flag(name)} belongs to {homes}, which is not in use here")
    known = [parameter.name for plugin in chosen for parameter in plugin.parameters]
    raise unknown("option", name, known, "" if known else f"{chosen[0].name} has no options")


def _claimants(name: str, plugins: Sequence[Plugin]) -> list[tuple[Plugin, Parameter]]:
    return [
        (plugin, parameter)
        for plugin in plugins
        for parameter in plugin.parameters
        if name in (parameter.name, plugin.qualified(parameter))
    ]
