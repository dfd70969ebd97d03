"""What exporters and readers must do: cope with any maze and with any bytes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from mazeframe.errors import FileError
from mazeframe.model.maze import Maze
from mazeframe.pipeline.datasets import data_set_parts
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.reading import Reading, Sketch
from mazeframe.pipeline.series import Series
from mazeframe.pipeline.solve import solve, solve_if_possible
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.stage import Stage
from mazeframe.testing.cases import Case, FaultError, command, layouts, settings, trying

SMALLEST, LARGEST = "1x1", "4x7"
SIZES = (SMALLEST, "1x7", "7x1", LARGEST)

SOLVED: Case = {"generator": "kruskal"}
UNSOLVABLE: Case = {"generator": "none", "no_solution": True}
SMALL_PICTURE: Case = {"width": "120px", "height": "120px"}

OUR_FORMATS = ("json", "ascii", "png", "svg")
CUT_LENGTHS = (None, 1, 30)
"""A reader is given each file whole, and then only this many of its first bytes."""


def check_exporter(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    if plugin.has("data_set"):
        yield from _check_data_set(plugin)
        return
    for layout, recipe in product(layouts(plugin, SIZES), [SOLVED, UNSOLVABLE]):
        maze = generate(recipe["generator"], **layout, seed=0)
        route = solve_if_possible(maze) if recipe is SOLVED else None
        # Exporting is slow, so we try the plugin's options on only a few of the mazes.
        try_options = route and layout.get("size") == LARGEST
        for setting in settings(plugin) if try_options else [{}]:
            options = SMALL_PICTURE | setting
            shown_by = command({**recipe, **layout, "seed": 0, "export": plugin.handle, **options})
            with trying(plugin, shown_by):
                exported = render(maze, plugin.handle, route=route, **options)
                if not exported:
                    raise FaultError("wrote nothing")
                if exported != render(maze, plugin.handle, route=route, **options):
                    raise FaultError("is not repeatable: one maze gave two files")
            yield


def _check_data_set(plugin: Plugin) -> Iterator[None]:
    for size in SIZES:
        series = Series([MazeSpec.of({"size": size})], 0, range(1, 4), solve, jobs=1)
        with trying(
            plugin, command({"size": size, "seed": 0, "count": 3, "export": plugin.handle})
        ):
            first, second = (b"".join(data_set_parts(Stage(plugin), series)) for _ in range(2))
            if not first or first != second:
                raise FaultError("wrote nothing, or one series gave two files")
        yield


def check_reader(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes. A reader may read, ignore or refuse each file."""
    for size, format, length in product([SMALLEST, LARGEST], OUR_FORMATS, CUT_LENGTHS):
        maze = generate(size=size, seed=0)
        data = render(maze, format, width="300px")[:length]
        writing = command(
            {"size": size, "seed": 0, "export": format, "width": "300px", "no_solution": True}
        )
        cutting = f" | head -c {length}" if length else ""
        shown_by = f"{writing} -o -{cutting} | mazeframe solve - --reader {plugin.name}"
        with trying(plugin, shown_by), suppress(FileError):
            with plugin.running():
                reading = plugin.function(data)
            if plugin.has("data_set") and isinstance(reading, list):
                reading = None
            if not isinstance(reading, Reading | Sketch | None):
                raise FaultError(f"returned {reading!r:.60}, not a Reading, a Sketch or None")
            is_whole_file = length is None
            if (
                isinstance(reading, Reading)
                and is_whole_file
                and not _has_same_doors(reading, maze)
            ):
                raise FaultError(
                    f"misread our own {format} in silence; return None for other formats"
                )
        yield


def _has_same_doors(reading: Reading, maze: Maze) -> bool:
    return sorted(reading.opened) == sorted(maze.opened)
