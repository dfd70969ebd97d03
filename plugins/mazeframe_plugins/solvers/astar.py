"""A*: Dijkstra's algorithm, guided by each room's straight-line distance to the finish."""

import numpy as np

from mazeframe import Maze, Topology, graphs, hookimpl
from mazeframe.kit import Floats, Register, norms


def astar(maze: Maze) -> graphs.Search:
    """The route of least distance, with fewer rooms visited where the maze is open."""
    topology = maze.topology
    estimates = _estimates(topology, maze.finish)
    return graphs.dijkstra(maze.passages, topology.distances, maze.start, maze.finish, estimates)


def _estimates(topology: Topology, finish: int) -> Floats:
    """For each room, a distance to the finish that is never more than the true one."""
    positions = topology.positions
    if positions is topology.centers and not topology.links:
        return norms(positions - positions[finish])

    # A link may be a short cut. Shrink the straight lines until no wall is shorter than its own.
    a, b = topology.wall_rooms.T
    spans = np.linalg.norm(positions[a] - positions[b], axis=1)
    scale = np.min(topology.distances[spans > 0] / spans[spans > 0], initial=1.0)
    estimates: Floats = scale * np.linalg.norm(positions - positions[finish], axis=1)
    return estimates


@hookimpl
def register_solvers(register: Register) -> None:
    register(astar, shortest=True)
