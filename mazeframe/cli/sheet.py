"""`mazeframe sheet`."""

from typing import Any

import click

import mazeframe
from mazeframe.cli import flags
from mazeframe.cli.console import counting, tell
from mazeframe.cli.plugin_flags import WithPlugins
from mazeframe.errors import OptionError
from mazeframe.printing.layout.papers import PAPERS


@click.command(cls=WithPlugins, kinds=("generator", "topology"))
@click.option("--names", type=click.Path(readable=False), help="A name to a line, or a CSV file.")
@click.option("--column", metavar="NAME", help="The names' column, by heading or number: Kid, 2,1.")
@click.option(
    "--count", type=int, metavar="N", help="How many mazes [default: one to a name, or 1]."
)
@click.option("--title", help="The heading of each maze.")
@click.option("--paper", metavar="NAME", help=f"{', '.join(PAPERS)}, or 200x280mm [default: A4].")
@click.option("--landscape", is_flag=True, help="Turn the paper on its side.")
@click.option("--per-page", type=int, metavar="N", help="1, 2, 4 or 6 [default: 1].")
@click.option("--key", metavar="FILE", help="Put the answers in this file, not at the back.")
@click.option("--no-key", is_flag=True, help="Print no answers.")
@flags.PRINTING
def sheet(output: str, key: str | None, no_key: bool, **options: Any) -> None:
    """Print worksheets: a different maze for each pupil, with answers.

    --generator, --topology and --shape may each list several, with commas, to mix them.
    """
    if key and no_key:
        raise OptionError("give --key or --no-key, not both")
    with counting(options["count"]) as progress:
        made = mazeframe.sheet(
            output, key=key or not no_key, progress=progress, **flags.given(options)
        )
    if made.names:
        tell(f"Names: {len(made.names)}, from {made.names[0]} to {made.names[-1]}")
    tell(f"Seed {made.seed}\nWrote {output}{f' and {key}' if key else ''}")
