"""A picture of a maze in a notebook."""

from dataclasses import dataclass, field
from typing import Any

from mazeframe import limits
from mazeframe.model.maze import Maze, Route, require_maze
from mazeframe.pipeline.export import exporter_for, render


@dataclass(frozen=True)
class Picture:
    """An SVG that Jupyter draws as a cell's result, or when it is passed to `display`."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def show(maze: Maze, route: Route | None = None, **options: Any) -> Picture:
    """A maze and any route, to end a notebook's cell with. It takes the options of `export`."""
    require_maze(maze)
    limits.INTERACTIVE_ROOMS.check(maze.topology.room_count, "export a PNG")
    return Picture(
        render(maze, exporter_for(None, "maze.svg").handle, route=route, **options).decode()
    )
