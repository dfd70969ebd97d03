"""What a stage is told about the maze that it is making, and what it may say about the size."""

import math
from dataclasses import dataclass

from mazeframe.model.extent import Extent
from mazeframe.model.topology import NARROWEST_DOOR
from mazeframe.pipeline.goals import Goal

NO_EXTENT = Extent(1)
"""Stands in while the stages are asked about the size."""


@dataclass(frozen=True, kw_only=True)
class Context:
    """The optional last argument of a modifier or a transform. Lengths are in rooms."""

    goal: Goal
    font: str | None = None
    smooth: bool = False
    """Whether rooms should be cut to an outline, and not kept or dropped whole."""
    is_voronoi: bool = False
    """Whether the rooms are Voronoi cells, which may shift."""
    is_round: bool = False
    """Whether the topology is a disc, and not a rectangle."""

    copies: int = 1
    """How many times the layout is repeated, as for floors."""
    wanted_rooms: float | None = None
    """How many rooms the user or the goal calls for, if either does."""
    page_rooms: float = math.inf
    """About how many rooms a plain maze could have on the page."""
    area: tuple[float, float] | None = None
    """The width and the height that a sheet or a book has for the maze, in millimetres."""

    door_mm: float = 0
    """How wide the age's doors are."""

    has_placed_ends: bool = False
    """Whether the user said where the start or the finish is."""

    extent: Extent = NO_EXTENT
    """The size that this stage's result should have."""
    frame: float | None = None
    """The width over the height of the whole picture, if the user or the page decides it."""
    narrowest_door: float = NARROWEST_DOOR
    ends: tuple[int, int] = (0, 0)
    """The start and the finish, for a modifier that `avoids_ends`."""

    def advice_for(self, rooms: float) -> list[str]:
        """How the user can ask for so many rooms, unless the goal decides the size."""
        if self.goal.sets_size:
            return []
        if not self.extent.size:
            return [f"use `rooms={float(f'{rooms:.2g}'):.0f}` or more"]
        growth = math.sqrt(rooms / self.extent.rooms)
        rows, columns = (math.ceil(side * growth) for side in self.extent.size)
        return [f"use `size={rows}x{columns}`"]


@dataclass(frozen=True, kw_only=True)
class Sizing:
    """What the stages say about the size. Rooms are counted on one floor."""

    fewest: int = 2
    usual: int | None = None
    """The rooms to have if nothing else decides."""
    roomy: float = 0
    """A goal that calls for fewer rooms gets this many, if the page can hold them."""
    size: tuple[int, int] | None = None
    """Rows and columns to have on a grid, if the user gives no size."""
    aspect: float | None = None
    """Its width over its height, if it cannot take the proportions of its page."""
    fill: float = 1
    """The share of its frame that has rooms."""
    is_wide: bool = False
    """Whether it looks best wider than high, though it can take any proportions."""
    is_cut: bool = False
    """Whether its rooms are cut to an outline."""
    smallest_room_mm: float = 0
