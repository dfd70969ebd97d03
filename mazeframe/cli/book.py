"""`mazeframe book`."""

from typing import Any

import click

import mazeframe
from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import showing_progress, tell
from mazeframe.drawing.look import LOOK
from mazeframe.model.lengths import MM_PER_INCH
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing.book.options import BookOptions
from mazeframe.printing.book.plan import BOOK
from mazeframe.registry.options import require_int


@click.command(
    cls=OptionsCommand,
    groups=(BOOK, REQUEST, LOOK),
    common=("count", "age", "minutes", "theme", "title", "author", "cover", "trim", "seed"),
)
@click.option(
    "-o", "--output", type=click.Path(readable=False), required=True, help="The PDF to write."
)
def book(output: str, **options: Any) -> None:
    """Print a puzzle book for Amazon KDP: its interior and, with --cover, its cover.

    --generator, --topology and --shape may each list several, with commas, to mix them.
    """
    usual_count = None if options.keys() & {"project", "after"} else BookOptions.count
    total = require_int("count", options["count"]) if "count" in options else usual_count
    with showing_progress(total) as progress:
        made = mazeframe.book(output, progress=progress, **options)
    spine = f"{made.spine_inches:.3f} in ({made.spine_inches * MM_PER_INCH:.1f} mm)"
    tell(f"Seed {made.seed}", f"Wrote {output}: {made.pages} pages, spine {spine}")
    if made.cover:
        tell(f"Wrote {made.cover}: the cover")
    tell("Confirm it in KDP's previewer before you publish.")
