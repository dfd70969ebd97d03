"""`mazeframe book`."""

from typing import Any

import click

import mazeframe
from mazeframe.cli import flags
from mazeframe.cli.console import counting, tell
from mazeframe.cli.plugin_flags import WithPlugins


@click.command(cls=WithPlugins, kinds=("generator", "topology"))
@click.option("--count", type=int, default=50, metavar="N", help="How many mazes [default: 50].")
@click.option("--trim", metavar="WxH", help="A KDP trim size, in inches [default: 8.5x11].")
@click.option("--title", help="For the title page.")
@click.option("--subtitle", help="For the title page.")
@click.option("--author", help="For the title page.")
@click.option("--blank-backs", is_flag=True, help="Print nothing on the back of a maze.")
@click.option(
    "--margin", metavar="INCHES", help="At the top, bottom and outer edge [default: 0.5]."
)
@click.option("--stock", metavar="PAPER", help="white or cream, for the spine [default: white].")
@flags.PRINTING
def book(output: str, **options: Any) -> None:
    """Print the interior of a puzzle book for Amazon KDP.

    --generator, --topology and --shape may each list several, with commas, to mix them.
    """
    with counting(options["count"]) as progress:
        made = mazeframe.book(output, progress=progress, **flags.given(options))
    spine = f"{made.spine_inches:.3f} in ({made.spine_inches * 25.4:.1f} mm)"
    tell(f"Seed {made.seed}\nWrote {output}: {made.pages} pages, spine {spine}")
    tell("Confirm it in KDP's previewer before you publish.")
