"""The two ways to make a maze of a text: in its letters, or around an island that holds them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from mazeframe import OutOfReachError, Topology
from mazeframe.kit import Context, Extent, Sizing, remark
from mazeframe.kit.areas import Shape, shape_of_area
from mazeframe_plugins.modifiers.outline.fitting import cut_to, frame_for, sizing_for
from mazeframe_plugins.modifiers.outline.islands import with_island
from mazeframe_plugins.modifiers.outline.lettering import lettering_area

WHOLE_STROKE, CUT_STROKE = 3.7, 2.1
"""To be read easily, a stroke must be this many whole rooms wide, or this many cut ones."""

WINDING_STROKE = 3.4
"""For a route to wind in letters, their strokes must be this many rooms wide."""

MARGIN = 1.2
"""A maze may have fewer rooms than were asked for."""

WIDEST_TEXT = 4
"""Letters with a greater aspect than this would make a thin strip, in which no route can wind."""

PAGE_SHARE = 0.12
"""Letters can hold about this share of the rooms that a plain maze has on the same page."""

OLDEST_CHILD = 11

KEPT_SHARE = 0.72
"""About this share of the rooms is left around an island."""

FREE_ASPECT = 1.5
"""An island maze's width over its height, when there is no page to fill."""

FEWEST_AROUND, ROOMY_AROUND, ROOMS_FOR_A_CHILD = 20, 40, 1.4
"""A child's maze gets more rooms than it needs, since narrow borders leave space for letters."""


@dataclass(frozen=True)
class InLetters:
    """The letters are the shape. `unit_rooms` would fill them if each stroke were one room wide."""

    shape: Shape
    unit_rooms: float
    context: Context

    def sizing(self, sizing: Sizing) -> Sizing:
        return sizing_for(self.shape, sizing, self.context)

    def frame(self, build: Callable[[Extent], Topology]) -> Extent:
        return frame_for(self.shape, self.context.extent, build)

    def rooms(self, topology: Topology) -> Topology:
        context = self.context
        letters = cut_to(self.shape, topology, context)
        is_cut = context.smooth or context.is_voronoi
        needed = self.unit_rooms * (CUT_STROKE if is_cut else WHOLE_STROKE) ** 2
        if letters.room_count < needed and not (is_cut and context.goal.sets_size):
            advice = context.advice_for(
                MARGIN * needed * context.extent.rooms / self._asked(letters)
            )
            if not is_cut and letters.room_count >= self.unit_rooms * CUT_STROKE**2:
                advice.append("add `smooth`")
            remark("the text has too few rooms to be read easily", advice)
        return letters

    def _asked(self, letters: Topology) -> int:
        """A size counts the rooms of the whole frame, and not only those in the letters."""
        extent = self.context.extent
        return letters.room_count if extent.size else extent.rooms


@dataclass(frozen=True)
class AroundLetters:
    """The letters stand on an island, so no door has to fit inside them."""

    words: str
    context: Context

    def sizing(self, sizing: Sizing) -> Sizing:
        wanted = self.context.wanted_rooms or 0
        roomy = max(ROOMY_AROUND, ROOMS_FOR_A_CHILD * wanted if _is_child(self.context) else 0)
        fewest = max(FEWEST_AROUND, sizing.fewest)
        return replace(sizing, fewest=fewest, roomy=roomy, fill=KEPT_SHARE, is_wide=True)

    def frame(self, build: Callable[[Extent], Topology]) -> Extent:
        extent = self.context.extent
        if extent.size:
            return extent
        return Extent(
            round(extent.rooms / KEPT_SHARE), extent.aspect if self.context.frame else FREE_ASPECT
        )

    def rooms(self, topology: Topology) -> Topology:
        if around := with_island(topology, self.words, self.context.font):
            return around
        raise OutOfReachError("there are too few rooms to go around the text")


TextLayout: TypeAlias = InLetters | AroundLetters


def layout_of(words: str, invert: bool, context: Context) -> TextLayout:
    """For an age or a time, letters hold the maze only if it has rooms enough to wind in them."""
    shape, unit_rooms = _letters(words, context.font, invert)
    if context.goal.is_tailored:
        fewest, most = unit_rooms * WINDING_STROKE**2, PAGE_SHARE * context.page_rooms
        is_legible = fewest <= (context.wanted_rooms or 0) <= most
        if _is_child(context) or invert or shape.aspect > WIDEST_TEXT or not is_legible:
            return AroundLetters(words, context)
    return InLetters(shape, unit_rooms, context)


def _is_child(context: Context) -> bool:
    return bool(context.goal.age and context.goal.age <= OLDEST_CHILD)


@lru_cache(maxsize=64)
def _letters(words: str, font: str | None, invert: bool) -> tuple[Shape, float]:
    letters = lettering_area(words, font)
    shape, stroke = shape_of_area(letters, invert), 2 * letters.area / letters.length
    return shape, shape.area.area / stroke**2
