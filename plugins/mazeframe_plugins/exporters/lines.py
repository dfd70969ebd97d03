"""Data sets that have a maze on each line."""

from collections.abc import Iterator
from typing import Annotated, Literal

from mazeframe import Maze, Option, Route, hookimpl
from mazeframe.kit import Drawing, Register, Series
from mazeframe_plugins.exporters.json import stored


def jsonl(series: Series) -> Iterator[str]:
    """A data set of any mazes, each as a line of JSON."""
    return series.map(_json_line)


def tokens(
    series: Series,
    *,
    tokens: Annotated[
        Literal["coordinates", "compass", "relative"], Option("How the route is written.")
    ] = "coordinates",
    shuffle: Annotated[bool, Option("List the doors in an order drawn from the seed.")] = False,
) -> Iterator[str]:
    """A data set for a language model, with a line of words for each maze."""

    def line(_: int, maze: Maze, route: Route | None) -> str:
        seed = maze.seed + 1 if shuffle and maze.seed is not None else None  # Not the carving's.
        return " ".join(maze.to_tokens(route, tokens=tokens, shuffle=seed)) + "\n"

    return series.map(line)


def _json_line(_: int, maze: Maze, route: Route | None) -> str:
    return stored(Drawing(maze, route))


@hookimpl
def register_exporters(register: Register) -> None:
    register(jsonl, data_set=True)
    register(tokens, data_set=True, walls_only=True)
