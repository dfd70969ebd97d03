"""What modifiers and shapes must do: repeat themselves, and leave rooms that can be drawn."""

from collections.abc import Iterator
from itertools import product

from mazeframe.model.grid import Grid
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import (
    TOPOLOGIES,
    Case,
    FaultError,
    command,
    layouts,
    settings,
    trying,
    unless_refused,
)
from mazeframe.testing.topologies import check_geometry

SIZES = ("1x1", "2x2", "1x7", "7x4", "10x20")
SHAPE_GOALS: tuple[Case, ...] = (
    {},
    {"smooth": True},
    {"invert": True},
    {"weave": 0.5},
    {"age": 9},
    {"difficulty": 6},
)


def check_modifier(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    shaped = [] if plugin.has("whole_only") else [{"shape": "circle", "age": 9}]
    cases = [*layouts(plugin, SIZES), {"age": 7}, *shaped]
    for layout, options in product(cases, settings(plugin)):
        case = {**layout, "modifier": plugin.handle, **options, "seed": 0}
        with trying(plugin, command({**case, "export": "svg"})), unless_refused(plugin):
            _check_maze(plugin, case)
        yield


def check_shape(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    cases = [*({"topology": name, "rooms": 300} for name in TOPOLOGIES[1:]), *SHAPE_GOALS]
    for options in cases:
        case = {"shape": plugin.handle, **options, "seed": 0}
        with trying(plugin, command({**case, "export": "svg"})):
            _check_maze(plugin, case)
        yield


def _check_maze(plugin: Plugin, case: Case) -> None:
    maze = generate(**case)
    topology = maze.topology
    if render(maze, "json") != render(generate(**case), "json"):
        raise FaultError("is not repeatable: one seed gave two layouts; draw only on rng")
    is_on_whole_squares = case.get("topology") == "grid" and "age" not in case
    if plugin.has("keeps_grid") and is_on_whole_squares and not isinstance(topology, Grid):
        raise FaultError("claims to keep a grid, but did not return a Grid")
    undeclared = set(topology.links.kinds.tolist()) - {plugin.traits.get("links")}
    if undeclared and plugin.kind == "modifier":
        raise FaultError(f"makes links, so it must be registered with links={min(undeclared)!r}")
    check_geometry(topology)
    render(maze, "svg", route=solve(maze))
