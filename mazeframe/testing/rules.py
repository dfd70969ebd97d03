"""What a rule must do: make puzzles, keep to real rooms, and come back from its file."""

import io
from collections.abc import Iterator

from mazeframe.pipeline.compatibility import conflict_in
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.load import load
from mazeframe.pipeline.solve import solve
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.plugin import UNREGISTERED, Plugin
from mazeframe.testing.cases import Case, FaultError, command, trying

LAYOUTS: tuple[Case, ...] = (
    {},
    {"topology": "hex"},
    {"topology": "voronoi"},
    {"weave": 1},
    {"wrap": "torus"},
)


def check_rule(plugin: Plugin) -> Iterator[None]:
    """Yield once for each check that passes, on each layout that the rule's traits allow."""
    for layout in LAYOUTS:
        case = {"rule": plugin.handle, "difficulty": 2, **layout}
        if conflict_in(MazeSpec.of(case)):
            continue
        with trying(plugin, command({**case, "seed": 0, "export": "svg"})):
            yield from _check_puzzle(plugin, case)


def _check_puzzle(plugin: Plugin, case: Case) -> Iterator[None]:
    maze = generate(**case, seed=0)
    if not maze.instruction:
        raise FaultError("has no instruction, so nobody could solve it")
    yield
    if maze != generate(**case, seed=0):
        raise FaultError("is not repeatable: one seed gave two puzzles")
    yield
    route = solve(maze)
    render(maze, "html", route=route)
    yield
    render(maze, "svg", route=route)
    yield
    if plugin.package != UNREGISTERED and solve(load(io.BytesIO(render(maze, "json")))) != route:
        raise FaultError("has another solution once its file is opened; keep no state in the rule")
    yield
