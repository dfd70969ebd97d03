"""What a look must do: draw any maze, the same each time, and show which walls are open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.look import LOOK, Look
from mazeframe.model.maze import Maze
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import FaultError, command, layouts, settings, trying
from mazeframe.testing.formats import LARGEST, SIZES


def check_look(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for layout, generator in product(layouts(plugin, SIZES), ["kruskal", "none"]):
        maze = generate(generator, **layout, seed=0)
        for setting in settings(plugin) if layout.get("size") == LARGEST else [{}]:
            options = {"drawing_look": plugin.handle, **setting}
            case = {"generator": generator, **layout, "seed": 0, "look": plugin.handle, **setting}
            with trying(plugin, command({**case, "export": "svg"})):
                picture = render(maze, "svg", **options)
                if picture != render(maze, "svg", **options):
                    raise FaultError("is not repeatable: one maze gave two pictures")
                _require_within_bounds(maze, options)
                one_door_fewer = replace(maze, opened=maze.opened[:-1])
                if len(maze.opened) and picture == render(one_door_fewer, "svg", **options):
                    raise FaultError("draws the same picture whether a door is open or shut")
            yield


def _require_within_bounds(maze: Maze, options: dict[str, Any]) -> None:
    drawing = Drawing(maze, look=Look.chosen(ParsedOptions(options, LOOK)))
    low, high = drawing.bounds
    for layer in drawing.look_layers:
        if ((layer.lines.points < low) | (layer.lines.points > high)).any():
            raise FaultError("draws outside the page; to move the floor, declare a projection")
