"""Opening a maze through whichever reader knows its format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Ints
from mazeframe.errors import FileError, PluginError
from mazeframe.graphs.bfs import flood
from mazeframe.io.files import PathOrFile, name_of, read_bytes, reading
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_farthest, locate
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.rules import Rule
from mazeframe.model.topology import Place, Topology
from mazeframe.pipeline.recipe import with_ends_moved
from mazeframe.pipeline.request import Finish, Start, as_given
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup, takes_options
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Routing


@dataclass(frozen=True)
class Reading:
    """What a reader found. `starts` and `finishes` hold the rooms that the file marks, if any.

    Of several finishes, the nearest to the start counts. `doubt` says why an end was not found.
    `box` is the left, top, right and bottom of the grid in a picture, in pixels.
    """

    topology: Topology
    opened: Ints
    starts: Sequence[int] = ()
    finishes: Sequence[int] = ()
    recipe: dict[str, Any] = field(default_factory=dict)
    solution: Sequence[int] | None = None
    doubt: str = ""
    shaded: bool = False
    rock: bool = False
    labels: Sequence[str | None] | None = None
    rule: Rule | None = None
    box: tuple[float, float, float, float] | None = None
    print_spec: PrintSpec | None = None


@dataclass(frozen=True)
class Loaded:
    """A maze, the reader that found it, the file's bytes, and the maze's box in a picture."""

    maze: Maze
    reader: Plugin
    data: bytes
    box: tuple[float, float, float, float] | None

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
        CoreOption("The file's format [default: by its content].", plugin="reader", check=as_given),
    ] = None


SOURCE = OptionGroup.of(SourceOptions, "source")


@takes_options(SOURCE)
def load(path: PathOrFile, **options: Any) -> Maze:
    """Open a maze from our JSON, a text maze, a Moving AI map, an SVG or a picture.

    `path` may also be an open file. The format is told from the content, unless `reader` names it.
    `start` and `finish` override the file's own ends.
    """
    return load_with_reader(path, options).maze


def load_with_reader(path: PathOrFile, options: Mapping[str, Any]) -> Loaded:
    """The maze in a file, and how it was read."""
    data = read_bytes(path, limits.FILE_BYTES)
    named = options.get("reader") or None
    readers = [registry().get("reader", named)] if named else registry().of_kind("reader")
    routing = Routing({**options, "reader": None}, SOURCE, *readers)
    source = routing.build(SOURCE)
    with reading(name_of(path)):
        if not data.strip():
            raise FileError("the file is empty")
        found, reader = _try_readers(data, readers, routing)
        with reader.checking_result():
            maze = _as_stored(found)
        maze = _with_ends(maze, found, source.start, source.finish)
        return Loaded(maze, reader, data, found.box)


def read_with(reader: Plugin, data: bytes) -> Maze | None:
    """The maze that one reader finds in some bytes, or None if they are not in its format."""
    with reader.running():
        found = reader.function(data)
    return None if found is None else _with_ends(_as_stored(found), found, None, None)


def _try_readers(data: bytes, readers: list[Plugin], routing: Routing) -> tuple[Reading, Plugin]:
    readers = sorted(readers, key=lambda reader: reader.has("fallback"))
    arguments = {reader: routing.validated(reader) for reader in readers}
    failures = []
    for reader in readers:
        try:
            with reader.running():
                found = reader.function(data, **arguments[reader])
        except PluginError as failure:
            failures.append(failure)  # One faulty reader must not keep the file from the others.
            continue
        if isinstance(found, Reading):
            return found, reader
        if found is not None:
            raise PluginError(f"{reader} returned {found!r:.60}, not a Reading")
    if failures:
        raise failures[0]
    tried = ", ".join(reader.name for reader in readers)
    raise FileError(f"no reader knows this format; tried {tried}")


def _as_stored(found: Reading) -> Maze:
    """The maze with the first ends that the file marks. Room 0 stands in for a missing one."""
    start = found.starts[0] if len(found.starts) else 0
    finish = found.finishes[0] if len(found.finishes) else 0
    maze = Maze(
        found.topology,
        found.opened,
        start,
        finish,
        found.recipe,
        rock=found.rock,
        shaded=found.shaded,
        labels=found.labels,
        rule=found.rule,
        print_spec=found.print_spec,
    )
    return maze if found.solution is None else replace(maze, solution=maze.route(found.solution))


def _with_ends(maze: Maze, found: Reading, start: Place | None, finish: Place | None) -> Maze:
    missing = []
    if start is None and not len(found.starts):
        missing.append("start")
    if finish is None and not len(found.finishes):
        missing.append("finish")
    if missing:
        cause = found.doubt or f"it does not show one clear {' or '.join(missing)}"
        options = " and ".join(f"`{end}`" for end in missing)
        raise FileError(cause, advice=[f"give {options} as ROW,COL"])
    if start is None and len(found.starts) > 1:
        raise FileError(f"it marks {len(found.starts)} starts", advice=["give `start` as ROW,COL"])
    if finish is None and len(found.finishes) > 1 and not is_farthest(start):
        origin = maze.start if start is None else locate(maze.topology, start, "start")
        finish = _nearest(maze, origin, found.finishes)
    return with_ends_moved(maze, start, finish)


def _nearest(maze: Maze, origin: int, rooms: Sequence[int]) -> int:
    """The one of these rooms that is fewest moves away, or the first if none can be reached."""
    _, nearest_first = flood(maze.passages, np.array([origin], np.int32), -1)
    reachable = nearest_first[np.isin(nearest_first, rooms)]
    return int(reachable[0] if len(reachable) else rooms[0])
