"""Dijkstra's algorithm, with the distance between rooms' centres as the cost of a step."""

from mazeframe import Maze, graphs, hookimpl
from mazeframe.kit import Register


def dijkstra(maze: Maze) -> graphs.Search:
    """The route of least distance, found by always going on from the nearest room."""
    return graphs.dijkstra(maze.passages, maze.topology.distances, maze.start, maze.finish)


@hookimpl
def register_solvers(register: Register) -> None:
    register(dijkstra, shortest=True, default=True)
