"""A flag for each option of each plugin."""

from collections import defaultdict
from typing import Any

import click

from mazeframe.cli.flags import completing
from mazeframe.pipeline.export import STYLE
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Parameter, flag
from mazeframe.registry.plugin import Plugin


class WithPlugins(click.Command):
    """A command that also takes the options of every plugin of some kinds."""

    def __init__(self, *args: Any, kinds: tuple[str, ...], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._kinds = kinds

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        """Our own options, and then the plugins'."""
        if self not in ctx.meta.setdefault(__name__, {}):
            ctx.meta[__name__][self] = self._plugin_options()
        return [*super().get_params(ctx), *ctx.meta[__name__][self]]

    def _plugin_options(self) -> list[click.Option]:
        """A flag goes to whoever asks first: the command, then the built-ins, then the rest."""
        taken = {"--help", "--traceback", "--builtins-only"}
        taken |= {word for own in self.params for word in (*own.opts, flag(str(own.name)))}
        plugins = [STYLE] * ("exporter" in self._kinds) + registry().of_kind(*self._kinds)
        claims = [(plugin, parameter) for plugin in plugins for parameter in plugin.parameters]

        # Plugins share a flag if they agree on whether it takes a value.
        sharers: dict[str, list[tuple[Plugin, Parameter]]] = {}
        for plugin, parameter in claims:
            first = sharers.setdefault(parameter.name, [])
            if not first or (first[0][1].type is bool) == (parameter.type is bool):
                first.append((plugin, parameter))
        sharers = {name: group for name, group in sharers.items() if flag(name) not in taken}
        taken |= set(map(flag, sharers))
        options = [_option(name, group, taken, hidden=False) for name, group in sharers.items()]

        for plugin, parameter in claims:
            longer = plugin.qualified(parameter)
            if flag(longer) not in taken:
                taken.add(flag(longer))
                has_short = (plugin, parameter) in sharers.get(parameter.name, [])
                options.append(_option(longer, [(plugin, parameter)], taken, hidden=has_short))
        return options


def _option(
    name: str, claims: list[tuple[Plugin, Parameter]], taken: set[str], hidden: bool
) -> click.Option:
    helps: dict[str, list[str]] = defaultdict(list)
    for plugin, parameter in claims:
        bounded = parameter.choices or parameter.type in (int, float)
        facts = [parameter.expects] if bounded else []
        facts += [] if parameter.default is None else [f"default: {parameter.default}"]
        text = f"{parameter.option.help} [{'; '.join(facts)}]" if facts else parameter.option.help
        helps[text].append(plugin.name)
    help = " ".join(f"({', '.join(names)}) {text}" for text, names in helps.items())
    if claims[0][1].type is bool:
        off = flag(f"no_{name}")
        switch = f"{flag(name)}/{flag(f'not_{name}') if off in taken else off}"
        return click.Option([switch, name], default=None, help=help, hidden=hidden)
    choices = [word for _, parameter in claims for word in parameter.choices]
    return click.Option(
        [flag(name), name],
        metavar="VALUE",
        help=help,
        hidden=hidden,
        shell_complete=completing(choices),
    )
