"""Running an exporter, and saving what it makes."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeframe.drawing.annotations import ANNOTATIONS, Annotations
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.look import LOOK, Look
from mazeframe.drawing.style import STYLE
from mazeframe.errors import FileError, OptionError, PluginError, unknown
from mazeframe.io.files import PathLike, PathOrFile, name_of, write_files, write_into
from mazeframe.io.streams import standard_output
from mazeframe.model.maze import Maze, Route, require_maze
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.groups import takes_options
from mazeframe.registry.needs import require_suits
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.plugin import Plugin
from mazeframe.remarks import remark


@dataclass(frozen=True)
class Bundle:
    """An exporter's file, and the files that must lie beside it, by name."""

    content: str | bytes
    beside: Mapping[str, bytes]


@takes_options(ANNOTATIONS)
@takes_options(STYLE)
@takes_options(LOOK)
def export(
    maze: Maze,
    path: PathOrFile,
    format: PluginName | None = None,
    *,
    route: Route | None = None,
    **options: Any,
) -> None:
    """Write a maze to a file, whole or not at all. The format defaults to the path's suffix.

    Further keywords are the options of pictures, such as `width="180mm"`, of the look and of
    the exporter. `marks` and `room_colors` add your own data. `path` may be an open file.
    """
    exporter = exporter_for(format, name_of(path))
    if isinstance(path, str | os.PathLike):
        write_files(files_for(maze, path, exporter, route, options, terminal_encoding_of(path)))
    else:
        [(_, content)] = files_for(maze, "-", exporter, route, options)  # As for any stream.
        write_into(path, content)


@takes_options(ANNOTATIONS)
@takes_options(STYLE)
@takes_options(LOOK)
def render(
    maze: Maze, format: PluginName | None = None, *, route: Route | None = None, **options: Any
) -> bytes:
    """The bytes that `export` would write. Text is in UTF-8."""
    return _as_bytes(run_exporter(exporter_for(format, None), maze, route, options).content)


def exporter_for(format: PluginName | None, path: PathLike | None) -> Plugin:
    """The exporter of this name, or else the one for this path's suffix, or else the default."""
    suffix = Path(path or "").suffix.lstrip(".").lower()
    if format is not None or not suffix:
        return registry().get("exporter", format or None)
    # Several may share a suffix. A third party's comes first, and then the one named after it.
    exporters = registry().of_kind("exporter")
    exporters.sort(key=lambda plugin: (not plugin.is_third_party, plugin.short_name != suffix))
    for exporter in exporters:
        if exporter.suffix == suffix:
            return exporter
    suffixes = sorted({f".{exporter.suffix}" for exporter in exporters})
    raise unknown("suffix", f".{suffix}", suffixes, f"give `format`, or use {', '.join(suffixes)}")


def files_for(
    maze: Maze,
    path: PathLike,
    exporter: Plugin,
    route: Route | None,
    options: Mapping[str, Any],
    terminal_encoding: str | None = None,
    is_key: bool = False,
) -> list[tuple[PathLike, bytes]]:
    """Each file that an export to this path consists of, with its content."""
    bundle = run_exporter(exporter, maze, route, options, bool(terminal_encoding), is_key)
    if path == "-" and bundle.beside:
        raise OptionError(
            f"the {exporter.name} exporter writes several files; name one with `path`"
        )
    if terminal_encoding and isinstance(bundle.content, str):
        try:
            return [(path, bundle.content.encode(terminal_encoding))]
        except UnicodeEncodeError as error:
            raise FileError(
                f"this terminal cannot show {exporter.name}", advice=["leave out `format`"]
            ) from error
    beside = [(Path(path).with_name(name), data) for name, data in bundle.beside.items()]
    return [(path, _as_bytes(bundle.content)), *beside]


def terminal_encoding_of(path: PathLike | None) -> str | None:
    """If a path is standard output and that is a terminal, its encoding."""
    return standard_output().encoding if path == "-" and standard_output().isatty() else None


def run_exporter(
    exporter: Plugin,
    maze: Maze,
    route: Route | None,
    options: Mapping[str, Any],
    terminal: bool = False,
    is_key: bool = False,
) -> Bundle:
    """Check the maze, the route and the options, and then what the exporter makes of them."""
    require_maze(maze)
    if exporter.has("data_set"):
        raise OptionError(f"{exporter.name} holds a series, which only the command generate writes")
    parsed = ParsedOptions(options, STYLE, LOOK, ANNOTATIONS, exporter)
    stage, style, look = parsed.stage(exporter), parsed.build(STYLE), Look.chosen(parsed)
    require_suits(maze, stage, look.step)
    annotations = Annotations.of(maze, parsed.build(ANNOTATIONS))
    drawing = Drawing(
        maze.for_route(route), route, style, terminal, look, annotations=annotations, is_key=is_key
    )
    result = stage.run(drawing)
    _remark_on_narrowed_doors(drawing)
    bundle = result if isinstance(result, Bundle) else Bundle(result, {})
    if not isinstance(bundle.content, str | bytes):
        raise PluginError(f"{exporter} returned {result!r:.60}, not text or bytes")
    return bundle


def _remark_on_narrowed_doors(drawing: Drawing) -> None:
    """Say so if a maze that was made for a page is drawn in a way that takes from its doors."""
    spec, style, look = drawing.print_spec, drawing.style, drawing.look
    if not spec or (look.is_default and not (style.width or style.height or style.wall_width)):
        return
    inset, widest = look.passage_limits
    passage = min(spec.passage + spec.inset - inset, widest)
    clear_mm = (passage - drawing.wall_width) * drawing.page.scale
    if clear_mm < spec.door - 0.01:
        advice = [f"leave out `{name}`" for name in ("width", "height") if getattr(style, name)]
        remark(
            f"drawn like this, the doors may be only {clear_mm:.1f} mm wide, "
            f"and the maze was made for {spec.door:g} mm",
            advice or ["choose the look and the walls when you make the maze"],
        )


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
