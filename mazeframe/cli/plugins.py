"""`mazeframe plugins`, with `new` and `check`."""

import json
import shlex
import traceback

import click

from mazeframe.cli.console import tell
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import flag
from mazeframe.registry.plugin import KINDS, Plugin, one_line


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def plugins(context: click.Context, as_json: bool) -> None:
    """List the plugins, start a new one, or check one."""
    if context.invoked_subcommand:
        return
    found = registry()
    if as_json:
        working = [plugin.describe() for plugin in found.plugins]
        broken = [
            {"name": it.name, "package": it.package, "error": one_line(it.error)}
            for it in found.broken
        ]
        click.echo(json.dumps({"plugins": working, "broken": broken}, indent=2))
        return
    for kind in KINDS:
        click.secho(kind.replace("ogy", "ogie").capitalize() + "s", bold=True)
        for plugin in found.of_kind(kind):
            click.echo(_entry(plugin))
        click.echo()
    if found.broken:
        click.secho("Broken", bold=True)
    for it in found.broken:
        click.echo(f"  {it.name:<17} {it.package}: {one_line(it.error)}")
        if context.obj["traceback"]:
            traceback.print_exception(it.error)


def _entry(plugin: Plugin) -> str:
    lines = [
        plugin.summary or "(no docstring)",
        "; ".join([f"from {plugin.package}", *plugin.claims]),
    ]
    for parameter in plugin.parameters:
        default = "" if parameter.default is None else f", default {parameter.default}"
        lines.append(f"{flag(parameter.name)}: {parameter.expects}{default}")
    return f"  {plugin.name:<17} " + f"\n{'':20}".join(lines)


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
    """Check a plugin, or all of a package's, on every topology and at awkward sizes."""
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
        click.echo(f"The {plugin.kind} {plugin.name}{claims} passed {cases:,} cases.")
    click.get_current_context().exit(int(failed))
