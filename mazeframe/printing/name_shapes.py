"""A series in which each maze has the shape of a pupil's first name."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace

from mazeframe.analysis.ages import ADULT
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.pipeline.plan import Plan
from mazeframe.printing.maze_figures import LABELLED_ROOM
from mazeframe.printing.purpose import Purpose
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import SMALLEST_ROOM, TYPICAL_LEVEL, Series
from mazeframe.remarks import collecting_remarks, remark, repeat

SMALLEST_WITH_LABELS = 1.15 * LABELLED_ROOM
"""The margin allows for the words beside the arrows."""

MOST_STEPS_OFF = 3
"""A name's maze may be this many levels, or years, from what was asked for."""


@dataclass(frozen=True)
class NameSeries(Series):
    """Maze k spells `names[k]`, and a maze with no name is plain.

    One long name must not stop a class. So where a name cannot have its level or age, it takes the
    nearest one that it can have. If that fails too, the maze is plain. Either gets a remark.
    """

    names: Sequence[str] = ()
    font: str | None = None

    def __post_init__(self) -> None:
        if not any(self.names):
            raise OptionError("`name_shapes` needs `names`")
        for plan in self.plans:
            for keyword in ("shape", "text", "reveal", "wrap"):
                if getattr(plan.request, keyword):
                    raise OptionError(f"give `name_shapes` or `{keyword}`, not both")

    def _puzzle(self, index: int, attempt: int = 0) -> Puzzle:
        name, wanted = self.names[index], self.purposes[index]
        if not name:
            return super()._puzzle(index, attempt)
        for purpose in _nearest_first(wanted):
            if puzzle := self._spelled(purpose, index, attempt):
                if purpose != wanted:
                    remark(
                        f"the name {name!r} makes no maze for {_in_words(wanted)}, "
                        f"so its maze is for {_in_words(purpose)}"
                    )
                return puzzle
        remark(
            f"the name {name!r} does not fit the page at its level or age, so its maze is plain",
            advice=["choose a larger `paper`"],
        )
        return super()._puzzle(index, attempt)

    def _spelled(self, purpose: Purpose, index: int, attempt: int) -> Puzzle | None:
        """The maze in the shape of the name, if it can be made and leaves room for a pencil."""
        series = replace(
            Series(**{field.name: getattr(self, field.name) for field in fields(Series)}),
            plans=[self._spelling(plan, self.names[index]) for plan in self.plans],
            purposes=[purpose] * len(self.purposes),
        )
        with collecting_remarks() as remarks:
            try:
                puzzle = series._puzzle(index, attempt)
            except OutOfReachError:
                return None
            except OptionError as error:
                raise error.within(self.names[index]) from None
        if self.room_size(puzzle) <= (
            SMALLEST_WITH_LABELS if puzzle.instruction else SMALLEST_ROOM
        ):
            return None
        for warning in remarks:
            # The level decides the rooms, and true outlines can be read with few of them.
            if not (warning.option == "rooms" and series.plans[0].is_smooth):
                repeat(warning.within(self.names[index]))
        return puzzle

    def _spelling(self, plan: Plan, name: str) -> Plan:
        """Letters with their true outlines can be read even when they hold few rooms."""
        spelling = plan.changed(text=name, font=self.font)
        with suppress(OptionError):  # Some generators need whole square rooms.
            return spelling.changed(smooth=True)
        return spelling


def _nearest_first(wanted: Purpose) -> list[Purpose]:
    """The purpose, and then older ages, or levels towards the middle of the scale."""
    steps = range(MOST_STEPS_OFF + 1)
    if wanted.level:
        direction = 1 if wanted.level <= TYPICAL_LEVEL else -1
        return [replace(wanted, level=wanted.level + direction * step) for step in steps]
    if wanted.age:
        return [
            replace(wanted, age=wanted.age + step) for step in steps if wanted.age + step <= ADULT
        ]
    return [wanted]


def _in_words(purpose: Purpose) -> str:
    return f"level {purpose.level:g}" if purpose.level else f"age {purpose.age}"
