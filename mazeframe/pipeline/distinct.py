"""Telling the mazes of a series apart, and leaving out the repeats."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.model.maze import Maze
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup

MOST_REPEATS_IN_A_ROW = 5_000
"""After this many, we take it that the options allow no other maze, or hardly any."""


@dataclass(frozen=True, kw_only=True)
class Uniqueness:
    """Whether a series may repeat itself."""

    unique: Annotated[
        bool, CoreOption("Skip each maze whose walls came earlier in the series.")
    ] = False


UNIQUENESS = OptionGroup.of(Uniqueness, "series")


def layout_key(maze: Maze) -> int:
    """A 64-bit hash of a maze's doors and labels.

    The ends are left out: a model that has seen these walls has seen this maze.
    """
    digest = hashlib.sha256(maze.topology.wall_rooms.tobytes() + maze.is_open.tobytes())
    if maze.labels:
        digest.update(repr(maze.labels).encode())
    return int.from_bytes(digest.digest()[:8])


def first_appearances(keys: Iterable[int], wanted: int) -> list[int]:
    """The positions, from 1, of the first keys that have not come before.

    >>> first_appearances([7, 7, 3, 7, 5, 9], wanted=3)
    [1, 3, 5]
    """
    limits.UNIQUE_MAZES.check(wanted, "lower `count`", "lower `first`")
    seen: set[int] = set()
    positions: list[int] = []
    for position, key in enumerate(keys, start=1):
        if key not in seen:
            seen.add(key)
            positions.append(position)
        if len(positions) == wanted:
            return positions
        if position - positions[-1] >= MOST_REPEATS_IN_A_ROW:
            break
    raise OptionError(
        f"`unique` needs {wanted:,} different mazes, but these options gave only {len(seen):,}, "
        f"and then {MOST_REPEATS_IN_A_ROW:,} repeats in a row",
        advice=["use a larger `size`", "lower `count`"],
    )
