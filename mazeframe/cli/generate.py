"""`mazeframe generate`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import showing_progress, tell
from mazeframe.cli.outputs import Outputs, output_flags
from mazeframe.cli.series import write_data_set, write_numbered_files
from mazeframe.drawing.style import STYLE
from mazeframe.errors import NoPathError, OptionError
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.compatibility import checked, conflict_in
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.mixture import mixed_specs
from mazeframe.pipeline.series import SERIES, Series, series_numbers, series_seed
from mazeframe.pipeline.solve import SEARCH, in_fewest_moves, run_solver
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
    stretch = parsed.build(SERIES)
    specs = mixed_specs(parsed) if stretch.count else [MazeSpec.parsed(parsed)]
    as_text = [Stage(outputs.exporters[0])]
    if not (export or output) and any(conflict_in(spec, as_text) for spec in specs):
        picture_format = registry().with_trait("exporter", "default_picture")[0]
        outputs = Outputs.of(picture_format.name, no_solution, key, output)
        parsed = ParsedOptions(options, *GROUPS, *outputs.exporters)
    outputs, exporters = outputs.configured(parsed), list(map(parsed.stage, outputs.exporters))
    is_data_set = any(exporter.has("data_set") for exporter in exporters)
    if is_data_set and key:
        raise OptionError("a data set holds its own solutions", advice=["leave out `key`"])
    specs = [checked(spec, exporters) for spec in specs]
    seed = series_seed(parsed, is_continued=stretch.first is not None)
    solver: Callable[[Maze], Route] = partial(run_solver, parsed.only_stage("solver"))
    if is_data_set and not parsed.given(SEARCH):  # Its steps and its tokens count moves.
        solver = in_fewest_moves
    wants_solution = key is not None or not no_solution

    if is_data_set or stretch.count or stretch.first:
        numbers = series_numbers(stretch.count or 1, stretch.first or 1)
        with showing_progress(len(numbers)) as progress:
            series = Series(
                specs,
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
                report = write_numbered_files(series, outputs, is_whole_set=not stretch.first)
    else:
        [spec] = specs
        outputs.check(spec.input_files)
        maze, route = make(spec, seed), None
        try:
            route = solver(maze) if wants_solution else None
        except NoPathError as failure:
            remark(failure.cause, failure.advice)
        report = [*filter(None, [maze.instruction]), *outputs.write(maze, route)]
    tell(f"Seed {seed}", *report)
