"""What an attempt to read a picture is told, how it can end, and the choice between rivals."""

import re
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Reading

Shade: TypeAlias = Literal["dark", "light"]

CLEARLY_BETTER = 0.15
"""An attempt beats a rival if it explains this much more of the picture."""

SHADE_ADVICE = ("give `wall_shade=dark` if the walls are the darker part", "`wall_shade=light`")


class Hints(NamedTuple):
    """What the user has settled."""

    shade: Shade | None
    threshold: float | None
    size: tuple[int, int] | None


class DoubtError(FileError):
    """Why a maze that fits a lattice cannot be trusted."""


class Found(NamedTuple):
    """A maze that was read, and its walls as tiles."""

    reading: Reading
    walls: Bools

    @property
    def is_closed(self) -> bool:
        """Whether its outer wall has no gap."""
        return all(edge.all() for edge in edges_of(self.walls))

    @property
    def may_be_a_frame(self) -> bool:
        """Whether its outer wall is closed, and it has no start or a corridor all the way round."""
        has_ring = not any(edge.any() for edge in edges_of(self.walls[1:-1, 1:-1]))
        return self.is_closed and (has_ring or not self.reading.starts)


class Attempt(NamedTuple):
    """One way to explain the picture. `fit` is the share of its edges that this explains."""

    fit: float
    shade: Shade
    outcome: Found | DoubtError


def rows_and_columns(text: str) -> tuple[int, int]:
    """The two numbers in `6x8`."""
    match = re.fullmatch(r"([1-9]\d{0,4}) ?[x×] ?([1-9]\d{0,4})", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 6x8")
    return int(match[1]), int(match[2])


def faint_doubt(place: str, strengths: Floats) -> DoubtError:
    """The doubt about things of these strengths, which are between floor and wall."""
    below, above = max(0.8 * strengths.min(), 0.02), min((2 * strengths.max() + 1) / 3, 0.98)
    return DoubtError(
        f"near {place} is something fainter than the walls, which could be wall or floor",
        advice=[
            f"give `wall_threshold={below:.2f}` if all such things are walls",
            f"`wall_threshold={above:.2f}` if none is",
        ],
    )


def choose(attempts: list[Attempt]) -> Found | DoubtError:
    """The reading that the best attempts agree on, or else what is in doubt."""
    best_fit = max(attempt.fit for attempt in attempts)
    contenders = [attempt for attempt in attempts if attempt.fit > best_fit - CLEARLY_BETTER]
    contenders.sort(key=lambda attempt: (attempt.shade != "dark", -attempt.fit))
    mazes = [(outcome, shade) for _, shade, outcome in contenders if isinstance(outcome, Found)]
    doubts = [(error, shade) for _, shade, error in contenders if isinstance(error, DoubtError)]
    if not mazes:  # A doubt about a detail says more than one about the walls' shade.
        return min((error for error, _ in doubts), key=lambda error: error.option == "wall_shade")

    # A margin can pass for an outer wall, so such a maze gives way to the smaller one inside it.
    (best, best_shade), *rivals = sorted(mazes, key=lambda maze: maze[0].walls.size)
    rival_shades = {
        shade
        for rival, shade in rivals
        if not np.array_equal(rival.walls, best.walls)
        and not (shade != best_shade and rival.is_closed)
    }
    # An attempt that is in doubt only about a faint spot is a rival too.
    rival_shades |= {
        shade for error, shade in doubts if error.option == "wall_threshold" and shade != best_shade
    }
    if rival_shades:
        advice = () if best_shade in rival_shades else SHADE_ADVICE
        return DoubtError("two of its colours could each be the walls", advice=advice)
    return best


def edges_of(cells: Bools) -> list[Bools]:
    """The top, bottom, left and right rows of an array."""
    return [cells[0], cells[-1], cells[:, 0], cells[:, -1]]
