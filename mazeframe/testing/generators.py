"""What a generator must do: repeat itself from a seed, and keep its claims."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from mazeframe.analysis.measures import analyze
from mazeframe.kernels import kernel_mode
from mazeframe.pipeline.generate import generate, generate_many
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import FaultError, command, layouts, settings, trying

TREES = {"2x2": 4, "2x3": 15, "3x3": 192}
"""How many perfect mazes a grid of each size has."""

SAMPLES_A_TREE = 120


def check_generator(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for layout, options in product(layouts(plugin), settings(plugin)):
        for seed in range(1 if options or "shape" in layout else 3):
            case = {"generator": plugin.handle, **layout, **options, "seed": seed}
            with trying(plugin, command(case)):
                _check_maze(plugin, case)
            yield

    case = {"generator": plugin.handle, "size": "9x9", "seed": 0}
    with trying(plugin, f"MAZEFRAME_KERNELS=compiled {command(case)}"):
        with kernel_mode("plain"):
            plain = _carved(case)
        with kernel_mode("compiled"):
            if not np.array_equal(_carved(case), plain):
                raise FaultError("gives another maze once its kernels are compiled")
    yield

    for size, trees in TREES.items() if plugin.has("uniform") else ():
        case = {
            "generator": plugin.handle,
            "size": size,
            "seed": 0,
            "count": trees * SAMPLES_A_TREE,
        }
        with trying(plugin, command(case)):
            _check_uniform(case, trees)
        yield


def _carved(case: dict[str, Any]) -> np.ndarray:
    return generate(**case).opened


def _check_maze(plugin: Plugin, case: dict[str, Any]) -> None:
    maze = generate(**case)
    if not np.array_equal(maze.opened, _carved(case)):
        raise FaultError("is not repeatable: two runs gave two mazes; draw only on rng")
    figures, claim = analyze(maze), "perfect" if plugin.has("perfect") else "connected"
    if plugin.has("connected") and figures.unreachable_rooms:
        raise FaultError(f"claims to be {claim}, but cut off {figures.unreachable_rooms} room(s)")
    if plugin.has("perfect") and figures.loops:
        raise FaultError(f"claims to be perfect, but made {figures.loops} loop(s)")


def _check_uniform(case: dict[str, Any], trees: int) -> None:
    """A chi-squared test that a fair generator fails less than once in a million runs."""
    counts = Counter(maze.is_open.tobytes() for maze in generate_many(**case))
    observed, expected = [*counts.values(), *[0] * (trees - len(counts))], SAMPLES_A_TREE
    chi_squared = sum((count - expected) ** 2 / expected for count in observed)
    spread = 2 / (9 * (trees - 1))
    if chi_squared > (trees - 1) * (1 - spread + 5 * math.sqrt(spread)) ** 3:
        raise FaultError(
            f"claims to be uniform, but of the {trees} possible mazes one came up "
            f"{min(observed)} times and another {max(observed)}"
        )
