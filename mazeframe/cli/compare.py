"""`mazeframe compare`."""

import csv
import sys
from dataclasses import astuple, fields
from typing import Any

import click

from mazeframe.cli import flags
from mazeframe.cli.console import print_table, tell
from mazeframe.cli.plugin_flags import WithPlugins
from mazeframe.pipeline import compare as comparing
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.solve import DEFAULT_SOLVER
from mazeframe.registry.discovery import registry

HEADINGS = (
    *("Generator", "Solver", "Dead ends %", "Solved %", "Solution length"),
    *("Difficulty", "Rooms visited", "Generate ms", "Solve ms"),
)


@click.command(cls=WithPlugins, kinds=("generator", "topology", "solver"))
@flags.choice("--generator", kind="generator", multiple=True, help="Repeat it, or use commas.")
@flags.choice("--solver", kind="solver", multiple=True, help="Repeat it, or use commas.")
@click.option("--count", metavar="N", help="How many mazes to average over [default: 20].")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@flags.LAYOUT
@flags.DIFFICULTY
def compare(
    generator: tuple[str, ...], solver: tuple[str, ...], as_csv: bool, seed: Any, **options: Any
) -> None:
    """Compare generators or solvers over many seeds. With none named, compare all generators."""
    generators, solvers = (
        ",".join(names).split(",") if names else [] for names in (generator, solver)
    )
    if not generators:
        on_grid = options["topology"] in (None, "grid")
        usable = [
            it for it in registry().of_kind("generator") if on_grid or not it.has("grid_only")
        ]
        generators = ["kruskal"] if solvers else [it.name for it in usable if it.has("perfect")]
    seed = chosen_seed(seed)
    rows = comparing.compare(
        generators, solvers or [DEFAULT_SOLVER], seed=seed, **flags.given(options)
    )
    cells = [[_cell(value, "" if as_csv else "-") for value in astuple(row)] for row in rows]
    if as_csv:
        names = [field.name for field in fields(comparing.Comparison)]
        csv.writer(sys.stdout, lineterminator="\n").writerows([names, *cells])
    else:
        print_table([HEADINGS, *cells], words=2)
    tell(f"Seed {seed}")


def _cell(value: str | float | None, blank: str) -> str:
    return blank if value is None else value if isinstance(value, str) else f"{value:.2f}"
