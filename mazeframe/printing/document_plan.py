"""What the plans of a sheet and of a book share: the words, the inks, the pages and the project."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from mazeframe.analysis.levels import parse_range
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.mixture import LEFT_OUT
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.document import Destinations, Document
from mazeframe.printing.dressing.casting import pairings_for
from mazeframe.printing.dressing.theme import Pairing, Palette, chosen_theme, is_a_file, usual_words
from mazeframe.printing.dressing.themed_pages import UsualGoals, page_style, with_usual_goal
from mazeframe.printing.edition import LARGE_PRINT_AGE, LARGE_PRINT_LEVELS, Edition
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.options import PrintOptions
from mazeframe.printing.page_style import Candidate
from mazeframe.printing.projects.saving import ProjectWriter
from mazeframe.printing.projects.source import GOAL_KEYS, Source
from mazeframe.printing.projects.store import MazeStore
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import PuzzleSeries, SettledPage, printed_specs
from mazeframe.printing.words import OUR_LANGUAGES, Words, translation
from mazeframe.registry.groups import OptionGroup
from mazeframe.remarks import remark
from mazeframe.seeds import derived_seed, random_stream

OptionsT = TypeVar("OptionsT", bound=PrintOptions)

PAIRINGS = 1
"""A random stream of a series."""

NOT_OF_THE_MAZE = ("seed", "maze", "name", *Pairing._fields)
MOST_KEYS_TOLD = 40


class DocumentPlan(Generic[OptionsT]):
    """A document's options, checked. A subclass lays out its pages, and calls `plan_series`."""

    series: PuzzleSeries

    def __init__(self, given: Mapping[str, Any], group: OptionGroup[OptionsT]) -> None:
        self.source = Source.of(given, group)
        with self.source.blaming():
            self.parsed = self.source.parsed()
            self.options = options = self.parsed.build(group)
            self.seed = chosen_seed(options.seed)
            self.theme = chosen_theme(self.parsed, needs_one=bool(self._wish))
            self.words = self._chosen_words()
            self.specs = printed_specs(self.parsed, options.wall_width)
            self.lay_out()

    def lay_out(self) -> None:
        """Settle all that is particular to the kind of document."""
        raise NotImplementedError

    def edition(self, palette: Palette) -> Edition:
        """How it is printed, if these are its colours."""
        options = self.options
        return Edition(palette if options.ink == "color" else None, options.large_print)

    def with_usual_goal(self, box: Box, usual: UsualGoals) -> OptionsT:
        """The options, with a goal that suits the theme or large print, if they have none."""
        options = self.options
        if options.large_print and not (options.difficulty or options.minutes):
            return replace(options, difficulty=parse_range(LARGE_PRINT_LEVELS))
        theme = self.theme
        if theme and self._wish:
            theme = replace(theme, pairings=[Pairing("", "", "")])
        return with_usual_goal(options, theme, self.specs, box, usual)

    def plan_series(
        self, goals: Sequence[Goal], box: Box, preferred: Sequence[Sequence[Candidate]] = ()
    ) -> None:
        """Plan a maze for each goal, but as any project says."""
        source, goals = self.source, list(goals)
        settled, wishes = [], [self._wish] * len(goals)
        for index, page in enumerate(source.pages[: len(goals)]):
            with source.blaming(index):
                settled.append(self._settled(index, page))
                wishes[index] = self._wish | self._checked_wish(page)
                if page.keys() & GOAL_KEYS:
                    goals[index] = MazeSpec.of(
                        {key: page.get(key) for key in (*GOAL_KEYS, "min_length")}
                    ).goal
        if self.options.large_print:
            goals = list(map(_in_large_print, goals))
        self.pairings = self._pairings(wishes)
        style = page_style(
            self.theme, self.parsed, self.specs, box, self.words, self.seed, self.pairings
        )
        store = MazeStore(source.project.folder if source.project else None)
        self.series = PuzzleSeries(
            self.specs, goals, style, self.seed, preferred, settled, store, source.earlier.mazes
        )

    @property
    def pictures(self) -> list[str]:
        """Every picture that it may print."""
        on_pages = [name for pairing in self.pairings for name in pairing[:2]]
        return list(dict.fromkeys([*on_pages, *(self.theme.cast if self.theme else [])]))

    @property
    def input_files(self) -> list[PathLike]:
        """The files that it is made from."""
        theme_files = self.source.theme_folder.files if self.source.theme_folder else []
        own_pictures = filter(is_a_file, self.pictures)
        return [*self.options.input_files, *self.series.input_files, *own_pictures, *theme_files]

    def kept_options(self) -> dict[str, Any]:
        """The options that a project keeps at its top."""
        return {k: v for k, v in self.source.given.items() if k != "count"} | {"seed": self.seed}

    def kept_page(self, index: int, puzzle: Puzzle) -> dict[str, Any]:
        """What a project keeps of a page. What the user wrote there stays as it is."""
        assert puzzle.origin
        page = dict(puzzle.origin.options)
        if page:
            given = self.parsed.given(REQUEST)
            mixed = [
                it.name for it in REQUEST.accepted if it.option.is_mixable and it.name in given
            ]
            page |= {name: LEFT_OUT for name in mixed if name not in page}
        if self.pairings and puzzle.scene and puzzle.scene.caption:
            page |= self.pairings[index]._replace(caption=puzzle.scene.caption.text)._asdict()
        written = self.source.pages[index] if index < len(self.source.pages) else {}
        return page | {
            key: it
            for key, it in written.items()
            if key not in page or key not in ("seed", "caption")
        }

    def destinations(
        self, pdfs: Sequence[PathLike], other_inputs: Iterable[PathLike] = ()
    ) -> Destinations:
        """Where it goes, checked."""
        options, writer = self.options, None
        if options.save_project is not None:
            writer = ProjectWriter(
                Path(options.save_project), self.source, self.kept_options(), self.input_files
            )
        destinations = Destinations(
            pdfs,
            options.save_mazes,
            len(self.series.goals),
            options.pages,
            options.page_format,
            writer,
            [*self.input_files, *other_inputs],
        )
        destinations.check()
        return destinations

    def write(self, destinations: Destinations, document: Document) -> None:
        """Write every file, or none."""
        pages = [self.kept_page(*each) for each in enumerate(document.puzzles)]
        destinations.write(document, pages)

    def check_pictures(self) -> None:
        """Refuse a picture of the user's own that could not be printed."""
        if own_pictures := list(filter(is_a_file, self.pictures)):
            from mazeframe.printing.dressing.pictures import picture  # It loads shapely.

            for name in own_pictures:
                picture(name)

    def report_english(self) -> None:
        """Tell a user who translates which of the printed words are left."""
        if not (isinstance(self.options.words, str | Path) or self.options.language != "en"):
            return
        self.words.used.update(each.key for each in self.pairings if not each.caption)
        self.words.used.update(
            key for spec in self.specs if spec.rule for key in spec.rule.rule.sentences
        )
        self.words.used.update("floor" for spec in self.specs if spec.copies > 1)
        if keys := self.words.left_in_english():
            more = f" and {len(keys) - MOST_KEYS_TOLD} more" if len(keys) > MOST_KEYS_TOLD else ""
            remark(
                f"these are still in English: {', '.join(keys[:MOST_KEYS_TOLD])}{more}",
                advice=["add them to a `words` file"],
            )

    @cached_property
    def _wish(self) -> dict[str, str]:
        """The character, the goal and the caption that every page is to have, of those given."""
        wished = {key: getattr(self.options, key) for key in Pairing._fields}
        return _checked_pictures({key: value for key, value in wished.items() if value})

    def _checked_wish(self, page: Mapping[str, Any]) -> dict[str, str]:
        wish = {key: str(page[key]) for key in Pairing._fields if key in page}
        if wish and not (self._wish or (self.theme and self.theme.pairings)):
            raise OptionError(f"a page's {next(iter(wish))!r} needs a theme that has characters")
        return _checked_pictures(wish)

    def _pairings(self, wishes: Sequence[Mapping[str, str]]) -> list[Pairing]:
        if not (self.theme and (self.theme.pairings or self._wish)):
            return []
        rng = random_stream(derived_seed(self.seed, 0, 0, PAIRINGS))
        return pairings_for(self.theme, wishes, self.source.earlier.captions, rng)

    def _settled(self, index: int, page: Mapping[str, Any]) -> SettledPage:
        assert self.source.project
        kind = {k: v for k, v in page.items() if k not in (*NOT_OF_THE_MAZE, *GOAL_KEYS)}
        specs = printed_specs(self.parsed, self.options.wall_width, overrides=kind) if kind else []
        for spec in specs:
            Sizer(spec)  # This reads any shape, so that a fault in it gets its own line.
        return SettledPage(
            place=self.source.project.place(index),
            seed=chosen_seed(page["seed"]) if "seed" in page else None,
            specs=specs,
            maze_file=self.source.project.file(page["maze"]) if "maze" in page else None,
        )

    def _chosen_words(self) -> Words:
        options, defaults = self.options, usual_words(self.theme)
        translated = translation(OUR_LANGUAGES, options.language)
        translated |= translation(self.theme.languages if self.theme else None, options.language)
        known = {key: text for key, text in translated.items() if key in defaults}
        own = Words.chosen(known, options.font, defaults).own
        users = Words.chosen(options.words, options.font, defaults)
        return replace(users, own={**own, **users.own})


def _checked_pictures(wish: dict[str, str]) -> dict[str, str]:
    for key in wish.keys() - {"caption"}:
        from mazeframe.printing.dressing.pictures import picture  # It loads shapely.

        picture(wish[key])
    return wish


def _in_large_print(goal: Goal) -> Goal:
    return replace(goal, age=min(goal.age or LARGE_PRINT_AGE, LARGE_PRINT_AGE), is_large_print=True)
