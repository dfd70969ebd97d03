"""The mazes of a sheet or a book: all different, at rising levels, and sized for the page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mazeframe import limits
from mazeframe.analysis.levels import rooms_for
from mazeframe.drawing.gates import arrow_scale
from mazeframe.drawing.look import Look
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.batches import Progress
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.plan import Plan
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.puzzles import NARROWEST_CORRIDOR, Puzzle
from mazeframe.seeds import derived_seed, random_stream

RETRIES = 40
SMALLEST_ROOM = 1.3 * NARROWEST_CORRIDOR
COMFORTABLE_ROOM = 3.2 * MM
PICTURE_ROOM = 3.7 * MM
"""For a hidden picture. It is larger, because arrows at the sides may take some of the width."""
COMFORTABLE_ROOM_IN_OTHER_LOOKS = 5.5 * MM
"""Their passages may fill only half of a room."""

TYPICAL_LEVEL = 6


@dataclass(frozen=True)
class Series:
    """Maze k has `levels[k]`, follows one of the `plans`, and should fill the `space`."""

    plans: Sequence[Plan]
    levels: Sequence[float | None]
    space: Box
    seed: int
    look: Look

    @classmethod
    def rising(
        cls,
        plans: Sequence[Plan],
        count: int,
        level_range: tuple[float, float] | None,
        space: Box,
        seed: int,
        look: Look,
    ) -> "Series":
        """`count` mazes whose levels go evenly through a range, if there is one."""
        limits.PRINTED_MAZES.check(count)
        levels = [None] * count
        if level_range:
            levels = np.linspace(*level_range, count).round(3).tolist()
        return cls(plans, levels, space, seed, look)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the mazes are made from."""
        return [path for plan in self.plans for path in plan.input_files]

    def puzzles(self, jobs: int | None, progress: Progress | None) -> list[Puzzle]:
        """Every puzzle, with no two alike."""
        by_fingerprint: dict[str, Puzzle] = {}
        first_tries = in_parallel(self._puzzle, range(len(self.levels)), jobs)
        for index, puzzle in enumerate(first_tries):
            attempt = 0
            while puzzle.fingerprint in by_fingerprint:
                attempt += 1
                if attempt > RETRIES:
                    raise OptionError(
                        f"only {len(by_fingerprint)} different mazes turned up; use more rooms"
                    )
                puzzle = self._puzzle(index, attempt)
            by_fingerprint[puzzle.fingerprint] = puzzle
            if progress:
                progress(1)
        return list(by_fingerprint.values())

    def _puzzle(self, index: int, attempt: int = 0) -> Puzzle:
        """The puzzle from the first plan that reaches the level and leaves room for a pencil."""
        seed = derived_seed(self.seed, index + 1, attempt)
        failures, cramped = [], {}
        for plan_index in self._plan_order(index):
            plan = self._sized_for_the_page(self.plans[plan_index], self.levels[index])
            try:
                puzzle = Puzzle.of(make(plan, seed), self.look)
            except OutOfReachError as failure:
                failures.append(failure)
                continue
            if self._room_size(puzzle) > SMALLEST_ROOM:
                return puzzle
            cramped[plan_index] = puzzle
        if not cramped:
            raise failures[0]
        return max((cramped[plan_index] for plan_index in sorted(cramped)), key=self._room_size)

    def _plan_order(self, index: int) -> list[int]:
        """The plans to try for one maze. Each round of the series begins with each plan once."""
        round_number, place = divmod(index, len(self.plans))
        rng = random_stream(derived_seed(self.seed, 0, round_number))
        shuffled = rng.random(len(self.plans)).argsort()
        order: list[int] = np.roll(shuffled, -place).tolist()
        return order

    def _room_size(self, puzzle: Puzzle) -> float:
        """How wide a room would be on the page."""
        across, down = puzzle.size.tolist()
        return float(min(self.space.width / across, self.space.height / down))

    def _sized_for_the_page(self, plan: Plan, level: float | None) -> Plan:
        """A plain maze gets the proportions of the space. A shaped one gets rooms that fit it."""
        request = plan.request
        if request.floors > 1 and not request.aspect:  # The floors are arranged to suit the page.
            plan = plan.changed(aspect=self._aspect_that_fills(plan.total_rooms()))
        if request.size or request.aspect:
            return plan.changed(difficulty=level)
        if plan.picture and not request.rooms:
            rooms_that_fit = round(self.space.width * self.space.height / PICTURE_ROOM**2)
            rooms = min(plan.default_extent.rooms, rooms_that_fit)
            return plan.changed(
                difficulty=level, rooms=rooms, aspect=self._aspect_that_fills(rooms)
            )
        if not plan.shape:
            rooms = request.rooms or rooms_for(level or TYPICAL_LEVEL)
            return plan.changed(difficulty=level, aspect=self._aspect_that_fills(rooms))
        if request.rooms or level:
            return plan.changed(difficulty=level)
        return self._with_comfortable_rooms(plan)

    def _aspect_that_fills(self, rooms: int) -> float:
        """The maze's width over its height, when the arrows above and below it take some space."""
        space_aspect = self.space.width / self.space.height
        arrows = 0.4 + 1.8 * arrow_scale(math.sqrt(rooms / space_aspect))
        # Solve width * height = rooms and width = space_aspect * (height + arrows) for the height.
        height = math.sqrt(arrows**2 / 4 + rooms / space_aspect) - arrows / 2
        return round(rooms / height**2, 3)

    def _with_comfortable_rooms(self, plan: Plan) -> Plan:
        """Fewer rooms than the shape's default, if those would be too small on this page."""
        from mazeframe.shapes.fitting import fewest_rooms

        shape, default = plan.shape, plan.default_extent
        assert shape
        printed_width = min(0.85 * self.space.width, self.space.height * shape.aspect)
        room = COMFORTABLE_ROOM if self.look.is_default else COMFORTABLE_ROOM_IN_OTHER_LOOKS
        rooms_across = printed_width / room
        rooms_that_fit = round(shape.fill * rooms_across**2 / shape.aspect)
        rooms = max(rooms_that_fit, 2 * fewest_rooms(shape))
        return plan if default.size or default.rooms <= rooms else plan.changed(rooms=rooms)
