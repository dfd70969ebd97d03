"""Running an exporter, and saving what it makes."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.style import Style
from mazeframe.errors import FileError, OptionError, PluginError, unknown
from mazeframe.io.files import PathLike, write_files
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route, require_maze
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import parameters_of
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import share_options

STYLE = Plugin("style", "picture", Style, "mazeframe", {}, parameters_of(Style), 0)
"""The options of all pictures, as a plugin, to be checked and listed like any other's."""


@dataclass(frozen=True)
class Bundle:
    """An exporter's file, and the files that must lie beside it, by name."""

    content: str | bytes
    beside: Mapping[str, bytes]


def export(
    maze: Maze,
    path: PathLike,
    format: str | Callable[..., Any] | None = None,
    *,
    route: Route | None = None,
    **options: Any,
) -> None:
    """Write a maze to a file, whole or not at all. The format defaults to the path's suffix.

    Further keywords are the options of pictures, such as `width="180mm"`, and of the exporter.
    """
    write_files(files_for(maze, path, exporter_for(format, path), route, options))


def render(
    maze: Maze,
    format: str | Callable[..., Any] = "ascii",
    *,
    route: Route | None = None,
    **options: Any,
) -> bytes:
    """The bytes that `export` would write. Text is in UTF-8."""
    return _encoded(_run(maze, exporter_for(format, None), route, options, terminal=False).content)


def exporter_for(format: str | Callable[..., Any] | None, path: PathLike | None) -> Plugin:
    """The exporter of this name, or else the one for this path's suffix, or else ascii."""
    suffix = Path(path or "").suffix.lstrip(".").lower()
    if format is not None or not suffix:
        return registry().get("exporter", format or "ascii")
    # Several may share a suffix. The one named after it comes first, then the built-ins in order.
    exporters = sorted(registry().of_kind("exporter"), key=lambda plugin: plugin.name != suffix)
    for exporter in exporters:
        if exporter.suffix == suffix:
            return exporter
    suffixes = sorted({f".{exporter.suffix}" for exporter in exporters})
    raise unknown("suffix", f".{suffix}", suffixes, f"use --export, or {', '.join(suffixes)}")


def files_for(
    maze: Maze, path: PathLike, exporter: Plugin, route: Route | None, options: Mapping[str, Any]
) -> list[tuple[PathLike, bytes]]:
    """Each file that an export to this path consists of, with its content."""
    terminal = path == "-" and sys.stdout.isatty()
    bundle = _run(maze, exporter, route, options, terminal=terminal)
    if path == "-" and bundle.beside:
        raise OptionError(f"the {exporter.name} exporter writes several files; name one with -o")
    if terminal and isinstance(bundle.content, str):
        try:
            return [(path, bundle.content.encode(sys.stdout.encoding))]
        except UnicodeEncodeError as error:
            raise FileError(f"this terminal cannot show {exporter.name}; use ascii") from error
    beside = [(Path(path).with_name(name), data) for name, data in bundle.beside.items()]
    return [(path, _encoded(bundle.content)), *beside]


def _run(
    maze: Maze, exporter: Plugin, route: Route | None, options: Mapping[str, Any], *, terminal: bool
) -> Bundle:
    require_maze(maze)
    arguments, style = share_options(options, exporter, STYLE)
    exporter.require(maze.topology.room_count, isinstance(maze.topology, Grid))
    if route is not None:
        if not isinstance(route, Route):
            raise OptionError(f"route takes what solve or Maze.route returns, not {route!r:.40}")
        maze.route(route.rooms)
    with exporter.running():
        made = exporter.function(Drawing(maze, route, Style(**style), terminal), **arguments)
    bundle = made if isinstance(made, Bundle) else Bundle(made, {})
    if not isinstance(bundle.content, str | bytes):
        raise PluginError(f"{exporter} returned {made!r:.60}, not text or bytes")
    return bundle


def _encoded(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
