"""A themed series: which pairing, layout and shape each page gets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from mazeframe.analysis.ages import ADULT
from mazeframe.drawing.look import LOOK, Look
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.maze_figures import LABELLED_ROOM
from mazeframe.printing.options import PrintOptions
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import COMFORTABLE_ROOM_IN_OTHER_LOOKS, SMALLEST_ROOM, Series
from mazeframe.printing.themes.casting import running_order
from mazeframe.printing.themes.layouts import Layout, age_for, layouts_for
from mazeframe.printing.themes.scene import Stage
from mazeframe.printing.themes.theme import Theme
from mazeframe.registry.routing import Routing, claims_on
from mazeframe.remarks import collecting_remarks
from mazeframe.seeds import derived_seed, random_stream

OptionsT = TypeVar("OptionsT", bound=PrintOptions)

PAIRINGS, LAYOUTS = 1, 2
"""The random streams of a series."""

LABELS_HEIGHT = 34

SMALLEST_BOX = 12_000 * MM**2
"""A smaller one cannot hold a child's wide doors, so it keeps the usual levels."""


class Usual(NamedTuple):
    """How hard a theme's mazes are by default. Small children's doors are too wide for a shape."""

    ages: tuple[int, int]
    ages_for_a_shape: tuple[int, int]
    adults_levels: tuple[float, float]


FOR_A_SHEET = Usual(ages=(6, 6), ages_for_a_shape=(9, 9), adults_levels=(6, 6))
FOR_A_BOOK = Usual(ages=(4, 8), ages_for_a_shape=(9, 11), adults_levels=(5, 8))


@dataclass(frozen=True)
class Dressing:
    """A theme, and the names of the options that the user has `given`, which it leaves alone."""

    theme: Theme
    given: frozenset[str]

    @classmethod
    def of(cls, theme: Theme | None, routing: Routing) -> "Dressing | None":
        """The dressing for the user's options, if there is a theme."""
        if theme is None:
            return None
        owners = REQUEST, LOOK  # Their values may be lists to mix, which one maze would refuse.
        claims = [claims_on(keyword, owners)[0] for keyword in routing.given(*owners)]
        return cls(theme, frozenset(claim.parameter.name for claim in claims))

    def suited(self, options: OptionsT, box: Box, usual: Usual) -> OptionsT:
        """The options, with an age or a level if nothing says how hard the mazes are."""
        rivals = {"reveal", "braid", "transform", "start", "finish", "size", "rooms"}
        is_settled = options.difficulty or options.is_tailored or self.given & rivals
        if is_settled or box.width * box.height < SMALLEST_BOX:
            return options
        has_shape = self.given & {"shape", "text"}
        if not self.theme.is_sober:
            return replace(options, age=usual.ages_for_a_shape if has_shape else usual.ages)
        if has_shape or "labels" in self.given:
            return options
        return replace(options, difficulty=usual.adults_levels)

    def puzzle(self, series: Series, index: int, seed: int, plans: list[Plan]) -> Puzzle:
        """The puzzle in the first layout that works. The user's own `plans` are the last resort."""
        for layout, shape in self._layouts(series, index, plans[0]):
            with collecting_remarks() as remarks, suppress(OptionError):
                outline = {"shape": shape, "smooth": True} if shape else {}
                plan = plans[0].changed(**layout.options, **outline)
                look = layout.drawn_in(series.look)
                puzzle = self._staged(series, index, seed, plan, look, hasty=True)
                if not remarks and _is_roomy(puzzle, series, look):
                    return puzzle
        for plan in plans[:-1]:
            with suppress(OutOfReachError):
                return self._staged(series, index, seed, plan, series.look, hasty=False)
        return self._staged(series, index, seed, plans[-1], series.look, hasty=False)

    def _layouts(
        self, series: Series, index: int, plan: Plan
    ) -> Iterator[tuple[Layout, str | None]]:
        """The layouts to try for a page, each with its shape. They take turns to come first."""
        if plan.request.text or plan.picture:
            return
        age = ADULT if self.theme.is_sober else age_for(series.purposes[index])
        layouts = layouts_for(index, age, self.given)
        turn = index // 2 + derived_seed(series.seed, 0, 0, LAYOUTS)
        shapes = self.theme.shapes
        rng = random_stream(derived_seed(series.seed, 0, index, LAYOUTS))
        order = rng.permutation(len(layouts)).tolist()
        for place in sorted(order, key=lambda place: place != turn % len(layouts)):
            layout = layouts[place]
            if not layout.is_shaped:
                yield layout, None
            elif shapes:  # The second choice is one whose own turn is far away.
                yield layout, shapes[turn % len(shapes)]
                yield layout, shapes[(turn + len(shapes) // 2) % len(shapes)]

    def _staged(
        self, series: Series, index: int, seed: int, plan: Plan, look: Look, *, hasty: bool
    ) -> Puzzle:
        # These bring in shapely and the fonts, which a command without a theme need not load.
        from mazeframe.printing.themes.composing import sober_scene
        from mazeframe.printing.themes.staging import Staging

        theme, purpose = self.theme, series.purposes[index]
        if not theme.is_sober:
            rng = random_stream(derived_seed(series.seed, 0, 0, PAIRINGS))
            pairing = running_order(theme.pairings, rng)[index % len(theme.pairings)]
            return Staging(series, theme, pairing, purpose, plan, look, hasty).puzzle(seed)

        stage = Stage(series.box.width, series.box.height, has_caption=False)
        floor = stage.floor()
        framed = replace(series, box=floor, space=floor.inset(top=LABELS_HEIGHT), look=look)
        maze = make(framed.fitted(plan, purpose), seed, hasty=hasty)
        puzzle = Puzzle.of(maze, look, purpose, series.wall_width, series.words)
        ornament = theme.scenery[index % len(theme.scenery)] if theme.scenery else None
        return replace(puzzle, scene=sober_scene(theme, stage, ornament))


def _is_roomy(puzzle: Puzzle, series: Series, look: Look) -> bool:
    """Whether a pencil has room. A maze that was made for its page always has."""
    least = SMALLEST_ROOM if look.is_default else COMFORTABLE_ROOM_IN_OTHER_LOOKS
    if puzzle.instruction:
        least = 1.5 * LABELLED_ROOM
    return bool(puzzle.print_spec) or series.room_size(puzzle) > least
