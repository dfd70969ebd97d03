"""Data sets that have a maze on each line."""

from collections.abc import Iterator

from mazeframe import Maze, Route, hookimpl
from mazeframe.kit import Drawing, Register, Series
from mazeframe_plugins.exporters.json import stored


def jsonl(series: Series) -> Iterator[str]:
    """A data set of any mazes, each as a line of JSON."""
    return series.map(_json_line)


def tokens(series: Series) -> Iterator[str]:
    """A data set for a language model, with a line of words for each maze."""
    return series.map(_token_line)


def _json_line(_: int, maze: Maze, route: Route | None) -> str:
    return stored(Drawing(maze, route))


def _token_line(_: int, maze: Maze, route: Route | None) -> str:
    return " ".join(maze.to_tokens(route)) + "\n"


@hookimpl
def register_exporters(register: Register) -> None:
    register(jsonl, data_set=True)
    register(tokens, data_set=True, walls_only=True)
