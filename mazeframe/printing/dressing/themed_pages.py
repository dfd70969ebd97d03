"""Themed pages: which kind of maze, which shape and which pictures each one gets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from mazeframe.analysis.ages import ADULT
from mazeframe.model.maze import Maze
from mazeframe.pipeline.compatibility import conflict_in
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.dressing.layouts import Variation, age_for, open_variations
from mazeframe.printing.dressing.scene import Stage
from mazeframe.printing.dressing.theme import Pairing, Theme
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.options import PrintOptions, has_own_size
from mazeframe.printing.page_style import Candidate, PageStyle
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import printed_specs
from mazeframe.printing.words import Words
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.seeds import derived_seed, random_stream

OptionsT = TypeVar("OptionsT", bound=PrintOptions)

LAYOUTS = 2
"""A random stream of a series."""

SMALLEST_BOX = 12_000 * MM**2
"""A smaller one cannot hold a child's wide doors, so it keeps the usual levels."""


class UsualGoals(NamedTuple):
    """How hard a theme's mazes are by default. Small children's doors are too wide for a shape."""

    ages: tuple[int, int]
    ages_for_a_shape: tuple[int, int]
    adults_levels: tuple[float, float]


FOR_A_SHEET = UsualGoals(ages=(6, 6), ages_for_a_shape=(9, 9), adults_levels=(6, 6))
FOR_A_BOOK = UsualGoals(ages=(4, 8), ages_for_a_shape=(9, 11), adults_levels=(5, 8))


def with_usual_goal(
    options: OptionsT, theme: Theme | None, specs: Sequence[MazeSpec], box: Box, usual: UsualGoals
) -> OptionsT:
    """The options, with a theme's age or level if nothing says how hard the mazes are."""
    if not theme or options.difficulty or options.is_tailored:
        return options
    is_settled = any(
        spec.extent or spec.generator.has("sets_route") or spec.fits_page_itself for spec in specs
    )
    if is_settled or box.width * box.height < SMALLEST_BOX:
        return options
    if theme.is_sober:
        has_size = any(map(has_own_size, specs))
        return options if has_size else replace(options, difficulty=usual.adults_levels)
    has_shape = any(Sizer(spec).sizing.aspect for spec in specs)
    return replace(options, age=usual.ages_for_a_shape if has_shape else usual.ages)


def page_style(
    theme: Theme | None,
    parsed: ParsedOptions,
    specs: Sequence[MazeSpec],
    box: Box,
    words: Words,
    seed: int,
    pairings: Sequence[Pairing],
) -> PageStyle:
    """The style of a document's pages."""
    if not theme:
        return PageStyle(box, words)
    odd, even = (open_variations(layouts, parsed, specs) for layouts in theme.layouts)
    alike = [(each.options, each.layout.is_shaped) for each in odd]
    even = [each for each in even if (each.options, each.layout.is_shaped) not in alike]
    style = IllustratedPages if pairings else FramedPages
    return style(box, words, theme, parsed, (odd, even), seed, pairings)


@dataclass(frozen=True)
class ThemedPages(PageStyle):
    """Odd and even pages have their own `kinds` of maze, so neighbours differ whichever fail."""

    theme: Theme
    parsed: ParsedOptions
    kinds: tuple[Sequence[Variation], Sequence[Variation]]
    seed: int
    pairings: Sequence[Pairing]

    def variations(self, index: int, spec: MazeSpec) -> Iterator[Candidate]:
        """The kinds that suit the page's age. They take turns to come first."""
        age = age_for(spec.goal) if self.pairings else ADULT
        kinds = [each for each in self.kinds[index % 2] if each.layout.suits(age)]
        turn = index // 2 + derived_seed(self.seed, 0, 0, LAYOUTS)
        order = random_stream(derived_seed(self.seed, 0, index, LAYOUTS)).permutation(len(kinds))
        for place in sorted(order.tolist(), key=lambda place: place != turn % len(kinds)):
            for outline in self._outlines(kinds[place], turn):
                varied = self._varied(spec, kinds[place].options | outline)
                if not (conflict_in(varied) or _hides_its_outline(varied, spec)):
                    yield Candidate(varied, is_optional=True)

    def _outlines(self, kind: Variation, turn: int) -> list[dict[str, object]]:
        """The shapes to try. The second is one whose own turn is far away."""
        shapes = self.theme.shapes
        if not kind.layout.is_shaped:
            return [{}]
        turns = (turn, turn + len(shapes) // 2) if shapes else ()
        return [{"shape": shapes[each % len(shapes)], "smooth": True} for each in turns]

    def _varied(self, spec: MazeSpec, options: dict[str, object]) -> MazeSpec:
        """The user's spec with some more options. In a mix, it keeps its own stages."""
        varied = printed_specs(self.parsed, spec.wall_width, options)[0]
        return replace(
            varied,
            goal=spec.goal,
            rule=spec.rule or varied.rule,
            topology=varied.topology if "topology" in options else spec.topology,
            generator=varied.generator if "generator" in options else spec.generator,
            modifiers=spec.modifiers or varied.modifiers,
        )


def _hides_its_outline(varied: MazeSpec, own: MazeSpec) -> bool:
    """Whether a look of the theme's would draw only the passages of the user's shape."""
    has_shape = any(modifier.has("cuts") for modifier in own.modifiers)
    return has_shape and varied.look.stage.has("passage_limits") and not own.look.is_chosen


class FramedPages(ThemedPages):
    """For adults: a frame and an ornament."""

    def puzzle(self, index: int, maze: Maze, spec: MazeSpec, is_optional: bool) -> Puzzle | None:
        from mazeframe.printing.dressing.composing import framed_scene  # It loads shapely.

        scenery = self.theme.scenery
        ornament = scenery[index % len(scenery)] if scenery else None
        puzzle = Puzzle.of(maze, spec.look, spec.goal, spec.wall_width, self.words)
        return replace(puzzle, scene=framed_scene(self.theme, self._stage, ornament))

    @property
    def maze_box(self) -> Box:
        return self._stage.floor()

    @property
    def _stage(self) -> Stage:
        return Stage(self.box.width, self.box.height, has_caption=False)


class IllustratedPages(ThemedPages):
    """For children: a character at the start, its goal at the finish, and a caption."""

    def fitted(self, spec: MazeSpec) -> MazeSpec:
        from mazeframe.printing.dressing.illustrated_page import fitted_between_pictures

        return fitted_between_pictures(spec, self.box)

    def puzzle(self, index: int, maze: Maze, spec: MazeSpec, is_optional: bool) -> Puzzle | None:
        from mazeframe.printing.dressing.illustrated_page import IllustratedPage

        page, pairing = IllustratedPage(spec, self.box), self.pairings[index]
        return page.puzzle(maze, self.theme, pairing, self.words, needs_gates=is_optional)
