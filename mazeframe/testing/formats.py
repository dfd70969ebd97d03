"""What exporters and readers must do: cope with any maze and with any bytes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from mazeframe.errors import FileError
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.load import Reading
from mazeframe.pipeline.solve import solve_if_possible
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import FaultError, command, layouts, settings, trying

SIZES = ("1x1", "1x7", "7x1", "4x7")
MAZES: tuple[dict[str, Any], ...] = (
    {"generator": "kruskal"},
    {"generator": "none", "no_solution": True},
)


def check_exporter(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for layout, kind in product(layouts(plugin, SIZES), MAZES):
        maze = generate(kind["generator"], **layout, seed=0)
        route = None if "no_solution" in kind else solve_if_possible(maze)
        for options in settings(plugin) if route and layout.get("size") == SIZES[-1] else [{}]:
            small = {"width": "120px", "height": "120px", **options}
            with trying(
                plugin, command({**kind, **layout, "seed": 0, "export": plugin.handle, **small})
            ):
                made = render(maze, plugin.handle, route=route, **small)
                if not made:
                    raise FaultError("wrote nothing")
                if made != render(maze, plugin.handle, route=route, **small):
                    raise FaultError("is not repeatable: one maze gave two files")
            yield


def check_reader(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes. A file that is not its own it must leave or refuse."""
    for size, format, length in product(SIZES[::3], ("json", "ascii", "png", "svg"), (None, 1, 30)):
        maze = generate(size=size, seed=0)
        data = render(maze, format, width="300px")[:length]
        made = command(
            {"size": size, "seed": 0, "export": format, "width": "300px", "no_solution": True}
        )
        cut = f" | head -c {length}" if length else ""
        shown_by = f"{made} -o -{cut} | mazeframe solve - --reader {plugin.name}"
        with trying(plugin, shown_by), suppress(FileError):
            with plugin.running():
                found = plugin.function(data)
            if not isinstance(found, Reading | None):
                raise FaultError(f"returned {found!r:.60}, not a Reading or None")
            if found and not length and sorted(found.opened) != sorted(maze.opened):
                raise FaultError(
                    f"misread our own {format} in silence; return None for other formats"
                )
        yield
