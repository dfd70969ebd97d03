"""Which kinds of maze a theme gives a page, within what the user has settled."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mazeframe.analysis.ages import ADULT
from mazeframe.drawing.look import LOOK
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.dressing.theme import Layout
from mazeframe.registry.parsing import ParsedOptions

AGE_AT_LEVEL = (4, 5, 7, 8, 9, 11, 12, ADULT, ADULT, ADULT)
"""For each level from 1, the age whose kinds of maze suit it."""


@dataclass(frozen=True)
class Variation:
    """A layout, and those of its options that the user's own leave open."""

    layout: Layout
    options: dict[str, Any]


def age_for(goal: Goal) -> int:
    """The age whose kinds of maze suit a goal."""
    return goal.age or (AGE_AT_LEVEL[round(goal.level) - 1] if goal.level else ADULT)


def open_variations(
    layouts: Sequence[Layout], parsed: ParsedOptions, specs: Sequence[MazeSpec]
) -> list[Variation]:
    """The layouts that are still possible, once the user's choices have won."""
    given = parsed.given(REQUEST).keys() | parsed.given(LOOK).keys()
    if "text" in given or any(
        spec.generator.has("sets_route") or spec.fits_page_itself for spec in specs
    ):
        return []
    if "size" in given:
        given |= {"topology"}  # Rows and columns suggest square rooms.
    has_rule = any(spec.rule for spec in specs)
    has_own_rooms = any(spec.modifiers or spec.extent or spec.aspect for spec in specs)
    has_own_ends = bool(given & {"start", "finish"})
    shortcuts = {shortcut.name for shortcut in REQUEST.shortcuts.values()}

    variations = []
    for layout in layouts:
        changes_rooms = layout.is_shaped or layout.options.keys() & {*shortcuts, "rule"}
        if (changes_rooms and (has_own_rooms or has_own_ends)) or has_rule != layout.is_for_rules:
            continue
        options = {name: value for name, value in layout.options.items() if name not in given}
        look = {} if "look" in given else layout.look
        variations.append(Variation(layout, {**options, **look}))
    return variations
