"""A puzzle book, ready for Amazon KDP."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from mazeframe import limits
from mazeframe.drawing.look import LOOK, Look
from mazeframe.errors import OptionError
from mazeframe.io.destinations import refuse_to_overwrite
from mazeframe.io.files import PathLike, write_files
from mazeframe.io.fonts import BLACK, BOLD, REGULAR
from mazeframe.pipeline.batches import Progress
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing import book_pages, kdp
from mazeframe.printing.document import Document
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import INCH
from mazeframe.printing.layout.text import typeset
from mazeframe.printing.mixture import mixture
from mazeframe.printing.options import PrintOptions
from mazeframe.printing.puzzles import saved_maze_files, saved_maze_paths
from mazeframe.printing.series import Series, in_rising_order
from mazeframe.printing.themes.dressing import FOR_A_BOOK, Dressing
from mazeframe.printing.themes.theme import chosen_theme, usual_words
from mazeframe.printing.words import Words
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup, takes_options
from mazeframe.registry.routing import Routing


@dataclass(frozen=True, kw_only=True)
class BookOptions(PrintOptions):
    """The options of `book`, beside those that describe its mazes."""

    count: Annotated[int, CoreOption("How many mazes.", min=1)] = 50
    trim: Annotated[
        str,
        CoreOption(
            "A KDP trim size, in inches.",
            check=kdp.trim_named,
            metavar="WxH",
            suggest=lambda: kdp.MOST_PAGES,
        ),
    ] = "8.5x11"
    title: Annotated[str, CoreOption("For the title page.")] = "Mazes"
    subtitle: Annotated[str, CoreOption("For the title page.")] = ""
    author: Annotated[str, CoreOption("For the title page.")] = ""
    blank_backs: Annotated[bool, CoreOption("Print nothing on the back of a maze.")] = False
    margin: Annotated[
        float,
        CoreOption(
            "At the top, bottom and outer edge.",
            min=kdp.LEAST_MARGIN / INCH,
            max=1.25,
            metavar="INCHES",
        ),
    ] = 0.5
    stock: Annotated[
        Literal["white", "cream"], CoreOption("The paper, which sets the spine.", metavar="PAPER")
    ] = "white"


BOOK = OptionGroup.of(BookOptions, "book")


@dataclass(frozen=True)
class Book:
    """What a cover needs to know of an interior, and the seed that makes it again."""

    pages: int
    spine_inches: float
    seed: int


@takes_options(BOOK)
def book(path: PathLike, *, progress: Progress | None = None, **options: Any) -> Book:
    """Write a title page, `count` puzzles whose age, time or level never falls, and answers.

    `trim` and `margin` are in inches, and `stock` is white or cream paper. Further keywords are
    `generate`'s, and may list several generators, topologies and shapes to mix.
    """
    plan = BookPlan(options)
    folder = plan.options.save_mazes
    refuse_to_overwrite(plan.input_files, [path, *saved_maze_paths(folder, plan.options.count)])
    document = plan.build(progress)
    write_files([(path, document.pdf), *saved_maze_files(folder, document.puzzles)])
    return Book(plan.layout.page_count, plan.spine_inches, plan.seed)


class BookPlan:
    """The options of `book`, checked. `build` then makes the document, and writes no file."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        routing = Routing(given, BOOK, REQUEST, LOOK)
        self.options = options = routing.build(BOOK)
        self.theme = chosen_theme(routing)
        limits.PRINTED_MAZES.check(options.count)
        self.seed = chosen_seed(options.seed)
        self.words = words = Words.chosen(options.words, options.font, usual_words(self.theme))
        self.title = options.title if "title" in routing.given(BOOK) else words.say("book_title")
        self.layout = book_pages.BookLayout(
            trim=options.trim,
            count=options.count,
            blank_backs=options.blank_backs,
            keys_per_page=options.keys_per_page,
            margin=options.margin * INCH,
        )
        dressing = Dressing.of(self.theme, routing)
        if dressing:
            self.options = options = dressing.suited(options, self.layout.puzzle_box, FOR_A_BOOK)
        levels = options.level_range(routing, default="2..8")
        if levels and levels[0] > levels[1]:
            raise OptionError(
                "a book's difficulty must rise",
                advice=[f"use `difficulty='{levels[1]:g}..{levels[0]:g}'`"],
            )
        self.series = Series(
            mixture(routing, options.font, options.is_tailored),
            options.purposes(options.count, levels),
            self.layout.puzzle_box,
            self.layout.space,
            self.seed,
            Look.chosen(routing),
            options.wall_width,
            words,
            dressing=dressing,
        )

    @property
    def spine_inches(self) -> float:
        """How thick the book is."""
        return round(self.layout.page_count * kdp.SPINE_INCHES_A_PAGE[self.options.stock], 4)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the book is made from."""
        return [*self.options.input_files, *self.series.input_files]

    def build(self, progress: Progress | None = None) -> Document:
        """Make the mazes and print them. An exception from `progress` cancels the work."""
        options, layout = self.options, self.layout
        pages = Pages(layout.size, kdp.SMALLEST_TEXT, self.words)
        book_pages.title_page(
            pages,
            layout,
            title=typeset(self.title, BLACK, options.font),
            subtitle=typeset(options.subtitle, REGULAR, options.font),
            author=typeset(options.author, BOLD, options.font),
        )

        # Print the hardest cases aside, so that what cannot be met is refused before the work.
        extremes = self.series.extremes(["choose a larger `trim`"])
        book_pages.answer_pages(Pages(layout.size, kdp.SMALLEST_TEXT), layout, extremes)

        puzzles = self.series.puzzles(options.jobs, progress)
        if self.theme:
            pass  # Its pages rise as they were planned, and neighbours were planned to differ.
        elif options.is_tailored:
            puzzles = in_rising_order(puzzles)
        else:
            puzzles.sort(key=lambda puzzle: puzzle.effort)
        seed = self.seed if options.prints_seed else None
        book_pages.how_to_play(pages, layout, seed, puzzles)
        book_pages.puzzle_pages(pages, layout, puzzles)
        book_pages.answer_pages(pages, layout, puzzles)
        pdf = pages.finish()
        kdp.check(pages, pdf)
        return Document(pdf, puzzles)
