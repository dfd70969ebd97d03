"""What a look must do: draw any maze, the same each time, and show which walls are open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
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
                one_door_fewer = replace(maze, opened=maze.opened[:-1])
                if len(maze.opened) and picture == render(one_door_fewer, "svg", **options):
                    raise FaultError("draws the same picture whether a door is open or shut")
            yield
