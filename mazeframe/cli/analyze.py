"""`mazeframe analyze`."""

import json
from dataclasses import asdict
from typing import Any

import click

from mazeframe.analysis import measures
from mazeframe.cli import flags
from mazeframe.cli.console import print_table
from mazeframe.cli.plugin_flags import WithPlugins
from mazeframe.pipeline.load import load


@click.command(cls=WithPlugins, kinds=("reader",))
@flags.SOURCE
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def analyze(file: str, as_json: bool, **options: Any) -> None:
    """Measure the maze in a file, and estimate its difficulty."""
    figures = asdict(measures.analyze(load(file, **flags.given(options))))
    if as_json:
        click.echo(json.dumps(figures, indent=2))
    else:
        print_table(
            [
                (name.replace("_", " ").capitalize(), "no path" if value is None else str(value))
                for name, value in figures.items()
            ]
        )
