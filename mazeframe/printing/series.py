"""The puzzles of a sheet or a book. A page has its own goal and seed, and depends on no other."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.analysis.ages import ADULT
from mazeframe.errors import MazeframeError, OptionError, OutOfReachError
from mazeframe.io.files import NoFile, PathLike
from mazeframe.model.maze import Maze
from mazeframe.pipeline.advice import out_of_reach
from mazeframe.pipeline.compatibility import checked, conflict_in
from mazeframe.pipeline.generate import find
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.load import load
from mazeframe.pipeline.mixture import mixed_specs
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.rule_choice import RuleChoice
from mazeframe.pipeline.search import Failure
from mazeframe.pipeline.series import Progress, all_different, seed_in_series
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.maze_figures import keeps_its_doors
from mazeframe.printing.page_style import Candidate, PageStyle
from mazeframe.printing.projects.store import MazeStore, origin_of
from mazeframe.printing.puzzles import Origin, Puzzle
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import MazeframeWarning, collecting_remarks, repeat
from mazeframe.seeds import derived_seed, random_stream

MOST_REDRAWS = 40
"""So many repeats for one page show that the options allow no other maze."""


def printed_specs(
    parsed: ParsedOptions,
    wall_width: str | None,
    defaults: Mapping[str, Any] = {},
    overrides: Mapping[str, Any] = {},
) -> list[MazeSpec]:
    """A spec for each combination of the generators, topologies and shapes that are listed."""
    mixed = mixed_specs(parsed, defaults, overrides=overrides)
    specs = [replace(spec, wall_width=wall_width) for spec in mixed]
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


def _in_turn(own: Sequence[MazeSpec]) -> Iterator[Candidate]:
    """The user's specs. The first keeps its turn even if the page cannot hold its minutes."""
    first, *others = own
    yield Candidate(first)
    if others and first.goal.minutes and not first.goal.age:
        shorter = MazeframeWarning(
            "some kinds in the mix cannot take so many `minutes` on this page, and are shorter"
        )
        as_an_adult = replace(first, goal=replace(first.goal, minutes=None, age=ADULT))
        yield Candidate(as_an_adult, is_optional=True, remarks=[shorter])
    yield from map(Candidate, others)


@dataclass(frozen=True)
class SettledPage:
    """What a project says of one page. Whatever it leaves open is chosen as for any page.

    `place` is where it says so, for a message. `maze_file` is a maze of the user's own.
    """

    place: str = ""
    seed: int | None = None
    specs: Sequence[MazeSpec] = ()
    maze_file: Path | None = None


@dataclass(frozen=True)
class PuzzleSeries:
    """Maze k is for `goals[k]`, and follows one of the user's `specs` or one that its style adds.

    `preferred` has any candidates that a page is to try before all those. `settled` has
    what a project says of the first pages, and `store` its mazes. None has a key that is `avoided`.
    `made` has any puzzles that are ready, by their pages.
    """

    specs: Sequence[MazeSpec]
    goals: Sequence[Goal]
    style: PageStyle
    seed: int
    preferred: Sequence[Sequence[Candidate]] = ()
    settled: Sequence[SettledPage] = ()
    store: MazeStore = field(default_factory=MazeStore)
    avoided: frozenset[int] = frozenset()
    made: dict[int, Puzzle] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for index in 0, len(self.goals) - 1:
            self._own_specs(index)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the mazes are made from."""
        specs = chain(self.specs, *(page.specs for page in self.settled))
        own_mazes = filter(None, (page.maze_file for page in self.settled))
        return [*(path for spec in specs for path in spec.input_files), *own_mazes]

    def puzzles(self, jobs: int | None, progress: Progress | None) -> list[Puzzle]:
        """Every puzzle. One that repeats an earlier one is drawn again."""

        def redrawn(index: int) -> Iterator[Puzzle]:
            return (self.puzzle(index, redraws) for redraws in range(1, MOST_REDRAWS))

        indices = range(len(self.goals))
        missing = [index for index in indices if index not in self.made]
        fresh = in_parallel(replace(self, made={}).puzzle, missing, jobs)
        draws = (chain([self.made.get(index) or next(fresh)], redrawn(index)) for index in indices)
        choices = ((it for it in each if it.key not in self.avoided) for each in draws)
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
        chosen = dict.fromkeys([*longest.values(), *aimed[:1]])
        try:
            for index in chosen:
                self.made[index] = self._first_draw(index)
        except OutOfReachError as error:
            error.advice += tuple(advice)
            raise
        return [self.made[index] for index in chosen]

    def samples(self, count: int) -> list[Puzzle]:
        """The last puzzle of each of so many equal parts of the series."""
        total = len(self.goals)
        return [
            self._first_draw(math.ceil(total * part / count) - 1) for part in range(1, count + 1)
        ]

    def puzzle(self, index: int, redraws: int = 0) -> Puzzle:
        """A page's puzzle. A refusal names the page's place in any project."""
        page = self._page(index)
        seed = seed_in_series(self.seed, index + 1, redraws)
        if page.seed is not None:
            seed = derived_seed(page.seed, redraws) if redraws else page.seed
        try:
            if page.maze_file:
                return self._brought(index, load(page.maze_file))
            return self._made(index, seed)
        except MazeframeError as error:
            raise error.within(page.place) if page.place else error from None

    def _brought(self, index: int, maze: Maze) -> Puzzle:
        """The user's own maze. It is rated as it is, and may be a repeat."""
        look = self._own_specs(index)[0].look
        spec = replace(MazeSpec.of({"start": maze.start, "finish": maze.finish}), look=look)
        if maze.rule:
            spec = replace(spec, rule=RuleChoice.of(NoFile(maze.rule.text)))
        puzzle = self.style.puzzle(index, replace(maze, print_spec=None), spec, False)
        if not puzzle:
            raise OptionError("the theme's pictures have no room beside this maze")
        return replace(puzzle, key=index, origin=Origin({}, None))

    def _made(self, index: int, seed: int) -> Puzzle:
        """The puzzle from the first candidate that meets its goal and suits the page."""
        style, own = self.style, self._own_specs(index)
        preferred = style.variations(index, own[0])
        if self.preferred:
            preferred = (
                each._replace(spec=replace(each.spec, rule=own[0].rule))
                for each in self.preferred[index]
            )
        if self._page(index).specs:
            preferred = ()
        too_fine: list[Puzzle] = []
        failures: list[tuple[MazeSpec, Failure]] = []
        for candidate in chain(preferred, _in_turn(own)):
            spec = style.fitted(candidate.spec)
            origin = origin_of(candidate.spec, spec, seed)
            stored = self.store.maze(origin)
            if stored and (puzzle := self._if_it_fits(index, stored, spec)):
                return replace(puzzle, origin=origin)
            with collecting_remarks() as remarks:
                found = find(spec, seed)
            if isinstance(found, Failure):
                failures += [] if candidate.is_optional else [(spec, found)]
                continue
            puzzle = style.puzzle(index, found, spec, candidate.is_optional)
            if not puzzle or (candidate.is_optional and remarks):
                continue
            puzzle = replace(puzzle, origin=origin)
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

    def _if_it_fits(self, index: int, stored: Maze, spec: MazeSpec) -> Puzzle | None:
        """A stored maze is kept unless its page has become too small for it."""
        puzzle = self.style.puzzle(index, stored, spec, False)
        if not (puzzle and self.style.has_room_for(puzzle)):
            return None
        is_arranged = puzzle.scene and puzzle.scene.scale
        return puzzle if is_arranged or keeps_its_doors(puzzle, self.style.maze_box) else None

    def _page(self, index: int) -> SettledPage:
        return self.settled[index] if index < len(self.settled) else SettledPage()

    def _first_draw(self, index: int) -> Puzzle:
        return self.made.get(index) or self.puzzle(index)

    def _own_specs(self, index: int) -> list[MazeSpec]:
        """The user's specs, in the order to try. Each round of pages begins with each once."""
        specs = usable_specs(self._page(index).specs or self.specs, self.goals[index])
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
