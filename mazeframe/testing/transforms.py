"""What a transform must do: repeat itself from a seed, and keep its claims."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

import numpy as np

from mazeframe.analysis.measures import Analysis, analyze
from mazeframe.errors import OptionError
from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze
from mazeframe.pipeline.generate import generate
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import (
    Case,
    FaultError,
    command,
    layouts,
    settings,
    trying,
    unless_refused,
)

SIZES = ("1x1", "1x2", "2x2", "1x7", "3x3", "7x4", "10x20")

ODD_MAZES: tuple[Case, ...] = (
    {"braid": 1, "finish": "center"},
    {"generator": "random-delete", "random_delete_keep": 0.6},
    {"generator": "none"},
)
"""Mazes with loops, with sealed rooms, and with no door at all. A transform may refuse them."""

LINKED: tuple[Case, ...] = (
    {"size": "7x7", "weave": 1},
    {"size": "4x4", "floors": 3},
    {"size": "4x5", "wrap": "torus"},
)


def check_transform(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    is_flat_only = plugin.has("flat_only") or plugin.has("grid_only")
    all_layouts = [*layouts(plugin, SIZES), *(() if is_flat_only else LINKED)]
    for layout, options in product(all_layouts, settings(plugin)):
        case = {**layout, "transform": plugin.handle, **options, "seed": 0}
        with trying(plugin, command(case)), unless_refused(plugin):
            _check_maze(plugin, generate(**layout, seed=0), case)
        yield

    for layout, odd in product(layouts(plugin, sizes=("3x3", "7x4")), ODD_MAZES):
        case = {**layout, **odd, "transform": plugin.handle, "seed": 0}
        with trying(plugin, command(case)), suppress(OptionError):
            _check_maze(plugin, generate(**layout, **odd, seed=0), case)
        yield

    case = {"size": "9x9", "transform": plugin.handle, "seed": 0}
    with trying(plugin, f"MAZEFRAME_KERNELS=compiled {command(case)}"):
        _check_compiled(case)
    yield


def _check_maze(plugin: Plugin, carved: Maze, case: Case) -> None:
    maze = generate(**case)
    if not _are_same(maze, generate(**case)):
        raise FaultError("is not repeatable: two runs gave two mazes; draw only on rng")
    before, after = analyze(carved), analyze(maze)
    lost_the_route = before.solution_length is not None and after.solution_length is None
    if plugin.has("keeps_solvable") and lost_the_route:
        raise FaultError("claims to keep a maze solvable, but left no path to the finish")
    if plugin.has("keeps_route") and before.solution_length != after.solution_length:
        raise FaultError("claims to keep the route, but changed its length")
    if plugin.has("keeps_perfect") and _is_perfect(before) and not _is_perfect(after):
        raise FaultError(
            f"claims to keep a maze perfect, but made {after.loops} loop(s) "
            f"and cut off {after.unreachable_rooms} room(s)"
        )


def _check_compiled(case: Case) -> None:
    with kernel_mode("plain"):
        plain = generate(**case)
    with kernel_mode("compiled"):
        compiled = generate(**case)
    if not _are_same(plain, compiled):
        raise FaultError("gives another maze once its kernels are compiled")


def _are_same(first: Maze, second: Maze) -> bool:
    return first == second and np.array_equal(first.opened, second.opened)


def _is_perfect(analysis: Analysis) -> bool:
    return not analysis.loops and not analysis.unreachable_rooms
