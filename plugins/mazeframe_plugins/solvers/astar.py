"""A*: Dijkstra's algorithm, told how far each room is from the finish as the crow flies."""

from mazeframe import Maze, graphs, hookimpl
from mazeframe.kit import Register, norms


def astar(maze: Maze) -> graphs.Search:
    """The route of least distance, with fewer rooms visited where the maze is open."""
    topology = maze.topology
    as_the_crow_flies = norms(topology.centers - topology.centers[maze.finish])
    return graphs.dijkstra(
        maze.passages, topology.distances, maze.start, maze.finish, as_the_crow_flies
    )


@hookimpl
def register_solvers(register: Register) -> None:
    register(astar, shortest=True)
