"""Opening a maze through whichever reader knows its format."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

import numpy as np

from mazeframe import limits
from mazeframe.errors import FileError, PluginError
from mazeframe.graphs.bfs import flood
from mazeframe.io.files import PathOrFile, name_of, read_bytes, reading
from mazeframe.model.ends import move_ends
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_farthest, locate
from mazeframe.model.topology import Place
from mazeframe.pipeline.reading import Pixel, Reading, Sketch
from mazeframe.pipeline.request import Finish, Start
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.options import Option, as_given
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.plugin import Plugin


@dataclass(frozen=True)
class Loaded:
    """A maze with its ends settled, the reader that found it, and what that reader returned."""

    maze: Maze
    reader: Plugin
    reading: Reading
    is_whole: bool
    """False if moving the ends cost the maze its rule."""

    @property
    def summary(self) -> str:
        """What was read, so that the user can check it against the file."""
        topology, ends = self.maze.topology, [self.maze.start, self.maze.finish]
        if isinstance(topology, Grid):
            size = f"{topology.rows}x{topology.columns} {'tiles' if topology.solid else 'rooms'}"
            start, finish = (f"{row},{column}" for row, column in topology.cells[ends].tolist())
        else:
            size = f"{topology.room_count:,} rooms"
            start, finish = (f"room {room}" for room in ends)
        return f"Read {size}, from {start} to {finish}"


@dataclass(frozen=True, kw_only=True)
class SourceOptions:
    """How a file is read."""

    start: Start = None
    finish: Finish = None
    reader: Annotated[
        PluginName | None,
        Option("The file's format [default: by its content].", plugin="reader", check=as_given),
    ] = None


SOURCE = OptionGroup.of(SourceOptions, "source")


class Opened(NamedTuple):
    """What a reader found, and the ends that the user gave."""

    found: Reading | Sketch
    reader: Plugin
    source: SourceOptions

    def loaded(self) -> Loaded:
        """The maze with its ends. A sketch has no rooms, so it is refused."""
        found, reader, source = self
        if isinstance(found, Sketch):
            raise FileError(
                f"its rooms cannot be read: {found.doubt}",
                advice=["trace it with mazeframe solve FILE -o route.png", "give the maze as JSON"],
            )
        with reader.checking_result():
            maze = found.maze()
        start = _place_in(found, source.start, "start")
        finish = _place_in(found, source.finish, "finish")
        maze = _with_ends(maze, found, start, finish)
        return Loaded(maze, reader, found, is_whole=bool(maze.rule) == bool(found.rule))


@takes_options(SOURCE)
def load(path: PathOrFile, **options: Any) -> Maze:
    """Open a maze from our JSON, a text maze, a Moving AI map, or a picture, SVG or PDF.

    `path` may also be an open file. The format is told from the content, unless `reader` names it.
    `start` and `finish` override the file's own ends.
    """
    return load_with_reader(path, options).maze


def load_with_reader(path: PathOrFile, options: Mapping[str, Any]) -> Loaded:
    """The maze in a file, and how it was read."""
    with opening(path, options) as opened:
        return opened.loaded()


@contextmanager
def opening(path: PathOrFile, options: Mapping[str, Any]) -> Iterator[Opened]:
    """What a reader finds in a file. An error in the block names the file."""
    data = read_bytes(path, limits.FILE_BYTES)
    named = options.get("reader") or options.get(SOURCE.long_keyword("reader"))
    readers = [registry().get("reader", named)] if named else maze_readers()
    parsed = ParsedOptions(options, SOURCE, *readers)
    source = parsed.build(SOURCE)
    with reading(name_of(path)):
        if not data.strip():
            raise FileError("the file is empty")
        yield Opened(*_try_readers(data, readers, parsed), source)


def _place_in(found: Reading, place: Place | None, end: str) -> Place | None:
    """The room that is nearest to a pixel of the picture. Any other place stays as it is."""
    pixel = found.picture and Pixel.named_by(place, found.picture, end)
    if not pixel:
        return place
    return int(np.hypot(*(found.pixels_of_rooms() - pixel).T).argmin())


def maze_readers() -> list[Plugin]:
    """The readers of files that hold one maze."""
    return [reader for reader in registry().of_kind("reader") if not reader.has("data_set")]


def _try_readers(
    data: bytes, readers: list[Plugin], parsed: ParsedOptions
) -> tuple[Reading | Sketch, Plugin]:
    readers = sorted(readers, key=lambda reader: reader.has("fallback"))
    arguments = {reader: parsed.validated(reader) for reader in readers}
    failures = []
    for reader in readers:
        try:
            with reader.running():
                found = reader.function(data, **arguments[reader])
        except PluginError as failure:
            failures.append(failure)  # One faulty reader must not keep the file from the others.
            continue
        if isinstance(found, Reading | Sketch):
            return found, reader
        if found is not None:
            raise PluginError(f"{reader} returned {found!r:.60}, not a Reading")
    if failures:
        raise failures[0]
    tried = ", ".join(reader.name for reader in readers)
    raise FileError(f"no reader knows this format; tried {tried}")


def _with_ends(maze: Maze, found: Reading, start: Place | None, finish: Place | None) -> Maze:
    missing = []
    if start is None and not len(found.starts):
        missing.append("start")
    if finish is None and not len(found.finishes):
        missing.append("finish")
    if missing:
        cause = found.doubt or f"it does not show one clear {' or '.join(missing)}"
        options = " and ".join(f"`{end}`" for end in missing)
        pixels = ", or as pixels such as x=120,y=340" if found.picture else ""
        raise FileError(cause, option=missing[0], advice=[f"give {options} as ROW,COL{pixels}"])
    if start is None and len(found.starts) > 1:
        raise FileError(f"it marks {len(found.starts)} starts", advice=["give `start` as ROW,COL"])
    if finish is None and len(found.finishes) > 1 and not is_farthest(start):
        origin = maze.start if start is None else locate(maze.topology, start, "start")
        finish = _nearest(maze, origin, found.finishes)
    return with_ends_moved(maze, start, finish)


def with_ends_moved(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """A finished maze with other ends, and a recipe that still makes it."""
    moved = move_ends(maze, start, finish)
    if moved is maze or not maze.recipe:
        return moved
    return replace(moved, recipe=maze.recipe | {"moved_ends": [moved.start, moved.finish]})


def _nearest(maze: Maze, origin: int, rooms: Sequence[int]) -> int:
    """The one of these rooms that is fewest moves away, or the first if none can be reached."""
    _, nearest_first = flood(maze.passages, np.array([origin], np.int32), -1)
    reachable = nearest_first[np.isin(nearest_first, rooms)]
    return int(reachable[0] if len(reachable) else rooms[0])
