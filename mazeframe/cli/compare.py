"""`mazeframe compare`."""

import csv
from dataclasses import astuple, fields, replace
from typing import Any

import click

import mazeframe
from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import show_table, tell
from mazeframe.cli.flags import PluginFlag
from mazeframe.io.streams import standard_output
from mazeframe.pipeline.compatibility import conflict_in
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.solve import SEARCH
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.discovery import registry
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage

HEADINGS = (
    "Generator",
    "Solver",
    "Dead ends %",
    "Solved %",
    "Solution length",
    "Difficulty",
    "Rooms visited",
    "Generate ms",
    "Solve ms",
)
SEVERAL: dict[str, Any] = {"cls": PluginFlag, "multiple": True, "help": "Repeat it, or use commas."}


@click.command(cls=OptionsCommand, groups=(REQUEST,), kinds=("solver",))
@click.option("--generator", kind="generator", **SEVERAL)
@click.option("--solver", kind="solver", **SEVERAL)
@click.option("--count", metavar="N", default="20", help="Mazes to average over [default: 20].")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def compare(
    generator: tuple[str, ...], solver: tuple[str, ...], as_csv: bool, **options: Any
) -> None:
    """Compare generators or solvers over many seeds. With none named, compare all generators."""
    count = options.pop("count")
    if not (generator or solver):
        generator = _perfect_generators(options)
    seed = chosen_seed(options.pop("seed", None))
    rows = mazeframe.compare(generator, solver, count=count, seed=seed, **options)
    cells = [[_cell(value, "" if as_csv else "-") for value in astuple(row)] for row in rows]
    if as_csv:
        names = [field.name for field in fields(mazeframe.Comparison)]
        csv.writer(standard_output(), lineterminator="\n").writerows([names, *cells])
    else:
        show_table([HEADINGS, *cells], text_columns=2)
    tell(f"Seed {seed}")


def _perfect_generators(options: dict[str, Any]) -> tuple[str, ...]:
    """Those that can make the maze which the other options describe."""
    generators = [
        each for each in registry().with_trait("generator", "perfect") if not each.shortcut
    ]
    spec = MazeSpec.parsed(ParsedOptions(options, *MAZE_GROUPS, SEARCH, *generators))
    return tuple(
        each.name for each in generators if not conflict_in(replace(spec, generator=Stage(each)))
    )


def _cell(value: str | float | None, blank: str) -> str:
    if value is None:
        return blank
    return value if isinstance(value, str) else f"{value:.2f}"
