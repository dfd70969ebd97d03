"""The kinds of maze that a theme mixes, and the ages that each one suits."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from mazeframe.analysis.ages import ADULT, YOUNGEST
from mazeframe.drawing.look import Look
from mazeframe.printing.purpose import Purpose

AGE_AT_LEVEL = (4, 5, 7, 8, 9, 11, 12, ADULT, ADULT, ADULT)
"""For each level from 1, the age whose kinds of maze suit it."""


@dataclass(frozen=True)
class Layout:
    """A kind of maze. What is None is left as the user's options have it."""

    topology: str | None = None
    look: str | None = None
    generator: str | None = field(default=None, compare=False)
    path_width: float | None = None
    weave: float | None = None
    floors: int | None = None
    is_shaped: bool = False
    youngest: int = field(default=YOUNGEST, compare=False)
    oldest: int = field(default=ADULT, compare=False)

    @property
    def options(self) -> dict[str, Any]:
        """Its keywords of `generate`."""
        names = "topology", "generator", "weave", "floors"
        return {name: value for name in names if (value := getattr(self, name))}

    def drawn_in(self, users_look: Look) -> Look:
        """Its own look, or else the user's."""
        if not self.look:
            return users_look
        options = {"path_width": self.path_width} if self.path_width else {}
        return Look(self.look, options, users_look.rock)


# Odd and even pages draw on separate lists. So two neighbours differ, whichever layouts fail.
ODD_PAGES = (
    Layout(),
    Layout("polar", youngest=4),
    Layout("hex", generator="backtracker"),
    Layout(generator="backtracker", weave=0.4, youngest=10),
    Layout(floors=2, youngest=10),
)
EVEN_PAGES = (
    Layout(look="corridors", generator="backtracker", path_width=0.75, oldest=4),
    Layout(look="corridors", generator="backtracker", youngest=5, oldest=8),
    Layout(is_shaped=True, youngest=5),
    Layout("voronoi", generator="backtracker", youngest=6),
    Layout(look="corridors", generator="backtracker", weave=0.5, youngest=7, oldest=10),
    Layout("voronoi", is_shaped=True, youngest=8),
    Layout("triangle", generator="backtracker", youngest=10),
)
FOR_LABELS = (Layout(),), (Layout("hex"),)
"""These have even rooms and plain doors, in which labels are easiest to follow."""

SETTLES_THE_SIZE = {"size", "rooms", "aspect"}
SETTLES_THE_OUTLINE = {"shape", "wrap", "labels", "start", "finish", *SETTLES_THE_SIZE}
SETTLES_THE_LINKS = {"weave", "floors", "wrap", "shape", "labels", "transform", *SETTLES_THE_SIZE}


def age_for(purpose: Purpose) -> int:
    """The age whose kinds of maze suit a purpose."""
    return purpose.age or (AGE_AT_LEVEL[round(purpose.level) - 1] if purpose.level else ADULT)


def layouts_for(index: int, age: int, given: Collection[str]) -> list[Layout]:
    """The layouts that suit a page, less whatever the user's `given` options have settled."""
    lists = FOR_LABELS if "labels" in given else (ODD_PAGES, EVEN_PAGES)
    odd, even = (_leaving(given, layouts) for layouts in lists)
    even = [layout for layout in even if layout not in odd]
    layouts = even if index % 2 else odd
    return [layout for layout in layouts if layout.youngest <= age <= layout.oldest]


def _leaving(given: Collection[str], layouts: tuple[Layout, ...]) -> list[Layout]:
    """The layouts that are still possible and different, with the given options left alone."""
    unset = dict.fromkeys({"topology", "look", "generator"}.intersection(given), None)
    if "look" in given:
        unset["path_width"] = None
    if "size" in given:
        unset["topology"] = None  # Rows and columns suggest square rooms.
    kept = [
        replace(layout, **unset)  # type: ignore[arg-type]
        for layout in layouts
        if not (layout.is_shaped and SETTLES_THE_OUTLINE.intersection(given))
        and not ((layout.weave or layout.floors) and SETTLES_THE_LINKS.intersection(given))
    ]
    return list(dict.fromkeys(kept))
