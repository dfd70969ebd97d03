"""`mazeframe compare`."""

import csv
from dataclasses import astuple, fields
from typing import Any

import click

import mazeframe
from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import show_table, tell
from mazeframe.cli.flags import PluginFlag
from mazeframe.io.streams import standard_output
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.pipeline.solve import DEFAULT_SOLVER
from mazeframe.registry.discovery import registry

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


@click.command(
    cls=OptionsCommand, groups=(REQUEST,), kinds=("generator", "topology", "transform", "solver")
)
@click.option("--generator", kind="generator", **SEVERAL)
@click.option("--solver", kind="solver", **SEVERAL)
@click.option("--count", metavar="N", default="20", help="Mazes to average over [default: 20].")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def compare(
    generator: tuple[str, ...], solver: tuple[str, ...], as_csv: bool, **options: Any
) -> None:
    """Compare generators or solvers over many seeds. With none named, compare all generators."""
    if not generator:
        on_grid = options.get("topology", "grid") == "grid" and not _has_links(options)
        generator = (str(Request.generator),) if solver else _perfect_generators(on_grid)
    seed = chosen_seed(options.pop("seed", None))
    rows = mazeframe.compare(generator, solver or DEFAULT_SOLVER, seed=seed, **options)
    cells = [[_cell(value, "" if as_csv else "-") for value in astuple(row)] for row in rows]
    if as_csv:
        names = [field.name for field in fields(mazeframe.Comparison)]
        csv.writer(standard_output(), lineterminator="\n").writerows([names, *cells])
    else:
        show_table([HEADINGS, *cells], text_columns=2)
    tell(f"Seed {seed}")


def _has_links(options: dict[str, Any]) -> bool:
    link_options = {name: options.get(name) for name in ("weave", "floors", "wrap")}
    return bool(Plan(link_options).links_in_words)


def _perfect_generators(on_grid: bool) -> tuple[str, ...]:
    return tuple(
        plugin.name
        for plugin in registry().of_kind("generator")
        if plugin.has("perfect") and (on_grid or not plugin.has("grid_only"))
    )


def _cell(value: str | float | None, blank: str) -> str:
    if value is None:
        return blank
    return value if isinstance(value, str) else f"{value:.2f}"
