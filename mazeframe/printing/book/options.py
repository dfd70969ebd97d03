"""The options of a book."""

from dataclasses import dataclass
from typing import Annotated, Literal

from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.printing.book import kdp
from mazeframe.printing.book.isbn import checked_isbn
from mazeframe.printing.layout.papers import INCH
from mazeframe.printing.options import PrintOptions
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import Option, as_given

WITH_A_THEME = "[default: with a theme]."
FOR_CHILDREN = "[default: with a theme for children]."


@dataclass(frozen=True, kw_only=True)
class BookOptions(PrintOptions):
    """The options of `book`, beside those that describe its mazes."""

    count: Annotated[int, Option("How many mazes.", min=1)] = 50
    trim: Annotated[
        str,
        Option(
            "A KDP trim size, in inches.",
            check=kdp.trim_named,
            metavar="WxH",
            suggest=lambda: kdp.MOST_PAGES,
        ),
    ] = "8.5x11"
    title: Annotated[str, Option("For the title page and the cover.")] = "Mazes"
    subtitle: Annotated[str, Option("For the title page and the cover.")] = ""
    author: Annotated[str, Option("For the title page and the cover.")] = ""
    blank_backs: Annotated[bool, Option("Print nothing on the back of a maze.")] = False
    margin: Annotated[
        float,
        Option(
            "At the top, bottom and outer edge.",
            min=kdp.LEAST_MARGIN / INCH,
            max=1.25,
            metavar="INCHES",
        ),
    ] = 0.5
    stock: Annotated[
        Literal["white", "cream"], Option("The paper, which sets the spine.", metavar="PAPER")
    ] = "white"
    cover: Annotated[
        PathLike | None,
        Option("Also write a cover in colour to this PDF.", check=as_given, metavar="FILE"),
    ] = None
    cover_design: Annotated[
        PluginName | None,
        Option("The cover's design [default: by the seed].", plugin="cover", check=as_given),
    ] = None
    cover_picture: Annotated[
        str | None, Option("Your own picture for the front.", check=str, metavar="FILE")
    ] = None
    volume: Annotated[int | None, Option("Its number in a series.", min=1)] = None
    blurb: Annotated[str, Option("For the back of the cover.")] = ""
    copyright_page: Annotated[
        bool | None, Option("A copyright page [default: with a theme, `year` or `isbn`].")
    ] = None
    year: Annotated[int | None, Option("For the copyright page.", min=1900, max=2999)] = None
    isbn: Annotated[str | None, Option("For the copyright page.", parse=checked_isbn)] = None
    belongs_to: Annotated[bool | None, Option(f"A page for the owner's name {FOR_CHILDREN}")] = None
    example: Annotated[bool | None, Option(f"A worked example {WITH_A_THEME}")] = None
    chapters: Annotated[bool | None, Option(f"Chapters and their contents {WITH_A_THEME}")] = None
    certificate: Annotated[bool | None, Option(f"A closing certificate {FOR_CHILDREN}")] = None

    @property
    def kdp_stock(self) -> str:
        """The paper, as `kdp` names it."""
        if self.ink == "color" and self.stock != "white":
            raise OptionError("KDP prints colour on white paper only", advice=["leave out `stock`"])
        return "color" if self.ink == "color" else self.stock
