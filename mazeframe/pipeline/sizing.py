"""The one place that decides how large a maze is.

The user's size comes first. Failing that the goal decides, and failing that the stages. Any size
but the user's is then kept between what the stages need and what the page can hold.
"""

import math
from dataclasses import replace
from itertools import product

from mazeframe import limits
from mazeframe.analysis.ages import band_of
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.pipeline.context import Context, Sizing
from mazeframe.pipeline.layout import sample_builder, sample_of
from mazeframe.pipeline.page import PageFit, plain_capacity
from mazeframe.pipeline.rules import sizing_for
from mazeframe.pipeline.spec import MazeSpec

DEFAULT_ROOMS = 400
FEWEST_FOR_A_FIGURE = 9

ESTIMATE_ERROR = 1.1
"""A page may hold this many times as many rooms as was estimated."""

COMFORT = 1.8
"""With no goal to meet, a page gets this many times fewer rooms than it could hold."""

FEW_ROOMS = 300
NEARBY = list(product((1, 1.1, 0.9, 1.2, 0.8), (1, 1.2, 0.83)))
"""With few rooms, one row more matters a lot. So these factors of rooms and aspect are tried."""


class Sizer:
    """The size for each try at one maze. After a miss, `growth` and the `page` are corrected."""

    def __init__(self, spec: MazeSpec) -> None:
        self.spec, self.growth = spec, 1.0
        goals_rooms = spec.figure.rooms / spec.copies if spec.figure else None
        self._context = Context(
            goal=spec.goal,
            font=spec.font,
            smooth=spec.is_smooth,
            is_voronoi=spec.topology.has("clip"),
            is_round=spec.topology.has("round"),
            copies=spec.copies,
            area=spec.area,
            door_mm=band_of(spec.goal.age).door_mm if spec.goal.age else 0,
            has_placed_ends=spec.has_placed_ends,
            wanted_rooms=spec.extent.rooms if spec.extent else goals_rooms,
            page_rooms=plain_capacity(spec) / spec.copies if spec.has_page else math.inf,
        )
        sizing = Sizing(fewest=FEWEST_FOR_A_FIGURE) if spec.figure else Sizing()
        for stage in spec.stages:
            sizing = stage.ask("sizing", sizing, self._context, otherwise=sizing)
        if spec.rule:
            sizing = sizing_for(spec.rule.rule, sizing, self._context)
        self.sizing = sizing
        self.page = PageFit(spec, sizing) if spec.has_page and not spec.fits_page_itself else None
        self.fixed = spec.extent
        if sizing.size and not self.fixed and isinstance(sample_of(spec, 1), Grid):
            self.fixed = Extent.of_size(*sizing.size)

    @property
    def rooms(self) -> int:
        """The rooms to ask for on one floor."""
        if self.fixed:
            return self.fixed.rooms
        spec, sizing = self.spec, self.sizing
        usual = sizing.usual or DEFAULT_ROOMS
        if self.page and not (spec.goal.sets_size or sizing.smallest_room_mm):
            usual = min(usual, round(self._most_rooms / COMFORT))
        growth = 1 if spec.fits_page_itself else self.growth
        wanted = growth * max(self._context.wanted_rooms or usual, sizing.roomy)
        return max(round(min(wanted, self._most_rooms)), sizing.fewest)

    @property
    def is_hopeless(self) -> bool:
        """Whether the estimates show that no try can succeed."""
        spec, rooms = self.spec, self.rooms
        if spec.goal.is_tailored:
            asked = rooms * self.sizing.fill if self.fixed and self.fixed.size else rooms
            if asked > ESTIMATE_ERROR * self._most_rooms:
                return True
        is_plain = not (spec.transforms or spec.generator.has("sets_route"))
        if not (spec.figure and is_plain and spec.generator.has("perfect")):
            return False
        fewest, most = spec.figure.room_range
        return not fewest <= rooms * spec.copies <= most / self.sizing.fill

    def context(self) -> Context:
        """The size of the next try, and all else that its stages are told."""
        rooms, frame = self.rooms, self._frame()
        door = self.page.narrowest_door(rooms * self.spec.copies) if self.page else None
        return replace(
            self._context,
            extent=self._extent(rooms, frame),
            frame=frame,
            narrowest_door=door or self._context.narrowest_door,
        )

    @property
    def _most_rooms(self) -> float:
        most = limits.GRADED_ROOMS.most if self.spec.figure else limits.ROOMS.most
        return min(self.page.most_rooms if self.page else most, most) / self.spec.copies

    def _frame(self) -> float | None:
        if self.spec.aspect or not self.page:
            return self.spec.aspect
        return self.page.aspect(self.rooms * self.spec.copies / self.sizing.fill)

    def _extent(self, rooms: int, frame: float | None) -> Extent:
        spec = self.spec
        if self.fixed and self.fixed.size:
            return self.fixed
        is_lattice = spec.topology.has("fixed") and spec.copies == 1 and not self.sizing.aspect
        page, aspect, fill = self.page, frame or 1, self.sizing.fill
        if not (page and is_lattice and rooms < FEW_ROOMS) or spec.aspect or self.fixed:
            return Extent(rooms, aspect)

        def misfit(extent: Extent) -> tuple[bool, float]:
            topology = sample_builder(spec)(Extent(round(extent.rooms / fill), extent.aspect))
            is_cramped, empty_share = page.empty_share(topology)
            return is_cramped, round(
                empty_share + abs(fill * topology.room_count / rooms - 1) / 2, 3
            )

        return min(
            (Extent(round(more * rooms), wider * aspect) for more, wider in NEARBY), key=misfit
        )
