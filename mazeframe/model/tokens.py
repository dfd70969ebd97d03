"""A maze as a sequence of words, for a language model. docs/formats.md describes it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, TypeAlias, get_args

import numpy as np

from mazeframe.arrays import Bools
from mazeframe.errors import OptionError, unknown
from mazeframe.model.grid import Grid
from mazeframe.model.route import Route
from mazeframe.model.topology import Topology

RouteForm: TypeAlias = Literal["coordinates", "compass", "relative"]

COMPASS = ("NORTH", "EAST", "SOUTH", "WEST")
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
TURNS = ("FORWARD", "RIGHT", "BACKWARD", "LEFT")
"""By the number of quarter turns to the right. A walk begins facing north."""


def tokens_of(
    topology: Topology,
    is_open: Bools,
    ends: tuple[int, int],
    route: Route | None,
    form: RouteForm,
    rng: np.random.Generator | None,
) -> list[str]:
    """The doors, the two ends and any route. With `rng`, the doors are shuffled and turned."""
    if form not in get_args(RouteForm):
        raise unknown("form of route", form, get_args(RouteForm))
    start, finish = ends
    names = room_names(topology)

    # The order of carving would give away the route of a generator such as the backtracker.
    doors = topology.wall_rooms[is_open]
    if rng:
        doors = rng.permuted(rng.permutation(doors), axis=1)
    sections = {
        "ADJLIST": [word for a, b in doors.tolist() for word in (names[a], "<-->", names[b], ";")],
        "ORIGIN": [names[start]],
        "TARGET": [names[finish]],
    }
    if route and form == "coordinates":
        sections["PATH"] = [names[room] for room in route.rooms]
    elif route:
        sections["PATH"] = _as_moves(_as_grid(topology), route.rooms, form)
    tokens = []
    for section, words in sections.items():
        tokens += [f"<{section}_START>", *words, f"<{section}_END>"]
    return tokens


def room_names(topology: Topology) -> list[str]:
    """The token for each room."""
    if isinstance(topology, Grid):
        return [f"({row},{column})" for row, column in topology.cells.tolist()]
    return [f"({room})" for room in range(topology.room_count)]


def rooms_along(topology: Topology, start: int, moves: Iterable[str]) -> Iterator[int]:
    """The room that each compass word or turn leads to, through any wall. Off the grid it is -1."""
    grid = _as_grid(topology)
    (row, column), heading = grid.cells[start].tolist(), 0
    for move in moves:
        heading = COMPASS.index(move) if move in COMPASS else (heading + TURNS.index(move)) % 4
        down, across = STEPS[heading]
        row, column = row + down, column + across
        is_on_grid = 0 <= row < grid.rows and 0 <= column < grid.columns
        yield int(grid.room_ids[row, column]) if is_on_grid else -1


def _as_moves(grid: Grid, rooms: list[int], form: RouteForm) -> list[str]:
    headings = [STEPS.index(tuple(step)) for step in np.diff(grid.cells[rooms], axis=0).tolist()]
    if form == "compass":
        return [COMPASS[heading] for heading in headings]
    return [TURNS[(after - before) % 4] for before, after in pairwise([0, *headings])]


def _as_grid(topology: Topology) -> Grid:
    if not isinstance(topology, Grid):
        raise OptionError(
            "compass words and turns need a flat grid of whole square rooms",
            advice=["use `tokens=coordinates`"],
        )
    return topology
