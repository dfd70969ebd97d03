"""`mazeframe solve`."""

from typing import Any

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import tell
from mazeframe.cli.outputs import Outputs, output_flags
from mazeframe.drawing.look import LOOK
from mazeframe.drawing.style import STYLE
from mazeframe.io.destinations import check_destinations
from mazeframe.pipeline import overlay
from mazeframe.pipeline.load import SOURCE, load_with_reader, maze_readers
from mazeframe.pipeline.solve import SEARCH, run_solver
from mazeframe.registry.parsing import ParsedOptions

GROUPS = (SOURCE, SEARCH, LOOK, STYLE)


@click.command(
    cls=OptionsCommand,
    params=output_flags(),
    groups=GROUPS,
    kinds=("exporter",),
)
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--paint-route", metavar="FILE", help="Also paint the route over your picture, in this PNG."
)
def solve(
    file: str,
    paint_route: str | None,
    export: str | None,
    no_solution: bool,
    key: str | None,
    output: str | None,
    **options: Any,
) -> None:
    """Solve the maze in a file.

    FILE is our JSON, a text maze, a Moving AI map, an SVG or a picture, or - for standard input.
    """
    outputs = Outputs.of(export, no_solution, key, output)
    readers = maze_readers()
    parsed = ParsedOptions(options, *GROUPS, *readers, *outputs.exporters)
    outputs = outputs.configured(parsed)
    solver = parsed.only_stage("solver")

    loaded = load_with_reader(file, parsed.keywords_for(SOURCE, *readers))
    maze, reader = loaded.maze, loaded.reader
    painted_files = [paint_route] if paint_route else []
    outputs.check((), *painted_files)
    check_destinations(painted_files, [file])
    for destination in outputs.files:
        exporter = destination.exporter
        keeps_it_all = exporter.has("lossless") and exporter.name == reader.name and loaded.is_whole
        if not (keeps_it_all or destination.is_folder):
            check_destinations([destination.path], [file])
    tell(loaded.summary)
    route = run_solver(solver, maze)
    painted = []
    if paint_route:
        style = parsed.build(STYLE)
        painted = [(paint_route, overlay.paint_route(loaded, route, style, paint_route))]
    report = outputs.write(maze, route, painted)
    tell(f"Solved in {route.moves} {'move' if route.moves == 1 else 'moves'}", *report)
