"""A*: Dijkstra's algorithm, guided by each room's straight-line distance to the finish."""

from mazeframe import Maze, graphs, hookimpl
from mazeframe.kit import Register, norms


def astar(maze: Maze) -> graphs.Search:
    """The route of least distance, with fewer rooms visited where the maze is open."""
    topology = maze.topology
    estimates = norms(topology.centers - topology.centers[maze.finish])
    return graphs.dijkstra(maze.passages, topology.distances, maze.start, maze.finish, estimates)


@hookimpl
def register_solvers(register: Register) -> None:
    register(astar, shortest=True)
