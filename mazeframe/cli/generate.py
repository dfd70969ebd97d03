"""`mazeframe generate`."""

from functools import partial
from typing import Any

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import showing_progress, tell
from mazeframe.cli.outputs import Outputs, output_flags
from mazeframe.cli.series import write_data_set, write_numbered_files
from mazeframe.drawing.style import STYLE
from mazeframe.errors import NoPathError, OptionError
from mazeframe.io.destinations import refuse_to_overwrite
from mazeframe.pipeline.compatibility import checked, conflict_in
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.series import SERIES, Series, series_numbers
from mazeframe.pipeline.solve import SEARCH, run_solver
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.discovery import registry
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage
from mazeframe.remarks import remark

GROUPS = (*MAZE_GROUPS, SEARCH, SERIES, STYLE)


@click.command(
    cls=OptionsCommand,
    params=output_flags(),
    groups=GROUPS,
    kinds=("exporter",),
    common=("age", "minutes", "size", "shape", "generator", "topology", "seed"),
)
def generate(
    export: str | None, no_solution: bool, key: str | None, output: str | None, **options: Any
) -> None:
    """Make a maze, solve it and draw it."""
    outputs = Outputs.of(export, no_solution, key, output)
    parsed = ParsedOptions(options, *GROUPS, *outputs.exporters)
    spec = MazeSpec.parsed(parsed)
    if not (export or output) and conflict_in(spec, [Stage(outputs.exporters[0])]):
        picture_format = registry().with_trait("exporter", "default_picture")[0]
        outputs = Outputs.of(picture_format.name, no_solution, key, output)
        parsed = ParsedOptions(options, *GROUPS, *outputs.exporters)
    outputs, exporters = outputs.configured(parsed), list(map(parsed.stage, outputs.exporters))
    is_data_set = any(exporter.has("data_set") for exporter in exporters)
    if is_data_set and key:
        raise OptionError("a data set holds its own solutions", advice=["leave out `key`"])
    spec = checked(spec, exporters)
    seed, stretch = chosen_seed(parsed.build(REQUEST).seed), parsed.build(SERIES)
    solver = partial(run_solver, parsed.only_stage("solver"))
    wants_solution = key is not None or not no_solution

    if is_data_set or stretch.count or stretch.first:
        numbers = series_numbers(stretch.count or 1, stretch.first or 1)
        with showing_progress(len(numbers)) as progress:
            series = Series(
                spec,
                seed,
                numbers,
                solver if wants_solution else None,
                stretch.jobs,
                progress=progress,
            )
            series = series.without_repeats() if stretch.unique else series
            if is_data_set:
                report = write_data_set(series, outputs, exporters[0])
            else:
                report = write_numbered_files(series, outputs)
    else:
        refuse_to_overwrite(spec.input_files, outputs.paths)
        maze, route = make(spec, seed), None
        try:
            route = solver(maze) if wants_solution else None
        except NoPathError as failure:
            remark(failure.cause, failure.advice)
        report = [*filter(None, [maze.instruction]), *outputs.write(maze, route)]
    tell(f"Seed {seed}", *report)
