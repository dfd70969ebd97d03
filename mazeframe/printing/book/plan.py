"""A puzzle book, ready for Amazon KDP."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.series import Progress
from mazeframe.printing.book import kdp
from mazeframe.printing.book.chapters import chapters_of
from mazeframe.printing.book.design import Design
from mazeframe.printing.book.layout import BookLayout
from mazeframe.printing.book.options import BookOptions
from mazeframe.printing.document import Document
from mazeframe.printing.document_plan import DocumentPlan
from mazeframe.printing.dressing.themed_pages import FOR_A_BOOK
from mazeframe.printing.layout.papers import INCH
from mazeframe.printing.puzzles import Puzzle
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.stage import Stage
from mazeframe.remarks import collecting_remarks
from mazeframe.seeds import derived_seed

if TYPE_CHECKING:
    from mazeframe.printing.book.pages import Interior

BOOK = OptionGroup.of(BookOptions, "book")

COVER_DESIGN = 14
"""A random stream."""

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
    destinations = plan.destinations(pdfs)
    document = plan.build(progress)
    plan.write(destinations, document)
    spine = round(kdp.spine_inches(document.page_count, plan.options.kdp_stock), 4)
    return Book(document.page_count, spine, plan.seed, cover)


class BookPlan(DocumentPlan[BookOptions]):
    """The options of `book`, checked. `build` then makes the document, and writes no file."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        super().__init__(given, BOOK)

    def lay_out(self) -> None:
        options, parsed, words, specs = self.options, self.parsed, self.words, self.specs
        limits.PRINTED_MAZES.check(options.count)
        is_kept = options.project or options.after or options.save_project
        for keyword in ("blurb", "cover_design", "cover_picture"):
            if getattr(options, keyword) and not (options.cover or is_kept):
                raise OptionError(
                    f"`{keyword}` goes on the cover", advice=["give `cover` a file name"]
                )
        self.layout = self._layout_without_chapters()
        options = self.with_usual_goal(self.layout.puzzle_box, FOR_A_BOOK)
        self.options, levels = options, options.difficulty
        if levels and levels[0] > levels[1]:
            raise OptionError(
                "a book's difficulty must rise",
                advice=[f"use `difficulty='{levels[1]:g}..{levels[0]:g}'`"],
            )
        goals = options.goals(options.count, specs, usual_levels="2..8")
        self._plan_pages(goals)
        self.design = Design(
            title=options.title if "title" in parsed.given(BOOK) else words.say("book_title"),
            subtitle=options.subtitle,
            author=options.author,
            count=options.count,
            ages=None if options.large_print else options.age,
            theme=self.theme,
            words=words,
            seed=self.seed,
            colors=options.colors,
            picture=options.cover_picture,
            volume=options.volume,
            is_in_color=options.ink == "color",
            is_large_print=options.large_print,
        )
        self.cover_design = self._cover_design()

    @property
    def pictures(self) -> list[str]:
        return [*super().pictures, *filter(None, [self.options.cover_picture])]

    def kept_options(self) -> dict[str, Any]:
        """The cover's design is kept too, so that a series has one."""
        return {**super().kept_options(), "cover_design": self.cover_design.plugin.handle}

    def build(self, progress: Progress | None = None) -> Document:
        """Make the mazes and print them. An exception from `progress` cancels the work.

        The document has a cover if `cover` is set to anything, such as True.
        """
        self.check_pictures()
        self._dry_run()
        puzzles = self.series.puzzles(self.options.jobs, progress)
        pages = self._interior(self.layout).pages(puzzles)
        pdf = pages.finish()
        kdp.check(pages, pdf, kdp.MOST_PAGES[self.options.trim][self.options.kdp_stock])
        cover_pdf = self.cover_pdf(pages.count, puzzles)
        self.report_english()
        return Document(pdf, puzzles, [pages], cover_pdf=cover_pdf)

    def _plan_pages(self, usual_goals: Sequence[Goal]) -> None:
        """Chapters and rules add pages, which may widen the gutter and so shrink the box."""
        self.plan_series(usual_goals, self.layout.puzzle_box)
        rules = list(dict.fromkeys(spec.rule.plugin.handle for spec in self.specs if spec.rule))
        self.layout = replace(self.layout, chapters=self._chapters(self.series.goals), rules=rules)
        self.layout.require_printable()
        self.series = replace(
            self.series, style=replace(self.series.style, box=self.layout.puzzle_box)
        )

    def _cover_design(self) -> Stage:
        if self.options.cover_design:
            return self.parsed.only_stage("cover")
        audience = "for_children" if self.design.is_playful else "for_adults"
        designs = registry().with_trait("cover", audience)
        return Stage(designs[derived_seed(self.seed, 0, 0, COVER_DESIGN) % len(designs)])

    def _dry_run(self) -> None:
        """Print the hardest cases aside, so that what cannot be met is refused before the work."""
        layout = self.layout
        hardest = self.series.extremes(["choose a larger `trim`"]) or self.series.samples(1)
        one_chapter = [range(len(hardest))] if layout.chapters else []
        self._interior(replace(layout, chapters=one_chapter, rules=())).pages(hardest)
        with collecting_remarks():  # The real cover will make its own.
            self.cover_pdf(layout.page_count(), [])
        if any(layout.answers_per_page([puzzle]) < layout.keys_per_page for puzzle in hardest):
            shares = [1 / layout.answers_per_page([each]) for each in self.series.samples(SAMPLES)]
            layout.require_printable(math.ceil(layout.count * sum(shares) / SAMPLES))

    def _interior(self, layout: BookLayout) -> "Interior":
        from mazeframe.printing.book.pages import Interior  # Its artwork is slow to import.

        options = self.options
        return Interior(
            design=self.design,
            layout=layout,
            edition=self.edition(self.design.palette),
            seed=self.seed if _chosen(options.show_seed, default=not self.theme) else None,
            year=options.year,
            isbn=options.isbn or "",
            has_example=_chosen(options.example, default=self.theme),
        )

    def cover_pdf(self, page_count: int, puzzles: Sequence[Puzzle]) -> bytes | None:
        """The cover for a book of so many pages, if one was asked for."""
        from mazeframe.printing.cover.wrap import cover_pdf

        options = self.options
        wrap = kdp.Wrap(options.trim, options.kdp_stock, page_count)
        if not options.cover:
            return None
        return cover_pdf(self.cover_design, self.design, wrap, options.blurb, puzzles)

    def _layout_without_chapters(self) -> BookLayout:
        options, is_for_children = self.options, self.theme and not self.theme.is_sober
        has_small_print = options.year or options.isbn
        if has_small_print and options.copyright_page is False:
            raise OptionError("`year` and `isbn` need the `copyright_page`")
        return BookLayout(
            trim=options.trim,
            stock=options.kdp_stock,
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
