"""A maze as a sequence of words, for a language model. docs/formats.md describes it."""

from mazeframe.arrays import Bools
from mazeframe.model.grid import Grid
from mazeframe.model.route import Route
from mazeframe.model.topology import Topology


def tokens_of(
    topology: Topology, is_open: Bools, ends: tuple[int, int], route: Route | None
) -> list[str]:
    """The doors, the two ends and any route. Doors are in the order of their ids."""
    start, finish = ends
    if isinstance(topology, Grid):
        names = [f"({row},{column})" for row, column in topology.cells.tolist()]
    else:
        names = [f"({room})" for room in range(topology.room_count)]

    # The order of carving would give away the route of a generator such as the backtracker.
    doors = topology.wall_rooms[is_open].tolist()
    sections = {
        "ADJLIST": [token for a, b in doors for token in (names[a], "<-->", names[b], ";")],
        "ORIGIN": [names[start]],
        "TARGET": [names[finish]],
    }
    if route:
        sections["PATH"] = [names[room] for room in route.rooms]
    tokens = []
    for section, words in sections.items():
        tokens += [f"<{section}_START>", *words, f"<{section}_END>"]
    return tokens
