"""The puzzles of a sheet or a book. A page has its own goal and seed, and depends on no other."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.errors import OutOfReachError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.advice import out_of_reach
from mazeframe.pipeline.compatibility import checked, conflict_in
from mazeframe.pipeline.generate import find
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.mixture import mixed_specs
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.search import Failure
from mazeframe.pipeline.series import Progress, all_different, seed_in_series
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.page_style import Candidate, PageStyle
from mazeframe.printing.puzzles import Puzzle
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import collecting_remarks, repeat
from mazeframe.seeds import derived_seed, random_stream

MOST_REDRAWS = 40
"""So many repeats for one page show that the options allow no other maze."""


def printed_specs(
    parsed: ParsedOptions, wall_width: str | None, defaults: Mapping[str, Any] = {}
) -> list[MazeSpec]:
    """A spec for each combination of the generators, topologies and shapes that are listed."""
    specs = [replace(spec, wall_width=wall_width) for spec in mixed_specs(parsed, defaults)]
    for spec in specs:
        rooms = spec.extent.rooms * spec.copies if spec.extent else 0
        limits.GRADED_ROOMS.check(rooms, "no page could show so many")
    return specs


def usable_specs(specs: Sequence[MazeSpec], goal: Goal) -> list[MazeSpec]:
    """The specs with a goal. A conflict is refused, unless each choice in it has another use."""

    def choices(spec: MazeSpec) -> set[str]:
        modifiers = [each.given for each in spec.modifiers]
        return {f"{spec.topology} {modifiers}", f"rule {spec.rule}"}

    aimed = [replace(spec, goal=goal) for spec in specs]
    usable = [spec for spec in aimed if not conflict_in(spec)]
    served = set().union(*map(choices, usable))
    return [checked(spec) for spec in aimed if spec in usable or not choices(spec) <= served]


@dataclass(frozen=True)
class PuzzleSeries:
    """Maze k is for `goals[k]`, and follows one of the user's `specs` or one that its style adds.

    `preferred` has any candidates that a page is to try before all those.
    """

    specs: Sequence[MazeSpec]
    goals: Sequence[Goal]
    style: PageStyle
    seed: int
    preferred: Sequence[Sequence[Candidate]] = ()
    _made_early: dict[int, Puzzle] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for goal in {self.goals[0], self.goals[-1]}:
            usable_specs(self.specs, goal)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the mazes are made from."""
        return [path for spec in self.specs for path in spec.input_files]

    def puzzles(self, jobs: int | None, progress: Progress | None) -> list[Puzzle]:
        """Every puzzle. One that repeats an earlier one is drawn again."""

        def redrawn(index: int) -> Iterator[Puzzle]:
            return (self.puzzle(index, redraws) for redraws in range(1, MOST_REDRAWS))

        first_draws = enumerate(in_parallel(self._first_draw, range(len(self.goals)), jobs))
        choices = (chain([first], redrawn(index)) for index, first in first_draws)
        puzzles = []
        for puzzle in all_different(choices, lambda each: each.key, ["use more `rooms`"]):
            puzzles.append(puzzle)
            if progress:
                progress(1)
        return puzzles

    def extremes(self, advice: Sequence[str]) -> list[Puzzle]:
        """The longest puzzle for each age, and the shortest, of those that have a goal.

        Making these first brings a refusal at once. `advice` is how to get a larger box.
        """
        aimed = [index for index, goal in enumerate(self.goals) if goal.sets_size]
        aimed.sort(key=lambda index: self.goals[index].minutes or self.goals[index].level or 0)
        longest = {self.goals[index].age: index for index in aimed}
        try:
            for index in dict.fromkeys([*longest.values(), *aimed[:1]]):
                self._made_early[index] = self._first_draw(index)
        except OutOfReachError as error:
            error.advice += tuple(advice)
            raise
        return list(self._made_early.values())

    def samples(self, count: int) -> list[Puzzle]:
        """The last puzzle of each of so many equal parts of the series."""
        total = len(self.goals)
        return [self.puzzle(math.ceil(total * part / count) - 1) for part in range(1, count + 1)]

    def puzzle(self, index: int, redraws: int = 0) -> Puzzle:
        """The puzzle from the first candidate that meets its goal and suits the page."""
        seed, style = seed_in_series(self.seed, index + 1, redraws), self.style
        own = self._own_specs(index)
        preferred = style.variations(index, own[0])
        if self.preferred:
            preferred = (
                each._replace(spec=replace(each.spec, rule=own[0].rule))
                for each in self.preferred[index]
            )
        too_fine: list[Puzzle] = []
        failures: list[tuple[MazeSpec, Failure]] = []
        for candidate in chain(preferred, map(Candidate, own)):
            spec = style.fitted(candidate.spec)
            with collecting_remarks() as remarks:
                found = find(spec, seed)
            if isinstance(found, Failure):
                failures += [] if candidate.is_optional else [(spec, found)]
                continue
            puzzle = style.puzzle(index, found, spec, candidate.is_optional)
            if not puzzle or (candidate.is_optional and remarks):
                continue
            if style.has_room_for(puzzle):
                for remark in (*candidate.remarks, *remarks):
                    repeat(remark)
                return puzzle
            too_fine += [] if candidate.is_optional else [puzzle]
        if too_fine:  # Printing it says by how much.
            return min(too_fine, key=lambda puzzle: puzzle.size.prod())
        if failures:
            raise out_of_reach(failures[0][0], seed, failures[0][1])
        raise OutOfReachError(
            "the pictures of the theme leave too little room for this maze",
            advice=["leave out `theme`"],
        )

    def _first_draw(self, index: int) -> Puzzle:
        return self._made_early.get(index) or self.puzzle(index)

    def _own_specs(self, index: int) -> list[MazeSpec]:
        """The user's specs, in the order to try. Each round of pages begins with each once."""
        specs = usable_specs(self.specs, self.goals[index])
        round_number, place = divmod(index, len(specs))
        shuffled = random_stream(derived_seed(self.seed, 0, round_number)).random(len(specs))
        ordered = [specs[position] for position in np.roll(shuffled.argsort(), -place)]
        rank = self._rank(index)
        return [
            replace(each, rule=each.rule.share(rank)) if each.rule else each for each in ordered
        ]

    def _rank(self, index: int) -> float:
        """Where a page's goal stands among the others, from 0 to 1. If all are one, its place."""
        hardnesses = sorted({goal.hardness for goal in self.goals})
        if len(hardnesses) == 1:
            return (index + 0.5) / len(self.goals)
        return hardnesses.index(self.goals[index].hardness) / (len(hardnesses) - 1)
