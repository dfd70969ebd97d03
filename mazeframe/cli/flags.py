"""A flag for each declared option."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

import click
from click.shell_completion import CompletionItem

from mazeframe.errors import MENTION
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import flag
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.kinds import KINDS
from mazeframe.registry.option_sets import CORE, Meaning, OptionSet, meanings_in
from mazeframe.registry.options import Parameter
from mazeframe.registry.plugin import Plugin

GLOBAL_FLAGS = {"--help", "--traceback", "--builtins-only"}


class DerivedFlag(click.Option):
    """The flag for a declared option, with the heading under which help lists it."""

    def __init__(self, *args: Any, heading: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.heading = heading


def flags_for(
    option_sets: Sequence[OptionSet],
    own_flags: Sequence[click.Parameter],
    typed_words: Collection[str],
) -> list[DerivedFlag]:
    """The flags for these sets' options, in a command that already has some of its own.

    Options of one name share a flag if they can. Each also has a long one, such as
    --random-delete-keep, which help shows only if the short one went elsewhere.
    `typed_words` is the command line, which shows what plugins are in use.
    """
    taken = set(GLOBAL_FLAGS)
    for own in own_flags:
        taken.update(own.opts)
        taken.add(flag(str(own.name)))  # Two flags cannot fill the same Python argument.
    meanings = [each for each in meanings_in(option_sets) if each.parameter.option.has_flag]
    by_name: dict[str, list[Meaning]] = defaultdict(list)
    for meaning in meanings:
        if flag(meaning.parameter.name) not in taken:
            by_name[meaning.parameter.name].append(meaning)
    sharers = {name: _sharers(rivals, typed_words) for name, rivals in by_name.items()}
    taken |= set(map(flag, sharers))

    flags = [_make_flag(name, group, taken, hidden=False) for name, group in sharers.items()]
    for meaning in meanings:
        if flag(meaning.long_keyword) not in taken:
            taken.add(flag(meaning.long_keyword))
            short = sharers.get(meaning.parameter.name, [])
            is_spare = meaning in short or (
                meaning.option_set.kind == CORE and not any(_is_theirs(each) for each in short)
            )
            flags.append(_make_flag(meaning.long_keyword, [meaning], taken, hidden=is_spare))
    return flags


def _sharers(rivals: list[Meaning], typed_words: Collection[str]) -> list[Meaning]:
    """The option that wins a flag, and the others that would parse it in the same way."""

    def syntax(meaning: Meaning) -> tuple[bool, bool]:
        return meaning.parameter.type is bool, meaning.parameter.option.repeatable

    theirs = [each for each in rivals if _is_theirs(each) and _may_be_in_use(each, typed_words)]
    winner = (theirs or rivals)[0]
    return [each for each in rivals if syntax(each) == syntax(winner)]


def _is_theirs(meaning: Meaning) -> bool:
    return meaning.option_set.is_third_party


def _may_be_in_use(meaning: Meaning, words: Collection[str]) -> bool:
    """Every reader is tried. Any other plugin has to be named, or chosen by a file's suffix."""
    plugin = meaning.option_set
    is_named = isinstance(plugin, Plugin) and (plugin.name in words or plugin.suffix in words)
    return is_named or plugin.kind == "reader"


def _heading(meaning: Meaning) -> str:
    option_set, parameter = meaning
    if (control := parameter.option.control) and control.section:
        return control.section
    if isinstance(option_set, OptionGroup):
        return option_set.name.capitalize()
    return f"Options of {KINDS[option_set.kind].plural}"


def _is_shortcuts_own(meaning: Meaning) -> bool:
    """Whether it is the option that a plugin's shortcut sets, which help need not show twice."""
    plugin = meaning.option_set
    return (
        isinstance(plugin, Plugin)
        and plugin.has("shortcut")
        and meaning.parameter is plugin.parameters[0]
    )


def _make_flag(name: str, meanings: list[Meaning], taken: set[str], hidden: bool) -> DerivedFlag:
    parameter = meanings[0].parameter
    shown = [each for each in meanings if not _is_shortcuts_own(each)]
    common: dict[str, Any] = {
        "help": _help(shown),
        "hidden": hidden or not shown,
        "heading": _heading((shown or meanings)[0]),
    }
    if parameter.type is not bool:
        return DerivedFlag(
            [flag(name), name],
            metavar=_metavar(parameter),
            multiple=parameter.option.repeatable,
            shell_complete=completing(
                lambda: [word for each in meanings for word in _suggestions(each.parameter)],
                or_paths=parameter.option.may_name_a_file,
            ),
            **common,
        )
    switch = flag(name)
    may_be_on_already = parameter.default is not False
    is_a_plugins = any(each.option_set.kind != CORE for each in meanings)
    if may_be_on_already or is_a_plugins:  # Plugins are promised both forms of a switch.
        negative = flag(f"no_{name}")
        switch += "/" + (flag(f"not_{name}") if negative in taken else negative)
    return DerivedFlag([switch, name], is_flag=True, default=None, **common)


def _metavar(parameter: Parameter) -> str:
    if parameter.option.plugin:
        return "NAME"
    return parameter.option.metavar or ("N" if parameter.type is int else "VALUE")


def _help(meanings: list[Meaning]) -> str:
    """Each different description once, after the names of the plugins that it is for."""
    plugins_by_text: dict[str, list[str]] = defaultdict(list)
    # A sheet restates some options of its mazes, to take a range. Only its own words apply.
    restated = [each for each in meanings if each.option_set.kind == CORE][1:]
    for meaning in meanings:
        if meaning in restated:
            continue
        names = plugins_by_text[_description(meaning)]
        if meaning.option_set.kind != CORE:
            names.append(meaning.option_set.name)
    return " ".join(
        f"({', '.join(names)}) {text}" if names else text for text, names in plugins_by_text.items()
    )


def _description(meaning: Meaning) -> str:
    option_set, parameter = meaning
    text, default, is_core = parameter.option.help, parameter.default, option_set.kind == CORE
    if not option_set.is_third_party:
        text = MENTION.sub(lambda mention: flag(mention[1]), text)
    if kind := parameter.option.plugin:
        text += f" One of: {', '.join(_suggestions(parameter))}."
        default = getattr(registry().default(kind), "name", None)
    facts = []
    if parameter.choices or (not is_core and parameter.type in (int, float)):
        facts.append(parameter.expects)
    # In the core, a default of 0 or False only means that the feature is off.
    if default if is_core else default is not None:
        facts.append(f"default: {default}")
    return f"{text} [{'; '.join(facts)}]" if facts else text


def _suggestions(parameter: Parameter) -> list[str]:
    if parameter.option.plugin:
        return registry().names(parameter.option.plugin)
    return [*map(str, parameter.choices), *parameter.option.suggest()]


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

    def __init__(self, *args: Any, kind: str, help: str, **kwargs: Any) -> None:
        names = registry().names(kind)
        kwargs["help"] = f"{help} One of: {', '.join(names)}."
        super().__init__(*args, metavar="NAME", shell_complete=completing(lambda: names), **kwargs)
