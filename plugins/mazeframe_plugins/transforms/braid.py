"""Braiding: open one more wall of a dead end, and it becomes part of a loop."""

from typing import Annotated

from numpy.random import Generator

from mazeframe import Maze, Option, hookimpl
from mazeframe.kit import Context, Control, Register, open_dead_ends

SHARE = Option(
    "The share of dead ends to turn into loops.",
    min=0,
    max=1,
    metavar="FRACTION",
    control=Control(label="Loops, 0 to 1", section="Maze", placeholder="0"),
)


def braid(
    maze: Maze, rng: Generator, context: Context, *, share: Annotated[float, SHARE] = 0.5
) -> Maze:
    """Turn dead ends into loops, so that there is more than one way through."""
    return open_dead_ends(maze, share, rng, keeps_route=context.goal.sets_size)


@hookimpl
def register_transforms(register: Register) -> None:
    register(braid, shortcut=True, off=0, keeps_solvable=True, adds_loops=True)
