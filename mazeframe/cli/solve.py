"""`mazeframe solve`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import tell
from mazeframe.cli.outputs import Outputs, names_a_folder, output_flags
from mazeframe.drawing.look import LOOK
from mazeframe.drawing.style import STYLE, Style
from mazeframe.io.destinations import check_destinations, unused_name
from mazeframe.io.files import write_files
from mazeframe.pipeline.load import SOURCE, maze_readers, opening
from mazeframe.pipeline.reading import Pixel, Sketch
from mazeframe.pipeline.solve import SEARCH, run_solver
from mazeframe.pipeline.tracing import Trace, trace_of, trace_of_rooms
from mazeframe.registry.parsing import ParsedOptions

GROUPS = (SOURCE, SEARCH, LOOK, STYLE)

PHOTOGRAPH_SUFFIXES = (".jpg", ".jpeg")
"""No exporter writes these, so they ask for the route on the user's own picture."""


@click.command(
    cls=OptionsCommand,
    params=output_flags(),
    groups=GROUPS,
    kinds=("exporter",),
)
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--paint-route", metavar="FILE", help="Also paint the route over your picture, in this file."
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

    FILE is our JSON, a text maze, a Moving AI map, a picture, an SVG or a PDF, or - for standard
    input. Where a picture shows no grid of rooms, the route is traced and painted over it.
    """
    readers = maze_readers()
    is_photograph = Path(output or "").suffix.lower() in PHOTOGRAPH_SUFFIXES and not export
    outputs = Outputs.of(export, no_solution, key, None if is_photograph else output)
    parsed = ParsedOptions(options, *GROUPS, *readers, *outputs.exporters)
    outputs = outputs.configured(parsed)
    solver, style = parsed.only_stage("solver"), parsed.build(STYLE)
    painted_files = [path for path in (paint_route, is_photograph and output) if path]
    check_destinations(painted_files, [file])

    needs_rooms = export not in (None, "png") or key or no_solution
    with opening(file, parsed.keywords_for(SOURCE, *readers)) as opened:
        if isinstance(opened.found, Sketch) and not needs_rooms:
            _write_trace(trace_of(opened), output or paint_route or ".", file, style)
            return
        found = opened.loaded()

    outputs.check((), *painted_files)
    for destination in outputs.files:
        exporter = destination.exporter
        is_same_format = exporter.name == found.reader.name
        keeps_it_all = exporter.has("lossless") and is_same_format and found.is_whole
        if not (keeps_it_all or destination.is_folder):
            check_destinations([destination.path], [file])
    tell(found.summary)
    route = run_solver(solver, found.maze)
    painted = [(path, trace_of_rooms(found, route).file_for(path, style)) for path in painted_files]
    report = outputs.write(found.maze, route, painted)
    tell(f"Solved in {route.moves} {'move' if route.moves == 1 else 'moves'}", *report)


def _write_trace(trace: Trace, output: str, source: str, style: Style) -> None:
    start, finish = (Pixel(*point) for point in trace.points[[0, -1]])
    if not names_a_folder(output):
        check_destinations([output], [source])
    with unused_name(output, "png") if names_a_folder(output) else nullcontext(output) as path:
        write_files([(path, trace.file_for(path, style))])
    tell(f"Traced the route on the picture, from {start} to {finish}. Check it by eye")
    if path != "-":
        tell(f"Wrote {path}")
