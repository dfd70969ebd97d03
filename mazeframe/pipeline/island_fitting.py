"""Fitting a maze to its page when its text stands on an island, with the rooms around it."""

from dataclasses import replace

import numpy as np

from mazeframe.analysis.ages import moves_at
from mazeframe.model.extent import Extent
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.topology import Topology
from mazeframe.pipeline.page_fitting import PageFitter
from mazeframe.pipeline.plan import Plan

LEGIBLE_STROKE = 3
"""Letters hold the maze only if their strokes can be this many rooms wide."""

WIDEST_TEXT = 4
"""Letters with a greater aspect than this would make a thin strip, in which no route can wind."""

USUAL_KEPT_SHARE = 0.72
"""About this share of the rooms is left around an island."""

FREE_ASPECT = 1.5
"""The maze's width over its height, when there is no page to fill."""

FEWEST_ROOMS, ROOMS_PER_MOVE = 40, 4.6
"""A child's maze gets more rooms than it needs, since narrow borders leave space for letters."""


def fitter_for(plan: Plan, spec: PrintSpec | None, sample: Topology, rooms: float) -> PageFitter:
    """The fitter for a maze of about so many rooms.

    A text is an island, unless the rooms are small enough to fill it and leave it easy to read.
    """
    fitter, shape = PageFitter(plan, spec, sample), plan.shape
    if not (shape and shape.stroke):
        return fitter
    is_for_a_child = plan.request.age and moves_at(plan.request.age)
    if is_for_a_child or plan.request.invert or shape.aspect > WIDEST_TEXT:
        return IslandFitter(plan, spec, sample)
    rooms = plan.total_rooms() if plan.extent else rooms
    legible_rooms = plan.request.floors * shape.area.area * (LEGIBLE_STROKE / shape.stroke) ** 2
    letters_hold_it = legible_rooms <= rooms <= fitter.most_rooms
    return fitter if letters_hold_it else IslandFitter(plan, spec, sample)


class IslandFitter(PageFitter):
    """Lays out a plain maze, and clears an island in it. Its callers count the rooms that stay."""

    def __init__(self, plan: Plan, spec: PrintSpec | None, sample: Topology) -> None:
        self._text, self._font = str(plan.request.text), plan.request.font
        self._kept_share = USUAL_KEPT_SHARE
        super().__init__(plan.changed(text=None, font=None, invert=None), spec, sample)

    @property
    def most_rooms(self) -> float:
        """About how many rooms the page can hold around the island."""
        return super().most_rooms * self._kept_share

    def fewest_rooms(self, child_moves: float) -> float:
        """The fewest rooms on a floor that leave space for large letters."""
        floors = self.plan.request.floors
        return min(
            max(FEWEST_ROOMS, ROOMS_PER_MOVE * child_moves / floors), self.most_rooms / floors
        )

    def carved(self, rooms: float, most_moves: float, rng: np.random.Generator) -> Maze | None:
        """A maze that has about so many rooms around its island. None means to try again."""
        return super().carved(rooms / self._kept_share, most_moves, rng)

    def _floor(
        self, extent: Extent, aspect: float | None, door: float, rng: np.random.Generator
    ) -> Topology | None:
        from mazeframe.shapes.islands import with_island

        whole = super()._floor(extent, aspect, door, rng)
        if not (whole and whole.is_connected):
            return whole
        floor = with_island(whole, self._text, self._font)
        if floor:
            self._kept_share = floor.room_count / whole.room_count
        return floor

    def _extent(self, rooms: float, aspect: float | None) -> Extent:
        extent = super()._extent(rooms, aspect)
        if self.plan.request.rooms:
            return replace(extent, rooms=round(extent.rooms / self._kept_share))
        return extent

    def _aspect(self, rooms: float) -> float | None:
        return super()._aspect(rooms) or FREE_ASPECT
