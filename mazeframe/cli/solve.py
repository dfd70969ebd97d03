"""`mazeframe solve`."""

from typing import Any

import click

from mazeframe.cli import flags
from mazeframe.cli.console import tell
from mazeframe.cli.outputs import Outputs, output_flags
from mazeframe.cli.plugin_flags import WithPlugins
from mazeframe.pipeline import solve as solving
from mazeframe.pipeline.load import load
from mazeframe.registry.discovery import registry
from mazeframe.registry.sharing import sort_options


@click.command(cls=WithPlugins, kinds=("reader", "solver", "exporter"))
@flags.SOURCE
@flags.SOLVER
@output_flags()
def solve(
    file: str,
    start: str | None,
    finish: str | None,
    reader: str | None,
    solver: str,
    export: str | None,
    no_solution: bool,
    key: str | None,
    output: str | None,
    **options: Any,
) -> None:
    """Solve the maze in a file.

    FILE is our JSON, a text maze, a Moving AI map or a picture, or - for standard input.
    """
    outputs = Outputs.of(export, no_solution, key, output)
    groups = registry().of_kind("reader"), [registry().get("solver", solver)], outputs.plugins
    reading, searching, exporting = sort_options(flags.given(options), *groups)
    maze = load(file, start=start, finish=finish, reader=reader, **reading)
    route = solving.solve(maze, solver, **searching)
    remarks = outputs.configured(exporting).write(maze, route)
    tell("\n".join([f"Solved in {route.moves} move{'s' * (route.moves != 1)}", *remarks]))
