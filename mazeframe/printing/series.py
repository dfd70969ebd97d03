"""The mazes of a sheet or a book: all different, each for its purpose, and sized for the page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from mazeframe.analysis.levels import rooms_for
from mazeframe.drawing.gates import arrow_scale
from mazeframe.drawing.look import Look
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.batches import Progress
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.page_fitting import on_page, usual_wall
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.plan import Plan
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.maze_figures import maze_area
from mazeframe.printing.purpose import Purpose
from mazeframe.printing.puzzles import NARROWEST_CORRIDOR, Puzzle
from mazeframe.printing.words import DEFAULT_WORDS, Words
from mazeframe.seeds import derived_seed, random_stream

if TYPE_CHECKING:
    from mazeframe.printing.themes.dressing import Dressing

RETRIES = 40
SMALLEST_ROOM = 1.3 * NARROWEST_CORRIDOR
COMFORTABLE_ROOM = 3.2 * MM
PICTURE_ROOM = 3.7 * MM
"""For a hidden picture. It is larger, because arrows at the sides may take some of the width."""
COMFORTABLE_ROOM_IN_OTHER_LOOKS = 5.5 * MM
"""Their passages may fill only half of a room."""

TYPICAL_LEVEL = 6


def tailored_plan(
    plan: Plan, purpose: Purpose, box: Box, look: Look, wall_width: str | None = None
) -> Plan:
    """The plan for a maze of this age or time, whose figures hold when it is printed in the box."""
    plan = plan.changed(age=purpose.age, minutes=purpose.minutes, difficulty=purpose.level)
    wall = wall_width or usual_wall(purpose.age)
    return on_page(plan, maze_area(box, wall), look, wall)


def in_rising_order(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles by age and then by their measured time, so that neither of those falls."""
    return sorted(puzzles, key=lambda puzzle: (puzzle.purpose.age or 0, puzzle.seconds))


@dataclass(frozen=True)
class Series:
    """Maze k is for `purposes[k]`, follows one of the `plans`, and is printed in the `box`.

    `space` is about what the labels leave of the box. Mazes at a level are sized from it.
    """

    plans: Sequence[Plan]
    purposes: Sequence[Purpose]
    box: Box
    space: Box
    seed: int
    look: Look
    wall_width: str | None = None
    words: Words = DEFAULT_WORDS
    dressing: "Dressing | None" = None

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the mazes are made from."""
        return [path for plan in self.plans for path in plan.input_files]

    def puzzles(self, jobs: int | None, progress: Progress | None) -> list[Puzzle]:
        """Every puzzle, with no two alike."""
        by_fingerprint: dict[str, Puzzle] = {}
        first_tries = in_parallel(self._puzzle, range(len(self.purposes)), jobs)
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

    def extremes(self, advice: Sequence[str]) -> list[Puzzle]:
        """The longest puzzle for each age, and the shortest. Mazes at a level are left out.

        Making these first brings a refusal at once. `advice` is how to get a larger box.
        """
        tailored = [index for index, purpose in enumerate(self.purposes) if purpose.is_tailored]
        tailored.sort(key=lambda index: self.purposes[index].minutes or 0)
        longest = {self.purposes[index].age: index for index in tailored}
        try:
            return list(map(self._puzzle, dict.fromkeys([*longest.values(), *tailored[:1]])))
        except OutOfReachError as error:
            error.advice += tuple(advice)
            raise

    def samples(self, count: int) -> list[Puzzle]:
        """The last puzzle of each of so many equal parts of the series."""
        total = len(self.purposes)
        return [self._puzzle(math.ceil(total * part / count) - 1) for part in range(1, count + 1)]

    def _puzzle(self, index: int, attempt: int = 0) -> Puzzle:
        """The puzzle from the first plan that reaches the level and leaves room for a pencil."""
        seed = derived_seed(self.seed, index + 1, attempt)
        if self.dressing:
            plans = [self.plans[plan_index] for plan_index in self._plan_order(index)]
            return self.dressing.puzzle(self, index, seed, plans)
        purpose, failures, cramped = self.purposes[index], [], {}
        for plan_index in self._plan_order(index):
            plan = self.fitted(self.plans[plan_index], purpose)
            try:
                puzzle = Puzzle.of(
                    make(plan, seed), self.look, purpose, self.wall_width, self.words
                )
            except OutOfReachError as failure:
                failures.append(failure)
                continue
            if purpose.is_tailored or self.room_size(puzzle) > SMALLEST_ROOM:
                return puzzle
            cramped[plan_index] = puzzle
        if not cramped:
            raise failures[0]
        return max((cramped[plan_index] for plan_index in sorted(cramped)), key=self.room_size)

    def fitted(self, plan: Plan, purpose: Purpose) -> Plan:
        """The plan for a maze with this purpose that suits the page."""
        if plan.request.labels:
            return self._learning_plan(plan, purpose)
        if purpose.is_tailored:
            return tailored_plan(plan, purpose, self.box, self.look, self.wall_width)
        return self._sized_for_the_page(plan, purpose.level)

    def _plan_order(self, index: int) -> list[int]:
        """The plans to try for one maze. Each round of the series begins with each plan once."""
        round_number, place = divmod(index, len(self.plans))
        rng = random_stream(derived_seed(self.seed, 0, round_number))
        shuffled = rng.random(len(self.plans)).argsort()
        order: list[int] = np.roll(shuffled, -place).tolist()
        return order

    def room_size(self, puzzle: Puzzle) -> float:
        """How wide a room would be on the page."""
        if puzzle.scene and puzzle.scene.scale:
            return puzzle.scene.scale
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

    def _learning_plan(self, plan: Plan, purpose: Purpose) -> Plan:
        """A learning maze keeps its few large rooms, and gets the proportions of the space."""
        plan = plan.changed(age=purpose.age, minutes=purpose.minutes, difficulty=purpose.level)
        if plan.request.size or plan.request.aspect or plan.shape:
            return plan
        return plan.changed(aspect=self._aspect_that_fills(plan.total_rooms()))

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
