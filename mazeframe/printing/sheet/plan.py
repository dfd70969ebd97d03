"""Worksheets: a maze for each pupil, and the answers."""

import os
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Annotated, Any

from mazeframe.io.files import PathLike
from mazeframe.io.fonts import BOLD
from mazeframe.pipeline.series import Progress
from mazeframe.printing.document import Document
from mazeframe.printing.document_plan import DocumentPlan
from mazeframe.printing.dressing.theme import Palette
from mazeframe.printing.dressing.themed_pages import FOR_A_SHEET
from mazeframe.printing.layout.papers import PAPERS, paper_size
from mazeframe.printing.layout.text import typeset
from mazeframe.printing.options import PerPage
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.sheet.class_set import (
    ClassOptions,
    class_list_of,
    one_for_each_maze,
    printed_name,
)
from mazeframe.printing.sheet.differentiation import blaming_the_list, own_goals
from mazeframe.printing.sheet.name_shapes import name_candidates
from mazeframe.printing.sheet.pages import SheetLayout
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.options import Control, Option, as_given


@dataclass(frozen=True, kw_only=True)
class SheetOptions(ClassOptions):
    """The options of `sheet`, beside those that describe its mazes."""

    title: Annotated[str, Option("The heading of each maze.")] = "Find your way"
    paper: Annotated[
        str,
        Option(
            f"{', '.join(PAPERS)}, or 200x280mm.",
            metavar="NAME",
            suggest=lambda: PAPERS,
            control=Control(label="Paper"),
        ),
    ] = "A4"
    landscape: Annotated[bool, Option("Turn the paper on its side.")] = False
    per_page: Annotated[PerPage, Option("How many mazes share a page.")] = 1
    key: Annotated[
        bool | PathLike,
        Option("Put the answers in this file, not at the back.", check=as_given, metavar="FILE"),
    ] = True


OLDEST_WITH_WIDE_DOORS = 6
OF_THE_CLASS_LIST = ("names", "column", "level_column", "groups", "tab", "encoding", "turn_names")

SHEET = OptionGroup.of(SheetOptions, "sheet")


@dataclass(frozen=True)
class Sheet:
    """The names that were printed, the seed that makes the mazes again, and the columns used."""

    names: list[str]
    seed: int
    columns: str = ""


@takes_options(SHEET)
def sheet(path: PathLike, *, progress: Progress | None = None, **options: Any) -> Sheet:
    """Write a PDF with a different maze for each name, or `count` mazes.

    `names` is a file or a list. A range of `age`, `minutes` or `difficulty`, such as `"5..8"`,
    rises through it. `key` puts the answers at the back, in their own file, or with False nowhere.
    Further keywords are `generate`'s, and may list several generators, topologies and shapes.
    """
    plan = SheetPlan(options)
    pdfs = [path, plan.key_path] if plan.key_path else [path]
    names = plan.options.names
    destinations = plan.destinations(pdfs, [names] if isinstance(names, str | os.PathLike) else [])
    plan.write(destinations, plan.build(progress))
    printed = [name.text for name in plan.names if name.text]
    return Sheet(printed, plan.seed, plan.class_list.columns)


class SheetPlan(DocumentPlan[SheetOptions]):
    """The options of `sheet`, checked. `build` then makes the document, and writes no file."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        super().__init__(given, SHEET)

    def lay_out(self) -> None:
        options, parsed, words, specs = self.options, self.parsed, self.words, self.specs
        self.class_list = class_list_of(options)
        self.pupils = one_for_each_maze(self.class_list.pupils, options)
        self.names = [printed_name(pupil, options) for pupil in self.pupils]
        self.key_path = None if isinstance(options.key, bool) else options.key
        size = paper_size(options.paper)
        # A name is wider than it is tall. But wide doors need the height, to go round it.
        has_wide_doors = options.age and options.age[0] <= OLDEST_WITH_WIDE_DOORS
        is_turned = options.name_shapes and options.per_page == 1 and not has_wide_doors
        is_landscape = options.landscape or is_turned
        title = options.title if "title" in parsed.given(SHEET) else words.say("sheet_title")
        self.layout = SheetLayout(
            title=typeset(title, BOLD, options.font),
            size=(max(size), min(size)) if is_landscape else size,
            per_page=options.per_page,
            keys_per_page=options.keys_per_page,
            seed=self.seed if self._prints_seed else None,
            words=words,
            edition=self.edition(
                options.colors or (self.theme.palette if self.theme else Palette())
            ),
        )
        box = self.layout.puzzle_box
        with_goal = self.with_usual_goal(box, FOR_A_SHEET)
        usual = with_goal.goals(len(self.pupils), specs, usual_levels="easy")
        goals = own_goals(self.pupils, usual, options, specs[0])
        self._is_differentiated = goals != usual
        first_names = [pupil.first_name for pupil in self.pupils]
        preferred = (
            name_candidates(parsed, specs, first_names, goals) if options.name_shapes else ()
        )
        self.plan_series(goals, box, preferred)

    def kept_options(self) -> dict[str, Any]:
        """Each page keeps its own name and goal, so the class list stays out of the project."""
        return {k: v for k, v in super().kept_options().items() if k not in OF_THE_CLASS_LIST}

    def kept_page(self, index: int, puzzle: Puzzle) -> dict[str, Any]:
        name = self.names[index].text
        return ({"name": name} if name else {}) | super().kept_page(index, puzzle)

    def build(self, progress: Progress | None = None) -> Document:
        """Make the mazes and print them. An exception from `progress` cancels the work."""
        with blaming_the_list() if self._is_differentiated else nullcontext():
            self.check_pictures()
            self._dry_run()
            return self.print_puzzles(self.series.puzzles(self.options.jobs, progress))

    @property
    def _prints_seed(self) -> bool:
        """A theme's pages go without it, unless it is the only way back to the answers."""
        options = self.options
        usual = self.theme is None or options.key is not True
        return usual if options.show_seed is None else options.show_seed

    def _dry_run(self) -> None:
        """Print the hardest cases, so that what cannot be met is refused before the work starts."""
        advice = "lower `per_page`" if self.options.per_page > 1 else "choose a larger `paper`"
        puzzles = self.series.extremes([advice])
        if puzzles and self.options.key is not False:
            self.layout.pages(puzzles, self.names, mazes=False, answers=True)

    def print_puzzles(self, puzzles: list[Puzzle]) -> Document:
        """Print puzzles that are already made, one for each pupil."""
        parts = [
            self.layout.pages(puzzles, self.names, mazes=True, answers=self.options.key is True)
        ]
        if self.key_path:
            parts.append(self.layout.pages(puzzles, self.names, mazes=False, answers=True))
        self.report_english()
        pdf, *key_pdf = (part.finish() for part in parts)
        return Document(pdf, puzzles, parts, *key_pdf)
