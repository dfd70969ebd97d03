"""Breadth-first search, in which every step has the same cost."""

from mazeframe import Maze, graphs, hookimpl
from mazeframe.kit import Register


def bfs(maze: Maze) -> graphs.Search:
    """The route through the fewest rooms, found by spreading out like water."""
    return graphs.breadth_first(maze.passages, maze.start, maze.finish)


@hookimpl
def register_solvers(register: Register) -> None:
    register(bfs, fewest_rooms=True)
