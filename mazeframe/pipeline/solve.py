"""Running a solver, and checking its answer."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from typing import Any

from mazeframe.errors import NoPathError, OptionError
from mazeframe.graphs import Search, breadth_first
from mazeframe.model.maze import Maze, Route, as_ids, require_maze
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import share_options

DEFAULT_SOLVER = "dijkstra"


def solve(maze: Maze, solver: str | Callable[..., Any] = DEFAULT_SOLVER, **options: Any) -> Route:
    """A route from the start to the finish. Raises `NoPathError` if the solver finds none.

    >>> import mazeframe as mf
    >>> solve(mf.generate(size=(1, 4))).rooms
    [0, 1, 2, 3]
    """
    return solve_with(registry().get("solver", solver), maze, options)


def solve_with(plugin: Plugin, maze: Maze, options: Mapping[str, Any]) -> Route:
    """The same, for options whose names might be any."""
    require_maze(maze)
    (arguments,) = share_options(options, plugin)
    with plugin.running():
        answer = plugin.function(maze, **arguments)
        if isinstance(answer, Generator):
            answer = _follow(answer, 100 * maze.topology.room_count + 1_000_000)
    path, visits = answer if isinstance(answer, Search) else (answer, [])

    with plugin.answering():
        visited = as_ids(visits, maze.topology.room_count, "room")
        if path is not None:
            return replace(maze.route(path), visited=visited)
        if breadth_first(maze.passages, maze.start, maze.finish).path is None:
            raise NoPathError("there is no path from the start to the finish", visited.tolist())
        if not plugin.has("may_give_up"):
            raise OptionError("it gave no route, though there is one")
    message = f"{plugin.name} cannot reach the finish, though there is a path; try --solver bfs"
    raise NoPathError(message, visited.tolist())


def solve_if_possible(maze: Maze, solver: str = DEFAULT_SOLVER, **options: Any) -> Route | None:
    """The route, or None."""
    try:
        return solve(maze, solver, **options)
    except NoPathError:
        return None


def _follow(steps: Generator[int, None, Any], most: int) -> Search:
    visited: list[int] = []
    while len(visited) <= most:
        try:
            visited.append(next(steps))
        except StopIteration as stop:
            return Search(stop.value, visited)
    raise RuntimeError("it visits rooms without end")
