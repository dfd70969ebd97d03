"""Writing down the options that make a maze again."""

import inspect
from dataclasses import replace
from typing import Any

import numpy as np

from mazeframe.model.ends import move_ends
from mazeframe.model.maze import Maze
from mazeframe.model.topology import Place
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.registry.routing import Routing, safe_keyword


def recipe_for(routing: Routing) -> dict[str, Any]:
    """The options that were given, as JSON: the core's in their declared order, then plugins'."""
    recipe: dict[str, Any] = {"generator": Request.generator, "topology": Request.topology}
    given = routing.given(REQUEST)
    for parameter in REQUEST.parameters:
        for keyword in REQUEST.keywords(parameter):
            if keyword in given and _as_json(given[keyword]) != _as_json(parameter.default):
                recipe[keyword] = given[keyword]
    recipe |= routing.given_except(REQUEST)
    recipe.pop("seed", None)  # Each maze adds its own.
    return {name: _as_json(value) for name, value in recipe.items() if not isinstance(value, bytes)}


def with_ends_moved(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """A finished maze with other ends, and a recipe that still makes it."""
    moved = move_ends(maze, start, finish)
    if moved is maze or not maze.recipe:
        return moved
    ends = {safe_keyword(REQUEST, "moved_ends"): [moved.start, moved.finish]}
    return replace(moved, recipe=maze.recipe | ends)


def _as_json(value: object) -> Any:
    if isinstance(value, tuple | list | np.ndarray):
        return [_as_json(item) for item in value]
    if isinstance(value, np.generic):
        return value.item()
    if inspect.isroutine(value):
        return value.__name__
    return value if isinstance(value, bool | int | float) else str(value)
