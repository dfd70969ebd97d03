"""`mazeframe analyze`."""

import json
from dataclasses import asdict
from typing import Any

import click

from mazeframe.analysis import measures
from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import show, show_table, tell
from mazeframe.pipeline.load import SOURCE, load_with_reader


@click.command(cls=OptionsCommand, groups=(SOURCE,))
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def analyze(file: str, as_json: bool, **options: Any) -> None:
    """Measure the maze in a file, and estimate how long it takes to solve."""
    loaded = load_with_reader(file, options)
    tell(loaded.summary)
    figures = asdict(measures.analyze(loaded.maze))
    if not loaded.maze.rule:
        del figures["states"]
    if as_json:
        show(json.dumps(figures, indent=2))
        return
    missing = "no path" if figures["solution_length"] is None else "no data"
    rows = [
        (name.replace("_", " ").capitalize(), missing if value is None else str(value))
        for name, value in figures.items()
    ]
    show_table(rows)
