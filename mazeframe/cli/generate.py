"""`mazeframe generate`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import tell
from mazeframe.cli.outputs import Outputs, output_flags
from mazeframe.cli.series import write_data_set_file, write_numbered_files
from mazeframe.drawing.look import LOOK, Look
from mazeframe.drawing.style import STYLE
from mazeframe.errors import NoPathError, OptionError
from mazeframe.io.destinations import refuse_to_overwrite
from mazeframe.pipeline.batches import SERIES, Batch
from mazeframe.pipeline.datasets import DATA_SET, DATA_SETS, is_data_set
from mazeframe.pipeline.distinct import UNIQUENESS
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.page_fitting import on_page
from mazeframe.pipeline.plan import Plan, maze_options
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.series import series_numbers
from mazeframe.pipeline.solve import SEARCH, run_solver
from mazeframe.registry.routing import Routing
from mazeframe.remarks import remark

GROUPS = (REQUEST, SEARCH, SERIES, UNIQUENESS, DATA_SET, LOOK, STYLE)


@click.command(
    cls=OptionsCommand,
    params=output_flags(DATA_SETS),
    groups=GROUPS,
    kinds=("generator", "topology", "transform", "solver", "look", "exporter"),
)
def generate(
    export: str | None, no_solution: bool, key: str | None, output: str | None, **options: Any
) -> None:
    """Make a maze, solve it and draw it."""
    format = (export or Path(output or "").suffix[1:]).lower()
    in_one_file = is_data_set(format)
    if in_one_file and key:
        raise OptionError("a data set holds its own solutions; leave out `key`")
    outputs = Outputs([]) if in_one_file else Outputs.of(export, no_solution, key, output)
    routing = Routing(options, *GROUPS, *outputs.exporters)
    rgb = routing.build(DATA_SET).rgb
    if rgb and format != "npz":
        raise OptionError("`rgb` adds arrays to an .npz data set; name one with `path`")
    plan = Plan(maze_options(routing))
    if not export and not output and _needs_a_picture(plan, Look.chosen(routing)):
        outputs = Outputs.of("svg", no_solution, key, output)
    outputs = outputs.configured(routing)

    if plan.request.age and not plan.request.labels:
        plan = on_page(plan, None, Look.chosen(routing), routing.build(STYLE).wall_width)
    for exporter in outputs.exporters:
        plan.require(exporter)
    seed, series = chosen_seed(plan.request.seed), routing.build(SERIES)
    solver = routing.chosen_one("solver")
    solver_options = routing.validated(solver)
    wants_solution = key is not None or not no_solution

    if in_one_file or series.count or series.first:
        numbers = series_numbers(series.count or 1, series.first or 1)
        find_route = partial(run_solver, solver, arguments=solver_options)
        batch = Batch(plan, seed, numbers, find_route if wants_solution else None, series.jobs)
        if routing.build(UNIQUENESS).unique:
            batch = batch.without_repeats()
        if in_one_file:
            report = write_data_set_file(batch, output, format, rgb)
        else:
            report = write_numbered_files(batch, outputs)
    else:
        refuse_to_overwrite(plan.input_files, outputs.paths)
        maze, route = make(plan, seed), None
        try:
            route = run_solver(solver, maze, solver_options) if wants_solution else None
        except NoPathError as failure:
            remark(failure.cause, failure.advice)
        report = [*filter(None, [maze.instruction]), *outputs.write(maze, route)]
    tell(f"Seed {seed}", *report)


def _needs_a_picture(plan: Plan, look: Look) -> bool:
    """Whether text, the default format, cannot show this maze."""
    return bool(plan.links_in_words or plan.request.labels or not look.is_default)
