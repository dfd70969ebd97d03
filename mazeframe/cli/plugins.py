"""`mazeframe plugins`, with `new` and `check`."""

import json
import shlex
import traceback

import click

from mazeframe.cli.command import Invocation
from mazeframe.cli.console import show, tell
from mazeframe.cli.generate import GROUPS
from mazeframe.registry.discovery import Registry, registry
from mazeframe.registry.flags import flag
from mazeframe.registry.kinds import KINDS
from mazeframe.registry.option_sets import OptionSet, meanings_in
from mazeframe.registry.plugin import Plugin, one_line


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def plugins(context: click.Context, as_json: bool) -> None:
    """List the plugins, start a new one, or check one."""
    if context.invoked_subcommand:
        return
    if as_json:
        _list_as_json(registry())
    else:
        _list_as_text(registry(), context.ensure_object(Invocation).traceback)


def _list_as_json(found: Registry) -> None:
    working = [plugin.describe() for plugin in found.plugins]
    broken = [
        {"name": plugin.name, "package": plugin.package, "error": one_line(plugin.error)}
        for plugin in found.broken
    ]
    show(json.dumps({"plugins": working, "broken": broken}, indent=2))


def _list_as_text(found: Registry, with_tracebacks: bool) -> None:
    for name, kind in KINDS.items():
        show(click.style(kind.plural.capitalize(), bold=True))
        for plugin in found.of_kind(name):
            show(_entry(plugin))
        show("")
    if found.broken:
        show(click.style("Broken", bold=True))
    for broken in found.broken:
        show(f"  {broken.name:<17} {broken.package}: {one_line(broken.error)}")
        if with_tracebacks:
            traceback.print_exception(broken.error)


def _entry(plugin: Plugin) -> str:
    lines = [
        plugin.summary or "(no docstring)",
        "; ".join([f"from {plugin.package}", *plugin.claims]),
    ]
    if plugin.name != plugin.short_name:
        lines.append(
            f"another package has the name {plugin.short_name}, so ours answers to this one"
        )
    for parameter in plugin.parameters:
        default = "" if parameter.default is None else f", default {parameter.default}"
        is_shortcut = plugin.shortcut and parameter is plugin.parameters[0]
        name = plugin.short_name if is_shortcut else parameter.name
        spelling = f"{plugin.name}:VALUE" if plugin.kind == "rule" else flag(name)
        lines.append(f"{spelling}: {parameter.expects}{default}")
        lines += _names_taken(plugin, parameter.name)
    return f"  {plugin.name:<17} " + f"\n{'':20}".join(lines)


def _names_taken(plugin: Plugin, name: str) -> list[str]:
    """What becomes of our own options, when a third party's plugin has one of this name."""
    ours: list[OptionSet] = [
        *GROUPS,
        *(each for each in registry().plugins if not each.is_third_party),
    ]
    rivals = [each for each in meanings_in(ours) if each.parameter.name == name]
    if not (plugin.is_third_party and rivals):
        return []
    return [
        f"  while it is in use, ours is {' or '.join(flag(each.long_keyword) for each in rivals)}"
    ]


@plugins.command()
@click.argument("name")
@click.option("--kind", type=click.Choice(list(KINDS)), default="generator", show_default=True)
def new(name: str, kind: str) -> None:
    """Write an installable package with a working example and tests."""
    from mazeframe.testing.scaffold import write_package

    folder = write_package(name, kind)
    tell(f"Wrote {folder}. Next:\n  pip install -e {shlex.quote(f'./{folder}')}")
    tell(f"  mazeframe plugins check {folder}")


@plugins.command()
@click.argument("name")
@click.option(
    "--kind", type=click.Choice(list(KINDS)), help="Where plugins of two kinds share NAME."
)
def check(name: str, kind: str | None) -> None:
    """Check a plugin, or all of a package's, on five topologies and at awkward sizes."""
    from mazeframe.testing import CheckError
    from mazeframe.testing.checking import check_one, plugins_named

    failed = False
    for plugin in plugins_named(name, kind):
        try:
            cases = check_one(plugin)
        except CheckError as failure:
            tell(f"Error: {failure}")
            failed = True
            continue
        claims = f" ({', '.join(plugin.claims)})" if plugin.claims else ""
        show(f"The {plugin.kind} {plugin.name}{claims} passed {cases:,} cases.")
    click.get_current_context().exit(int(failed))
