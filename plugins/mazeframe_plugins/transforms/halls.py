"""Open halls where the user wants them, with the maze carved round them."""

import re
from dataclasses import replace
from typing import Annotated, Any

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, Hall, Maze, Option, OptionError, hookimpl
from mazeframe.graphs import kruskal
from mazeframe.kit import Ints, Register

HALL = re.compile(r"(\d{1,9}),(\d{1,9}),([1-9]\d{0,8})x([1-9]\d{0,8})")


def _parsed(given: Any) -> tuple[Hall, ...]:
    try:
        text = (
            given if isinstance(given, str) else " ".join("{},{},{}x{}".format(*it) for it in given)
        )
    except (TypeError, IndexError):
        text = "?"
    matches = [HALL.fullmatch(each) for each in text.replace(";", " ").split()]
    if not all(matches):
        raise OptionError(
            f"`halls` takes a row, a column and a size, as 2,3,4x5; not {given!r:.40}"
        )
    return tuple(Hall(*map(int, match.groups())) for match in matches if match)


PLACES = Option(
    "Open halls, each as its top left room and its size: '2,3,4x5 10,10,3x3'.",
    check=_parsed,
    metavar="LIST",
)


def halls(maze: Maze, rng: Generator, *, places: Annotated[Any, PLACES] = ()) -> Maze:
    """Clear open halls. Each keeps just the doors that it needs, so it makes no short cut."""
    grid = maze.grid
    hall_of = np.zeros(grid.room_count, np.int32)
    for number, hall in enumerate(places, 1):
        hall_of[_rooms_of(hall, grid, hall_of)] = number
    one_side, other_side = hall_of[grid.wall_rooms].T
    is_inside = (one_side == other_side) & (one_side > 0)
    is_edge = one_side != other_side
    kept = maze.opened[~(is_inside | is_edge)[maze.opened]]
    inside = np.flatnonzero(is_inside)

    # Kruskal's algorithm keeps a door only if it joins what is still apart. A hall that lies in
    # rock had no door, so it may have a new one to any room that is not rock.
    is_rock = maze.doorless_rooms & maze.rock & (hall_of == 0)
    old_doors = rng.permutation(np.flatnonzero(is_edge & maze.is_open))
    new_doors = rng.permutation(np.flatnonzero(is_edge & ~is_rock[grid.wall_rooms].any(axis=1)))
    walls = np.concatenate([kept, inside, old_doors, new_doors])
    tree = walls[kruskal(grid.room_count, grid.wall_rooms[walls], np.arange(len(walls)))]
    opened = np.concatenate([kept, inside, tree[is_edge[tree]]])
    cleared = replace(maze, opened=opened, solution=None)
    if (cleared.steps_from(maze.start)[hall_of > 0] < 0).any() and maze.rock:
        raise OptionError("no passage comes near one of the `halls`", advice=["make it larger"])
    return cleared


def _rooms_of(hall: Hall, grid: Grid, hall_of: Ints) -> Ints:
    row, column, rows, columns = hall
    rooms = grid.room_ids[row : row + rows, column : column + columns]
    name = f"the hall at {row},{column}"
    if rooms.shape != (rows, columns) or (rooms < 0).any():
        size = f"{grid.rows}x{grid.columns}"
        raise OptionError(f"{name} reaches outside the maze, which is {size}", option="halls")
    if hall_of[rooms].any():
        raise OptionError(f"{name} overlaps another", option="halls")
    return rooms


@hookimpl
def register_transforms(register: Register) -> None:
    register(halls, shortcut=True, grid_only=True, keeps_solvable=True, adds_loops=True)
