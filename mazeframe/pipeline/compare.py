"""Generators and solvers side by side, over many seeds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, median
from time import perf_counter
from typing import Any, TypeAlias, TypeVar

from mazeframe.analysis.measures import analyze
from mazeframe.errors import NoPathError
from mazeframe.model.maze import Maze
from mazeframe.pipeline.generate import chosen_seed, make, numbers
from mazeframe.pipeline.plan import OWN_ARGUMENTS, Plan, Request
from mazeframe.pipeline.solve import DEFAULT_SOLVER, solve_with
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import sort_options
from mazeframe.seeds import derived_seed

T = TypeVar("T")
Names: TypeAlias = str | Sequence[str | Callable[..., Any]]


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


def compare(
    generators: Names,
    solvers: Names = DEFAULT_SOLVER,
    *,
    count: int = 20,
    seed: int | None = None,
    **options: Any,
) -> list[Comparison]:
    """A row for each generator with each solver, over `count` mazes of `generate`'s options."""
    own = {name: options.pop(name) for name in OWN_ARGUMENTS & options.keys()}
    makers = registry().listed("generator", generators)
    finders = registry().listed("solver", solvers)
    builder = registry().get("topology", own.get("topology") or Request.topology)
    groups = [[plugin] for plugin in (builder, *makers, *finders)]
    shares = dict(zip((builder, *makers, *finders), sort_options(options, *groups), strict=True))
    series = chosen_seed(seed)

    rows = []
    for maker in makers:
        plan = Plan(Request.of(generator=maker.handle, **own, **shares[builder], **shares[maker]))
        made = [_timed(partial(make, plan, derived_seed(series, k))) for k in numbers(count, 1)]
        figures = [analyze(maze) for maze, _ in made]
        for finder in finders:
            tried = [_timed(partial(_attempt, m, finder, shares[finder])) for m, _ in made]
            rows.append(
                Comparison(
                    generator=maker.name,
                    solver=finder.name,
                    dead_end_percent=fmean(100 * f.dead_ends / f.rooms for f in figures),
                    solved_percent=fmean(100 * (moves is not None) for (moves, _), _ in tried),
                    solution_length=_mean(moves for (moves, _), _ in tried),
                    level=_mean(figure.level for figure in figures),
                    rooms_visited=fmean(visited for (_, visited), _ in tried),
                    generate_ms=median(time for _, time in made),
                    solve_ms=median(time for _, time in tried),
                )
            )
    return rows


def _attempt(maze: Maze, solver: Plugin, options: dict[str, Any]) -> tuple[int | None, int]:
    """The moves of the route, if one is found, and how many rooms were visited."""
    try:
        route = solve_with(solver, maze, options)
    except NoPathError as failure:
        return None, len(set(failure.visited))
    return route.moves, len(set(route.visited.tolist()))


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    began = perf_counter()
    return work(), 1000 * (perf_counter() - began)


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
