"""`mazeframe sheet`."""

from typing import Any

import click

import mazeframe
from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import showing_progress, tell
from mazeframe.drawing.look import LOOK
from mazeframe.errors import OptionError
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing.sheet.plan import SHEET
from mazeframe.registry.options import require_int


@click.command(
    cls=OptionsCommand,
    groups=(SHEET, REQUEST, LOOK),
    common=("names", "count", "age", "difficulty", "theme", "title", "paper", "key", "seed"),
)
@click.option(
    "-o", "--output", type=click.Path(readable=False), required=True, help="The PDF to write."
)
@click.option("--no-key", is_flag=True, help="Print no answers.")
def sheet(output: str, no_key: bool, **options: Any) -> None:
    """Print worksheets: a different maze for each pupil, with answers.

    --generator, --topology and --shape may each list several, with commas, to mix them.
    """
    key_file = options.pop("key", None)
    if key_file and no_key:
        raise OptionError("give `key` or `no_key`, not both")
    total = require_int("count", options["count"]) if "count" in options else None
    with showing_progress(total) as progress:
        key = key_file or (False if no_key else None)
        made = mazeframe.sheet(output, key=key, progress=progress, **options)
    if made.columns:
        tell(f"Read {made.columns}")
    if made.names:
        tell(f"Names: {len(made.names)}, from {made.names[0]} to {made.names[-1]}")
    tell(f"Seed {made.seed}", f"Wrote {output} and {key_file}" if key_file else f"Wrote {output}")
