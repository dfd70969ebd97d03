"""Links: walls that join rooms which share no side on the page."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeframe.arrays import Floats, Ints, frozen
from mazeframe.errors import OptionError, unknown
from mazeframe.geometry.vectors import norms
from mazeframe.model.mesh import DECIMALS
from mazeframe.model.polylines import Polylines

UNDER, STAIRS, SEAM = KINDS = ("under", "stairs", "seam")

PLAIN_NAMES = {UNDER: "bridges", STAIRS: "stairs", SEAM: "seams"}

STAIRS_LENGTH = 1.0
"""Climbing one floor is as far as crossing one room."""


class Links:
    """Some of a topology's walls, each with its kind and its two ports.

    A port is the (x, y) on the page where the passage leaves a room. `ports[link]` has one for
    each of the wall's rooms, in the same order as `wall_rooms`. One kind will do for them all.

    - `under` passes beneath a third room. Each port is the middle of a side of that room.
    - `stairs` lead to another floor. Each port is its room's centre.
    - `seam` leaves by one edge of the picture and enters by another. Each port is the middle of
      an outer side of its room.

    >>> Links([4], "seam", [[(3, 0.5), (0, 0.5)]])
    <Links: 1 seam>
    """

    def __init__(self, walls: ArrayLike, kinds: str | ArrayLike, ports: ArrayLike) -> None:
        self.walls: Ints = frozen(np.array(walls, np.int32).reshape(-1))
        given_kinds = np.array(kinds, np.str_)
        given_ports = np.array(ports, np.float64).round(DECIMALS)
        if given_kinds.ndim and given_kinds.shape != self.walls.shape:
            raise OptionError("links need one kind, or a kind for each wall")
        is_known = np.isin(given_kinds, KINDS)
        if not is_known.all():
            raise unknown("kind of link", str(given_kinds[~is_known].flat[0]), KINDS)
        if given_ports.size != 4 * len(self.walls) or not np.isfinite(given_ports).all():
            raise OptionError("each link needs two ports, and each port is a finite (x, y)")
        self.kinds: NDArray[np.str_] = np.broadcast_to(given_kinds, self.walls.shape)
        self.ports: Floats = frozen(given_ports.reshape(-1, 2, 2))

    @classmethod
    def joined(cls, parts: Sequence["Links"]) -> "Links":
        """All the links of these parts."""
        return cls(
            np.concatenate([part.walls for part in parts]),
            np.concatenate([part.kinds for part in parts]),
            np.concatenate([part.ports for part in parts]),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Links, (self.walls, self.kinds, self.ports)

    def __len__(self) -> int:
        return len(self.walls)

    def __repr__(self) -> str:
        counts = [f"{len(self.of_kind(kind))} {kind}" for kind in KINDS if kind in self.kinds]
        return f"<Links: {', '.join(counts) or 'none'}>"

    def select(self, which: ArrayLike) -> "Links":
        """The links chosen by a boolean mask, or by a list of indices."""
        which = np.asarray(which)
        return Links(self.walls[which], self.kinds[which], self.ports[which])

    def of_kind(self, kind: str) -> "Links":
        """The links of one kind."""
        return self.select(self.kinds == kind)

    @property
    def hidden_lengths(self) -> Floats:
        """How far each passage goes between its two ports. Crossing a seam takes no distance."""
        tunnel_lengths = norms(self.ports[:, 1] - self.ports[:, 0])
        kinds = [self.kinds == UNDER, self.kinds == STAIRS]
        return np.select(kinds, [tunnel_lengths, STAIRS_LENGTH], 0.0)


def in_words(kinds: Collection[str]) -> str:
    """These kinds of link, as a user would call them."""
    return " and ".join(PLAIN_NAMES[kind] for kind in KINDS if kind in kinds)


NO_LINKS = Links([], SEAM, [])


@dataclass(frozen=True, eq=False)
class Net:
    """What a flat picture needs to be folded into a solid: lines to `fold`, and `tabs` to glue.

    A tab is an open line that begins and ends on the edge of the maze.
    """

    folds: Polylines
    tabs: Polylines
