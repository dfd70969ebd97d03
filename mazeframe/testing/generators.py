"""What a generator must do: repeat itself from a seed, and keep its claims."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np

from mazeframe.analysis.measures import analyze
from mazeframe.kernels import kernel_mode
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.series import generate_many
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

SPANNING_TREES = {"2x2": 4, "2x3": 15, "3x3": 192}
"""How many perfect mazes a grid of each size has."""

SAMPLES_PER_TREE = 120

STANDARD_DEVIATIONS = 5
"""A fair generator strays this far less than once in a million runs."""


def check_generator(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    case: Case
    for layout, options in product(layouts(plugin), settings(plugin)):
        seeds = [0] if options or "shape" in layout else [0, 1, 2]
        for seed in seeds:
            case = {"generator": plugin.handle, **layout, **options, "seed": seed}
            with trying(plugin, command(case)), unless_refused(plugin):
                _check_maze(plugin, case)
            yield

    case = {"generator": plugin.handle, "size": "9x9", "seed": 0}
    with trying(plugin, f"MAZEFRAME_KERNELS=compiled {command(case)}"), unless_refused(plugin):
        _check_compiled(case)
    yield

    if plugin.has("uniform"):
        for size, trees in SPANNING_TREES.items():
            count = trees * SAMPLES_PER_TREE
            case = {"generator": plugin.handle, "size": size, "seed": 0, "count": count}
            with trying(plugin, command(case)):
                _check_uniform(case, trees)
            yield


def _check_maze(plugin: Plugin, case: Case) -> None:
    maze = generate(**case)
    if not np.array_equal(maze.opened, generate(**case).opened):
        raise FaultError("is not repeatable: two runs gave two mazes; draw only on rng")
    analysis = analyze(maze)
    if plugin.has("connected") and analysis.unreachable_rooms:
        claim = "perfect" if plugin.has("perfect") else "connected"
        raise FaultError(f"claims to be {claim}, but cut off {analysis.unreachable_rooms} room(s)")
    if plugin.has("solvable") and analysis.solution_length is None:
        raise FaultError("claims to be solvable, but left no path from the start to the finish")
    if plugin.has("perfect") and analysis.loops:
        raise FaultError(f"claims to be perfect, but made {analysis.loops} loop(s)")


def _check_compiled(case: Case) -> None:
    with kernel_mode("plain"):
        plain = generate(**case)
    with kernel_mode("compiled"):
        compiled = generate(**case)
    if not np.array_equal(plain.opened, compiled.opened):
        raise FaultError("gives another maze once its kernels are compiled")


def _check_uniform(case: Case, trees: int) -> None:
    """Pearson's chi-squared test of whether every spanning tree is equally likely."""
    counts = Counter(maze.is_open.tobytes() for maze in generate_many(**case))
    never_made = trees - len(counts)
    observed = list(counts.values()) + [0] * never_made
    expected = SAMPLES_PER_TREE
    chi_squared = sum((count - expected) ** 2 / expected for count in observed)
    if chi_squared > _critical_value(degrees_of_freedom=trees - 1):
        raise FaultError(
            f"claims to be uniform, but of the {trees} possible mazes one came up "
            f"{min(observed)} times and another {max(observed)}"
        )


def _critical_value(degrees_of_freedom: int) -> float:
    """The largest chi-squared that we accept, by the Wilson-Hilferty approximation."""
    variance = 2 / (9 * degrees_of_freedom)
    return degrees_of_freedom * (1 - variance + STANDARD_DEVIATIONS * math.sqrt(variance)) ** 3
