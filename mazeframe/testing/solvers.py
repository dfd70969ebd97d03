"""What a solver must do: give a legal route if there is one, and a shortest if it claims so."""

from collections.abc import Iterator
from itertools import product

from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve_if_possible
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import Case, FaultError, command, layouts, settings, trying

ROUNDING = 3e-4
"""Centres are rounded, so equal steps may differ by this much."""

RECIPES: list[Case] = [
    {"generator": "kruskal"},
    {"generator": "kruskal", "braid": 1, "finish": "center"},
    {"generator": "random-delete", "keep": 0},
    {"generator": "random-delete", "keep": 0.3, "start": "bottom-left", "finish": "top"},
    {"generator": "random-delete", "keep": 0.6},
    {"generator": "none"},
]


def check_solver(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for layout, recipe, options in product(layouts(plugin), RECIPES, settings(plugin)):
        case = {**recipe, **layout, "seed": 0}
        maze = generate(**case)
        with trying(plugin, command({**case, "solver": plugin.handle, **options})):
            _check_route(plugin, maze, options)
        yield

    case = {"size": "9x9", "braid": 0.5, "seed": 0}
    maze = generate(**case)
    solving = command({**case, "solver": plugin.handle})
    with trying(plugin, f"MAZEFRAME_KERNELS=compiled {solving}"):
        _check_compiled(plugin, maze)
    yield


def _check_compiled(plugin: Plugin, maze: Maze) -> None:
    with kernel_mode("plain"):
        plain = solve_if_possible(maze, plugin.handle)
    with kernel_mode("compiled"):
        compiled = solve_if_possible(maze, plugin.handle)
    if plain != compiled:
        raise FaultError("gives another route once its kernels are compiled")


def _check_route(plugin: Plugin, maze: Maze, options: Case) -> None:
    # Solving raises an error if the route goes through a wall, or if the solver misses a route.
    route = solve_if_possible(maze, plugin.handle, **options)
    if solve_if_possible(maze, plugin.handle, **options) != route:
        raise FaultError("is not repeatable: one maze gave two routes")
    shortest, fewest = solve_if_possible(maze, "dijkstra"), solve_if_possible(maze, "bfs")
    if not (route and shortest and fewest):
        return
    if plugin.has("shortest") and route.length > shortest.length + ROUNDING * route.moves:
        raise FaultError(
            f"claims to be shortest, but went {route.length:g} where {shortest.length:g} will do"
        )
    if plugin.has("fewest_rooms") and route.moves > fewest.moves:
        raise FaultError(
            f"claims the fewest rooms, but made {route.moves} moves where {fewest.moves} will do"
        )
