"""Opening a maze through whichever reader knows its format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Ints
from mazeframe.errors import FileError, PluginError
from mazeframe.graphs.bfs import flood
from mazeframe.io.files import PathLike, read_bytes, reading
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_farthest, locate, move_ends
from mazeframe.model.topology import Place, Topology
from mazeframe.registry.discovery import registry
from mazeframe.registry.sharing import share_options


@dataclass(frozen=True)
class Reading:
    """What a reader found. `starts` and `finishes` hold the rooms that the file marks, if any.

    Of several finishes, the nearest to the start counts. `doubt` says why an end was not found.
    """

    topology: Topology
    opened: Ints
    starts: Sequence[int] = ()
    finishes: Sequence[int] = ()
    recipe: dict[str, Any] = field(default_factory=dict)
    solution: Sequence[int] | None = None
    doubt: str = ""


def load(
    path: PathLike,
    *,
    start: Place | None = None,
    finish: Place | None = None,
    reader: str | None = None,
    **options: Any,
) -> Maze:
    """Open a maze from our JSON, a text maze, a Moving AI map or a picture.

    The format is told from the content, unless `reader` names it. `start` and `finish` override
    the file's own ends.
    """
    data = read_bytes(path, limits.FILE_BYTES)
    readers = [registry().get("reader", reader)] if reader else registry().of_kind("reader")
    readers.sort(key=lambda plugin: plugin.has("fallback"))
    with reading(path):
        if not data.strip():
            raise FileError("the file is empty")
        failures = []
        for plugin, arguments in zip(readers, share_options(options, *readers), strict=True):
            try:
                with plugin.running():
                    found = plugin.function(data, **arguments)
            except (
                PluginError
            ) as failure:  # One faulty reader must not keep the file from the rest.
                failures.append(failure)
                continue
            if isinstance(found, Reading):
                with plugin.answering():
                    maze = _as_stored(found)
                return _with_ends(maze, found, start, finish)
            if found is not None:
                raise PluginError(f"{plugin} returned {found!r:.60}, not a Reading")
        if failures:
            raise failures[0]
        raise FileError(f"no reader knows this format; tried {', '.join(r.name for r in readers)}")


def _as_stored(found: Reading) -> Maze:
    start, finish = [*found.starts, 0][0], [*found.finishes, 0][0]
    maze = Maze(found.topology, found.opened, start, finish, found.recipe)
    if found.solution is None:
        return maze
    return Maze(maze.topology, maze.opened, start, finish, maze.recipe, maze.route(found.solution))


def _with_ends(maze: Maze, found: Reading, start: Place | None, finish: Place | None) -> Maze:
    missing = [
        role
        for role, place, marked in (
            ("start", start, found.starts),
            ("finish", finish, found.finishes),
        )
        if place is None and not len(marked)
    ]
    if missing:
        flags = " and ".join(f"--{role}" for role in missing)
        cause = found.doubt or f"it does not show one clear {' or '.join(missing)}"
        raise FileError(f"{cause}; give {flags} as ROW,COL")
    if start is None and len(found.starts) > 1:
        raise FileError(f"it marks {len(found.starts)} starts; give --start as ROW,COL")
    if finish is None and len(found.finishes) > 1 and not is_farthest(start):
        origin = maze.start if start is None else locate(maze.topology, start, "start")
        _, visited = flood(maze.passages, np.array([origin], np.int32), -1)
        finish = int([*visited[np.isin(visited, found.finishes)], maze.finish][0])
    return move_ends(maze, start, finish)
