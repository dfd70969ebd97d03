"""`mazeframe generate`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from mazeframe.cli import flags
from mazeframe.cli.console import counting, tell
from mazeframe.cli.outputs import Outputs, free_name, output_flags
from mazeframe.cli.plugin_flags import WithPlugins
from mazeframe.errors import NoPathError, OptionError
from mazeframe.io.files import PathLike, make_folder, write_files
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.batches import Batch, numbered
from mazeframe.pipeline.datasets import DATA_SETS, write_data_set
from mazeframe.pipeline.generate import chosen_seed, make, numbers
from mazeframe.pipeline.plan import Plan, Request
from mazeframe.pipeline.solve import solve, solve_if_possible
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import sort_options


@click.command(cls=WithPlugins, kinds=("generator", "topology", "solver", "exporter"))
@flags.GENERATOR
@flags.LAYOUT
@flags.DIFFICULTY
@flags.SOLVER
@output_flags(*DATA_SETS)
@click.option("--count", metavar="N", help="Make N numbered files, or one .jsonl or .npz data set.")
@click.option("--first", metavar="K", help="Begin at maze K of the seed's series [default: 1].")
@flags.JOBS
def generate(
    solver: str,
    export: str | None,
    no_solution: bool,
    key: str | None,
    output: str | None,
    count: Any,
    first: Any,
    jobs: Any,
    seed: Any,
    **options: Any,
) -> None:
    """Make a maze, solve it and draw it."""
    format = (export or Path(output or "").suffix[1:]).lower()
    many = count is not None or first is not None or format in DATA_SETS
    outputs = (
        Outputs([]) if format in DATA_SETS else Outputs.of(export, no_solution, key, output, many)
    )
    plan, (solving, exporting) = _plan(
        flags.given(options), [registry().get("solver", solver)], outputs.plugins
    )
    outputs, seed = outputs.configured(exporting), chosen_seed(seed)
    for file in outputs.files:
        plan.require(file.exporter)
    solved = key is not None or not no_solution

    if not many:
        maze, route, remarks = make(plan, seed), None, []
        try:
            route = solve(maze, solver, **solving) if solved else None
        except NoPathError as failure:
            remarks = [f"Warning: {failure}"]
        remarks += outputs.write(maze, route)
    else:
        series = numbers(1 if count is None else count, 1 if first is None else first)
        finder = partial(solve_if_possible, solver=solver, **solving) if solved else None
        batch = Batch(plan, seed, series, finder, jobs)
        if format in DATA_SETS:
            remarks = _data_set(batch, output or free_name(format), format, key)
        else:
            remarks = _numbered_files(batch, outputs)
    tell("\n".join([f"Seed {seed}", *remarks]))


def _plan(options: dict[str, Any], *others: list[Plugin]) -> tuple[Plan, list[dict[str, Any]]]:
    """The plan for the maze, and the options that belong to each other group of plugins."""
    request = Request.of(**options)
    makers = (
        registry().get("generator", request.generator),
        registry().get("topology", request.topology),
    )
    _, *shares = sort_options(request.options, makers, *others)
    theirs = {name for share in shares for name in share}
    ours = {name: value for name, value in options.items() if name not in theirs}
    return Plan(Request.of(**ours)), shares


def _data_set(batch: Batch, path: PathLike, format: str, key: str | None) -> list[str]:
    if key:
        raise OptionError("a data set holds its own solutions; leave out --key")
    with counting(len(batch.numbers)) as progress:
        write_data_set(batch, path, format, progress)
    return [] if path == "-" else [f"Wrote {path}"]


def _numbered_files(batch: Batch, outputs: Outputs) -> list[str]:
    first, last, paths = batch.numbers[0], batch.numbers[-1], [it.path for it in outputs.files]
    piped = [it.exporter for it in outputs.files if it.path == "-"]
    if first < last and not all(exporter.has("terminal") for exporter in piped):
        raise OptionError("several such files cannot share standard output; use --export jsonl")
    for path in paths:
        make_folder(Path(path).parent)
    unsolved = 0
    with counting(len(batch.numbers)) as progress:
        for shown, solved in batch.map(partial(_write_one, outputs, last), progress):
            write_files(("-", text + b"\n" * (first < last)) for text in shown)
            unsolved += not solved
    remarks = []
    if unsolved and batch.solver:
        remarks.append(f"Warning: no route was found in {unsolved:,} of them")
    for path in paths:
        span = " to ".join(str(numbered(path, k, last)) for k in sorted({first, last}))
        remarks += [f"Wrote {span}"] if path != "-" else []
    return remarks


def _write_one(
    outputs: Outputs, last: int, number: int, maze: Maze, route: Route | None
) -> tuple[list[bytes], bool]:
    """Write a maze's files. Hand back what is for standard output, which must keep its order."""
    contents = outputs.contents(maze, route, lambda path: numbered(path, number, last))
    write_files(file for file in contents if file[0] != "-")
    return [content for path, content in contents if path == "-"], route is not None
