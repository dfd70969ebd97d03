"""The options that sheets and books share."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from mazeframe.analysis.ages import parse_ages, parse_times
from mazeframe.analysis.levels import NAMES, parse_range
from mazeframe.drawing.style import color
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.model.lengths import DEFAULT_DPI, millimetres, split_length
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.parallel import Jobs
from mazeframe.pipeline.request import Font, Seed
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.dressing.theme import Palette
from mazeframe.printing.goals import rising_goals
from mazeframe.printing.layout.pages import THINNEST_LINE
from mazeframe.printing.layout.papers import MM
from mazeframe.printing.words import WordsSource, words_source
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import Control, Option, as_given

PerPage: TypeAlias = Literal[1, 2, 4, 6]


def _printable(wall_width: str) -> str:
    """Validate the thickness of a wall that is to be printed."""
    is_share = split_length(wall_width)[1] == "%"
    if not is_share and millimetres(wall_width, DEFAULT_DPI) * MM < THINNEST_LINE - 0.001:
        raise ValueError(f"a line must be at least {THINNEST_LINE:g}pt to print well")
    return wall_width


def _palette(given: Any) -> Palette:
    names = given.split(",") if isinstance(given, str) else given
    try:
        return Palette(*(color(str(name).strip()) for name in names))
    except TypeError as error:
        raise OptionError("`colors` takes up to four, with commas between") from error
    except ValueError as error:
        raise OptionError(f"`colors`: {error}") from error


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Where one of these has the name of an option of one maze, it stands in for that."""

    theme: Annotated[
        PluginName | None,
        Option(
            "Characters, captions, shapes and a frame for each page. It may be a folder.",
            plugin="theme",
            check=as_given,
            control=Control(label="Theme", placeholder="none"),
        ),
    ] = None
    character: Annotated[
        str | None,
        Option("Who stands at the start: an emoji or a picture.", check=str, metavar="FILE"),
    ] = None
    goal: Annotated[
        str | None, Option("What stands at the finish, likewise.", check=str, metavar="FILE")
    ] = None
    caption: Annotated[str | None, Option("One sentence for the banner of every page.")] = None
    age: Annotated[
        tuple[int, int] | None,
        Option(
            "Who it is for: 5, 4..8, adult. It sets the doors, the walls and the route.",
            check=parse_ages,
            metavar="A[..B]",
            suggest=lambda: ["adult"],
        ),
    ] = None
    minutes: Annotated[
        tuple[float, float] | None,
        Option("How long an adult should take: 3, 1..8.", check=parse_times, metavar="M[..N]"),
    ] = None
    difficulty: Annotated[
        tuple[float, float] | None,
        Option(
            "A level or a range: 4, easy..hard, 2..9.",
            check=parse_range,
            metavar="A[..B]",
            suggest=lambda: NAMES,
        ),
    ] = None
    wall_width: Annotated[
        str | None,
        Option("As printed: 1.5mm, 2pt, or a share of a room such as 12%.", parse=_printable),
    ] = None
    keys_per_page: Annotated[PerPage, Option("How many answers share a page.")] = 4
    font: Font = None
    words: Annotated[
        WordsSource | None,
        Option(
            "Your own text for each printed word. Start from: mazeframe words.",
            check=words_source,
            metavar="FILE",
        ),
    ] = None
    language: Annotated[
        Literal["en", "es", "de", "fr"], Option("The printed words. These are model-translated.")
    ] = "en"
    ink: Annotated[
        Literal["black", "color"], Option("Colour suits files, and costs more to print.")
    ] = "black"
    colors: Annotated[
        Palette | None,
        Option("The background, accent, dark and light colours.", check=_palette, metavar="LIST"),
    ] = None
    large_print: Annotated[bool, Option("Wide paths and large type, for adults.")] = False
    project: Annotated[
        PathLike | None,
        Option("Build this project. Other options override it.", check=as_given, metavar="DIR"),
    ] = None
    save_project: Annotated[
        PathLike | None,
        Option("Keep a project that you can edit, page by page.", check=as_given, metavar="DIR"),
    ] = None
    after: Annotated[
        PathLike | None,
        Option("Make the volume that follows this project.", check=as_given, metavar="DIR"),
    ] = None
    pages: Annotated[
        PathLike | None, Option("Also write each page as a picture.", check=as_given, metavar="DIR")
    ] = None
    page_format: Annotated[Literal["png", "svg"], Option("The format of those.")] = "png"
    seed: Seed = None
    show_seed: Annotated[
        bool | None, Option("Print the seed [default: yes, unless a theme's pages have answers].")
    ] = None
    save_mazes: Annotated[
        PathLike | None,
        Option("Keep each maze as 001.json, 002.json, ...", check=as_given, metavar="DIR"),
    ] = None
    jobs: Jobs = None

    @property
    def is_tailored(self) -> bool:
        """Whether the mazes go by an age or by the minute."""
        return bool(self.age or self.minutes)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that these options name, to be read."""
        sources = self.font, self.words
        return [source for source in sources if isinstance(source, str | os.PathLike)]

    def goals(self, count: int, specs: Sequence[MazeSpec], usual_levels: str) -> list[Goal]:
        """What each of so many mazes is for. The usual levels apply unless the size is settled."""
        levels = self.difficulty
        if not (levels or self.is_tailored or any(map(has_own_size, specs))):
            levels = parse_range(usual_levels)
        return rising_goals(count, specs[0].goal, levels, self.age, self.minutes)


def has_own_size(spec: MazeSpec) -> bool:
    """Whether the user or a stage, such as a shape, says how large the maze should be."""
    return bool(spec.extent or Sizer(spec).sizing.usual)
