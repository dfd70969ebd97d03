"""Generators and solvers side by side, over many seeds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from mazeframe.analysis.measures import Analysis, analyze
from mazeframe.errors import NoPathError
from mazeframe.model.maze import Maze
from mazeframe.pipeline.compatibility import checked
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.mixture import mixed_specs
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.series import seed_in_series, series_numbers
from mazeframe.pipeline.solve import SEARCH, run_solver
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.stage import Stage

Names: TypeAlias = str | Sequence[PluginName]


@dataclass(frozen=True)
class Comparison:
    """One generator with one solver: means over the mazes, and median times.

    `solution_length`, in moves, and `level` count only the mazes that have them.
    """

    generator: str
    solver: str
    dead_end_percent: float
    solved_percent: float
    solution_length: float | None
    level: float | None
    rooms_visited: float
    generate_ms: float
    solve_ms: float


class _Sample(NamedTuple):
    maze: Maze
    analysis: Analysis
    milliseconds: float


class _Attempt(NamedTuple):
    moves: int | None
    rooms_visited: int
    milliseconds: float


def compare(
    generators: Names,
    solvers: Names | None = None,
    *,
    count: int = 20,
    seed: int | None = None,
    **options: Any,
) -> list[Comparison]:
    """A row for each generator with each solver, over `count` mazes of `generate`'s options."""
    options[REQUEST.long_keyword("generator")] = generators
    options[SEARCH.long_keyword("solver")] = solvers
    parsed = ParsedOptions(options, *MAZE_GROUPS, SEARCH)
    series_seed = chosen_seed(seed)

    rows = []
    for spec in map(checked, mixed_specs(parsed, only="generator")):
        samples = [_sample(spec, seed_in_series(series_seed, k)) for k in series_numbers(count)]
        for solver in parsed.stages("solver"):
            attempts = [_attempt(sample.maze, solver) for sample in samples]
            rows.append(_summary(spec.generator.plugin, solver.plugin, samples, attempts))
    return rows


def _sample(spec: MazeSpec, seed: int) -> _Sample:
    began = perf_counter()
    maze = make(spec, seed)
    milliseconds = 1000 * (perf_counter() - began)
    return _Sample(maze, analyze(maze), milliseconds)


def _attempt(maze: Maze, solver: Stage) -> _Attempt:
    began = perf_counter()
    try:
        route = run_solver(solver, maze)
    except NoPathError as failure:
        moves, visited = None, failure.visited
    else:
        moves, visited = route.moves, route.visited.tolist()
    milliseconds = 1000 * (perf_counter() - began)
    return _Attempt(moves, len(set(visited)), milliseconds)


def _summary(
    generator: Plugin, solver: Plugin, samples: list[_Sample], attempts: list[_Attempt]
) -> Comparison:
    analyses = [sample.analysis for sample in samples]
    return Comparison(
        generator=generator.name,
        solver=solver.name,
        dead_end_percent=fmean(100 * analysis.dead_ends / analysis.rooms for analysis in analyses),
        solved_percent=fmean(100 * (attempt.moves is not None) for attempt in attempts),
        solution_length=_mean_of_known(attempt.moves for attempt in attempts),
        level=_mean_of_known(analysis.level for analysis in analyses),
        rooms_visited=fmean(attempt.rooms_visited for attempt in attempts),
        generate_ms=median(sample.milliseconds for sample in samples),
        solve_ms=median(attempt.milliseconds for attempt in attempts),
    )


def _mean_of_known(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
