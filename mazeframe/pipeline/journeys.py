"""Journeys between any rooms: how far each room is, which finish is nearest, and at what cost."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import NegativeWeightError, NoPathError, OptionError
from mazeframe.graphs import Adjacency, Search, dijkstra
from mazeframe.graphs.bfs import NO_TARGET, depths, flood
from mazeframe.model.ends import move_ends
from mazeframe.model.maze import Maze, Route, require_maze
from mazeframe.model.places import Places, by_room, is_several, locate_all
from mazeframe.model.topology import Place
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.options import Option, as_given


@dataclass(frozen=True, kw_only=True)
class Journey:
    """Where a route begins and ends, and what it costs, if not as the maze says."""

    start: Annotated[Place | None, Option("The room to start from.", check=as_given)] = None
    finish: Annotated[
        Any, Option("The room to reach, or a list of them: the nearest wins.", check=as_given)
    ] = None
    weights: Annotated[Any, Option("The cost to enter each room.", check=as_given)] = None


JOURNEY = OptionGroup.of(Journey, "journey")


def distances(maze: Maze, source: Places | None = None) -> Ints:
    """The fewest moves from the source to each room, or -1 where there is no path.

    The source defaults to the start. With a list of rooms, it is the nearest of them.

    >>> import mazeframe as mf
    >>> distances(mf.generate(size=(1, 5)), [0, 4]).tolist()
    [0, 1, 2, 1, 0]
    """
    require_maze(maze)
    sources = locate_all(maze.topology, maze.start if source is None else source, "source")
    return depths(*flood(maze.passages, np.unique(sources), NO_TARGET))


def entry_costs(maze: Maze, weights: ArrayLike) -> Floats:
    """The weights as a valid number for each room."""
    costs = by_room(maze.topology, weights, "weights")
    if costs.dtype.kind not in "biuf":
        raise OptionError(f"`weights` must be numbers, not {weights!r:.40}")
    if len(invalid := np.flatnonzero(~(costs >= 0))):
        room = invalid[0]
        raise NegativeWeightError(f"`weights` must be 0 or more, but room {room} has {costs[room]}")
    return costs.astype(np.float64)


def with_ends_of(journey: Journey, maze: Maze, costs: Floats | None) -> Maze:
    """The maze with the journey's start, and the nearest of its finishes."""
    if is_several(journey.start):
        raise OptionError("`start` takes one room; write a row and a column as a tuple, (2, 3)")
    if not is_several(journey.finish):
        return move_ends(maze, journey.start, journey.finish)
    finishes = locate_all(maze.topology, journey.finish, "finish")
    maze = move_ends(maze, journey.start, None)
    # A search visits rooms nearest first, so the first finish that it meets is the nearest.
    visited = np.asarray(_cheapest_search(maze, costs, int(finishes[0])).visited)
    nearest_first = [*visited[np.isin(visited, finishes)], finishes[0]]
    return move_ends(maze, None, int(nearest_first[0]))


def cheapest_route(maze: Maze, costs: Floats) -> Route:
    """The route for which the rooms entered cost least. A room of infinite cost is closed."""
    path, visited = _cheapest_search(maze, costs, maze.finish)
    cost = np.inf if path is None else float(costs[path[1:]].sum())
    if cost == np.inf:
        raise NoPathError("there is no path from the start to the finish", list(map(int, visited)))
    return replace(maze.route(path), visited=np.asarray(visited), total_weight=cost)


def _cheapest_search(maze: Maze, costs: Floats | None, finish: int) -> Search:
    if costs is None:
        return dijkstra(maze.passages, maze.topology.distances, maze.start, finish)
    # Number each edge after the room that it enters, so that the rooms' costs are its weights.
    offsets, targets, _ = maze.passages
    return dijkstra(Adjacency(offsets, targets, edges=targets), costs, maze.start, finish)
