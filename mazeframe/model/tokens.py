"""A maze as a sequence of words, for a language model. docs/formats.md describes it."""

from typing import TYPE_CHECKING

from mazeframe.errors import OptionError
from mazeframe.model.grid import Grid

if TYPE_CHECKING:
    from mazeframe.model.maze import Maze, Route


def tokens_of(maze: "Maze", route: "Route | None") -> list[str]:
    """The doors, the two ends and any route. Doors are in the order of their ids."""
    if maze.labels:
        raise OptionError("tokens cannot hold labels; use JSON")
    topology = maze.topology
    if isinstance(topology, Grid):
        names = [f"({row},{column})" for row, column in topology.cells.tolist()]
    else:
        names = [f"({room})" for room in range(topology.room_count)]

    # The order of carving would give away the route of a generator such as the backtracker.
    doors = topology.wall_rooms[maze.is_open].tolist()
    sections = {
        "ADJLIST": [token for a, b in doors for token in (names[a], "<-->", names[b], ";")],
        "ORIGIN": [names[maze.start]],
        "TARGET": [names[maze.finish]],
    }
    if route:
        sections["PATH"] = [names[room] for room in route.rooms]
    tokens = []
    for section, words in sections.items():
        tokens += [f"<{section}_START>", *words, f"<{section}_END>"]
    return tokens
