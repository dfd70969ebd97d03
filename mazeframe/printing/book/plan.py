"""A puzzle book, ready for Amazon KDP."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from mazeframe import limits
from mazeframe.drawing.look import LOOK
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.series import Progress
from mazeframe.printing.book import kdp
from mazeframe.printing.book.chapters import chapters_of
from mazeframe.printing.book.design import Design
from mazeframe.printing.book.layout import BookLayout
from mazeframe.printing.book.options import BookOptions
from mazeframe.printing.document import Destinations, Document
from mazeframe.printing.dressing.theme import chosen_theme, usual_words
from mazeframe.printing.dressing.themed_pages import FOR_A_BOOK, page_style, with_usual_goal
from mazeframe.printing.layout.papers import INCH
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import PuzzleSeries, printed_specs
from mazeframe.printing.words import Words
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import collecting_remarks

if TYPE_CHECKING:
    from mazeframe.printing.book.pages import Interior

BOOK = OptionGroup.of(BookOptions, "book")

SAMPLES = 8
"""How many puzzles are made to estimate the pages of answers."""


@dataclass(frozen=True)
class Book:
    """The interior's size, the seed that makes it again, and the cover's file, if there is one."""

    pages: int
    spine_inches: float
    seed: int
    cover: PathLike | None = None


@takes_options(BOOK)
def book(path: PathLike, *, progress: Progress | None = None, **options: Any) -> Book:
    """Write a title page, `count` puzzles whose age, time or level never falls, and answers.

    `cover` is a second file, and both are written or neither. `trim` and `margin` are in inches,
    and `stock` is white or cream paper. Further keywords are `generate`'s, and may list several
    generators, topologies and shapes to mix.
    """
    plan = BookPlan(options)
    cover = plan.options.cover
    pdfs = [path, cover] if cover else [path]
    destinations = Destinations(pdfs, plan.options.save_mazes, plan.options.count)
    destinations.check(plan.input_files)
    document = plan.build(progress)
    destinations.write(document)
    spine = round(kdp.spine_inches(document.page_count, plan.options.stock), 4)
    return Book(document.page_count, spine, plan.seed, cover)


class BookPlan:
    """The options of `book`, checked. `build` then makes the document, and writes no file."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        parsed = ParsedOptions(given, BOOK, REQUEST, LOOK)
        self.options = options = parsed.build(BOOK)
        self.theme = chosen_theme(parsed)
        limits.PRINTED_MAZES.check(options.count)
        if options.blurb and not options.cover:
            raise OptionError("`blurb` goes on the cover", advice=["give `cover` a file name"])
        self.seed = chosen_seed(options.seed)
        self.words = words = Words.chosen(options.words, options.font, usual_words(self.theme))
        self.layout = self._layout_without_chapters()
        specs = printed_specs(parsed, options.wall_width)
        options = with_usual_goal(options, self.theme, specs, self.layout.puzzle_box, FOR_A_BOOK)
        self.options, levels = options, options.difficulty
        if levels and levels[0] > levels[1]:
            raise OptionError(
                "a book's difficulty must rise",
                advice=[f"use `difficulty='{levels[1]:g}..{levels[0]:g}'`"],
            )
        goals = options.goals(options.count, specs, usual_levels="2..8")
        rules = list(dict.fromkeys(spec.rule.plugin.handle for spec in specs if spec.rule))
        self.layout = replace(self.layout, chapters=self._chapters(goals), rules=rules)
        self.layout.require_printable()
        self.design = Design(
            title=options.title if "title" in parsed.given(BOOK) else words.say("book_title"),
            subtitle=options.subtitle,
            author=options.author,
            count=options.count,
            ages=options.age,
            theme=self.theme,
            words=words,
            seed=self.seed,
        )
        style = page_style(self.theme, parsed, specs, self.layout.puzzle_box, words, self.seed)
        self.series = PuzzleSeries(specs, goals, style, self.seed)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the book is made from."""
        return [*self.options.input_files, *self.series.input_files]

    def build(self, progress: Progress | None = None) -> Document:
        """Make the mazes and print them. An exception from `progress` cancels the work.

        The document has a cover if `cover` is set to anything, such as True.
        """
        self._dry_run()
        puzzles = self.series.puzzles(self.options.jobs, progress)
        pages = self._interior(self.layout).pages(puzzles)
        pdf = pages.finish()
        kdp.check(pages, pdf, kdp.MOST_PAGES[self.options.trim][self.options.stock])
        cover_pdf = self._cover(pages.count, puzzles)
        return Document(pdf, puzzles, cover_pdf=cover_pdf, page_count=pages.count)

    def _dry_run(self) -> None:
        """Print the hardest cases aside, so that what cannot be met is refused before the work."""
        layout = self.layout
        hardest = self.series.extremes(["choose a larger `trim`"]) or self.series.samples(1)
        one_chapter = [range(len(hardest))] if layout.chapters else []
        self._interior(replace(layout, chapters=one_chapter, rules=())).pages(hardest)
        with collecting_remarks():  # The real cover will make its own.
            self._cover(layout.page_count(), [])
        if any(layout.answers_per_page([puzzle]) < layout.keys_per_page for puzzle in hardest):
            shares = [1 / layout.answers_per_page([each]) for each in self.series.samples(SAMPLES)]
            layout.require_printable(math.ceil(layout.count * sum(shares) / SAMPLES))

    def _interior(self, layout: BookLayout) -> "Interior":
        from mazeframe.printing.book.pages import Interior  # Its artwork is slow to import.

        options = self.options
        return Interior(
            design=self.design,
            layout=layout,
            seed=self.seed if _chosen(options.show_seed, default=not self.theme) else None,
            year=options.year,
            isbn=options.isbn or "",
            has_example=_chosen(options.example, default=self.theme),
        )

    def _cover(self, page_count: int, puzzles: Sequence[Puzzle]) -> bytes | None:
        from mazeframe.printing.cover.wrap import cover_pdf

        options = self.options
        wrap = kdp.Wrap(options.trim, options.stock, page_count)
        return cover_pdf(self.design, wrap, options.blurb, puzzles) if options.cover else None

    def _layout_without_chapters(self) -> BookLayout:
        options, is_for_children = self.options, self.theme and not self.theme.is_sober
        has_small_print = options.year or options.isbn
        if has_small_print and options.copyright_page is False:
            raise OptionError("`year` and `isbn` need the `copyright_page`")
        return BookLayout(
            trim=options.trim,
            stock=options.stock,
            count=options.count,
            blank_backs=options.blank_backs,
            keys_per_page=options.keys_per_page,
            margin=options.margin * INCH,
            has_copyright=_chosen(options.copyright_page, default=self.theme or has_small_print),
            has_belongs_to=_chosen(options.belongs_to, default=is_for_children),
            has_certificate=_chosen(options.certificate, default=is_for_children),
        )

    def _chapters(self, goals: Sequence[Goal]) -> list[range]:
        chapters = chapters_of(goals)
        if self.options.chapters and not chapters:
            raise OptionError(
                "`chapters` needs mazes that get harder",
                advice=["give a range as `age`, `minutes` or `difficulty`"],
            )
        return chapters if _chosen(self.options.chapters, default=self.theme) else []


def _chosen(switch: bool | None, default: object) -> bool:
    """What the user said, or else whether the default is there."""
    return bool(default) if switch is None else switch
