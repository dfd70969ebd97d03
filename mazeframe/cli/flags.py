"""A flag for each declared option."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from typing import Any

import click
from click.shell_completion import CompletionItem

from mazeframe.errors import MENTION
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import flag
from mazeframe.registry.options import Parameter
from mazeframe.registry.owners import CORE, OptionOwner
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Claim

GLOBAL_FLAGS = {"--help", "--traceback", "--builtins-only"}
PATH_METAVARS = {"FILE", "DIR", "SHAPE"}


class Rank(IntEnum):
    """Who gets a flag that several options want. The lowest rank wins."""

    OURS_SINCE_VERSION_1 = 0
    PLUGIN_IN_USE = 1
    OURS_ADDED_LATER = 2
    PLUGIN_NOT_IN_USE = 3


def flags_for(
    owners: Sequence[OptionOwner],
    own_flags: Sequence[click.Parameter],
    typed_words: Collection[str],
) -> list[click.Option]:
    """The flags for these owners' options, in a command that already has some of its own.

    Options of one name share a flag if they can. One that could lose its flag also has a longer
    one, such as --random-delete-keep, which help shows only if the short one went elsewhere.
    `typed_words` is the command line, which shows what plugins are in use.
    """
    taken = set(GLOBAL_FLAGS)
    for own in own_flags:
        taken.update(own.opts)
        taken.add(flag(str(own.name)))  # Two flags cannot fill the same Python argument.
    claims = [
        Claim(owner, parameter)
        for owner in owners
        for parameter in owner.parameters
        if parameter.core.has_flag
    ]
    sharers = {
        name: _sharers([claim for claim in claims if claim.parameter.name == name], typed_words)
        for name in dict.fromkeys(claim.parameter.name for claim in claims)
        if flag(name) not in taken
    }
    taken |= set(map(flag, sharers))
    flags = [_make_flag(name, group, taken, hidden=False) for name, group in sharers.items()]

    for claim in claims:
        longer = claim.owner.qualified(claim.parameter)
        if not claim.owner.always_wins(claim.parameter) and flag(longer) not in taken:
            taken.add(flag(longer))
            has_short_flag = claim in sharers.get(claim.parameter.name, [])
            flags.append(_make_flag(longer, [claim], taken, hidden=has_short_flag))
    return flags


def _sharers(claims: list[Claim], typed_words: Collection[str]) -> list[Claim]:
    """The strongest claim on a flag, and the others that would parse it in the same way."""

    def rank(claim: Claim) -> Rank:
        if claim.owner.is_third_party:
            in_use = _may_be_in_use(claim.owner, typed_words)
            return Rank.PLUGIN_IN_USE if in_use else Rank.PLUGIN_NOT_IN_USE
        is_later = claim.owner.gives_way(claim.parameter)
        return Rank.OURS_ADDED_LATER if is_later else Rank.OURS_SINCE_VERSION_1

    def syntax(claim: Claim) -> tuple[bool, bool]:
        return claim.parameter.type is bool, claim.parameter.core.repeatable

    strongest = min(claims, key=rank)
    if strongest.owner.always_wins(strongest.parameter):
        return [strongest]
    return [claim for claim in claims if syntax(claim) == syntax(strongest)]


def _may_be_in_use(owner: OptionOwner, words: Collection[str]) -> bool:
    """Every reader is tried. Any other plugin has to be named, or chosen by a file's suffix."""
    is_named = isinstance(owner, Plugin) and (owner.name in words or owner.suffix in words)
    return is_named or owner.kind == "reader"


def _make_flag(name: str, claims: list[Claim], taken: set[str], hidden: bool) -> click.Option:
    parameter = claims[0].parameter
    help = _help(claims)
    if parameter.type is not bool:
        return click.Option(
            [flag(name), name],
            metavar=_metavar(claims[0]),
            multiple=parameter.core.repeatable,
            help=help,
            hidden=hidden,
            shell_complete=completing(
                lambda: [word for claim in claims for word in _suggestions(claim.parameter)],
                or_paths=parameter.core.metavar in PATH_METAVARS,
            ),
        )
    switch = flag(name)
    may_be_on_already = parameter.default is not False
    is_a_plugins = any(claim.owner.kind != CORE for claim in claims)
    if may_be_on_already or is_a_plugins:  # Plugins are promised both forms of a switch.
        negative = flag(f"no_{name}")
        switch += "/" + (flag(f"not_{name}") if negative in taken else negative)
    return click.Option([switch, name], is_flag=True, default=None, help=help, hidden=hidden)


def _metavar(claim: Claim) -> str:
    core = claim.parameter.core
    if core.plugin:
        return "NAME"
    if claim.owner.kind != CORE:
        return "VALUE"
    return core.metavar or ("N" if claim.parameter.type is int else "TEXT")


def _help(claims: list[Claim]) -> str:
    """Each different description once, after the names of the plugins that it is for."""
    plugins_by_text: dict[str, list[str]] = defaultdict(list)
    # A sheet restates some options of its mazes, to take a range. Only its own words apply.
    restated = [claim for claim in claims if claim.owner.kind == CORE][1:]
    for claim in claims:
        if claim in restated:
            continue
        names = plugins_by_text[_description(claim)]
        if claim.owner.kind != CORE:
            names.append(claim.owner.name)
    return " ".join(
        f"({', '.join(names)}) {text}" if names else text for text, names in plugins_by_text.items()
    )


def _description(claim: Claim) -> str:
    owner, parameter = claim
    text = parameter.option.help
    if not owner.is_third_party:
        text = MENTION.sub(lambda mention: flag(mention[1]), text)
    if parameter.core.plugin:
        text += f" One of: {', '.join(_suggestions(parameter))}."
    facts = []
    if parameter.choices or (owner.kind != CORE and parameter.type in (int, float)):
        facts.append(parameter.expects)
    # In the core, a default of 0 or False only means that the feature is off.
    has_default = parameter.default if owner.kind == CORE else parameter.default is not None
    if has_default:
        facts.append(f"default: {parameter.default}")
    return f"{text} [{'; '.join(facts)}]" if facts else text


def _suggestions(parameter: Parameter) -> list[str]:
    if parameter.core.plugin:
        return plugin_names(parameter.core.plugin)
    return [*map(str, parameter.choices), *parameter.core.suggest()]


def plugin_names(kind: str) -> list[str]:
    """The names of the installed plugins of a kind."""
    return [plugin.name for plugin in registry().of_kind(kind)]


def completing(
    words: Callable[[], Iterable[str]], or_paths: bool = False
) -> Callable[[click.Context, click.Parameter, str], list[CompletionItem]]:
    """Shell completion from some words or, if none matches, perhaps from the names of files."""

    def complete(_context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
        matches = [CompletionItem(word) for word in words() if word.startswith(typed)]
        return [CompletionItem(typed, type="file")] if or_paths and not matches else matches

    return complete


class PluginFlag(click.Option):
    """One of a command's own flags that names a plugin. Its help lists the installed ones."""

    def __init__(
        self, *args: Any, kind: str, help: str, also: Iterable[str] = (), **kwargs: Any
    ) -> None:
        names = [*plugin_names(kind), *also]
        kwargs["help"] = f"{help} One of: {', '.join(names)}."
        super().__init__(*args, metavar="NAME", shell_complete=completing(lambda: names), **kwargs)
