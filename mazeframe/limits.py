"""The largest requests that mazeframe accepts. A test checks that docs/limits.md agrees."""

from dataclasses import dataclass

from mazeframe.errors import LimitError


@dataclass(frozen=True)
class Limit:
    """The most of something that we accept, and the words for it, such as "rooms in a maze"."""

    most: int
    what: str

    def check(self, amount: float, advice: str = "", *more_advice: str) -> None:
        """Refuse an amount past the limit. Each piece of advice is one way to stay within it."""
        if amount > self.most:
            asked = f"{amount:,.0f}" if amount < 1e18 else "that"  # Too many digits to read.
            message = f"{asked} is past the limit of {self.most:,} {self.what}"
            raise LimitError(message, advice=filter(None, [advice, *more_advice]))


ROOMS = Limit(12_000_000, "rooms in a maze")

# These keep a maze within 8 GB while it is made, solved and exported. The grid needs only ROOMS.
TRIANGLE_ROOMS = Limit(7_000_000, "rooms in a triangle maze")
POLAR_ROOMS = Limit(6_000_000, "rooms in a polar maze")
HEX_ROOMS = Limit(4_200_000, "rooms in a hex maze")
VORONOI_ROOMS = Limit(2_500_000, "rooms in a Voronoi maze")

LINKED_ROOMS = Limit(1_000_000, "rooms in a maze with bridges, floors or seams")
SHAPED_ROOMS = Limit(1_000_000, "rooms under a shape")
GRADED_ROOMS = Limit(40_000, "rooms in a maze with a set difficulty")
REROUTED_ROOMS = Limit(40_000, "rooms to wind, or to make unicursal")
DRAWN_ROOMS = Limit(4_200_000, "rooms in a picture")
CANVAS_ROOMS = Limit(20_000, "rooms in a text drawing of a topology other than the grid")
CORRIDOR_ROOMS = Limit(20_000, "rooms drawn as corridors")
FLOWING_ROOMS = Limit(120_000, "rooms drawn as flowing, or made from a photograph")
RULED_ROOMS = Limit(900, "rooms in a maze with a rule")
STATES = Limit(200_000, "states that a rule leads to")
LABELLED_ROOMS = Limit(40_000, "rooms in a picture with labels")
ANNOTATED_ROOMS = Limit(250_000, "marks, or rooms in a picture with room colours")
INTERACTIVE_ROOMS = Limit(100_000, "rooms in the studio, an HTML page or a GIF")
SOLID_ROOMS = Limit(10_000, "rooms in an STL solid")
LAB_CELLS = Limit(1_000_000, "cells in the lab")
PIXELS = Limit(80_000_000, "pixels in an image")
ANIMATION_PIXELS = Limit(2_000_000_000, "pixels in all the frames of an animation to read")
FILE_BYTES = Limit(1_000_000_000, "bytes in a file to read")
TEXT_MAZE_CHARACTERS = Limit(50_000_000, "characters in a text maze")
SHAPE_BYTES = Limit(50_000_000, "bytes in a shape or font file")
SVG_BYTES = Limit(4_000_000, "bytes in an SVG")
SVG_ELEMENTS = Limit(50_000, "elements in an SVG, with its copies")
SVG_POINTS = Limit(300_000, "points in an SVG, with its copies")
TEXT_LETTERS = Limit(60, "letters in a maze's text")
RULE_LETTERS = Limit(100, "letters to spell in a learning maze")
LABEL_LETTERS = Limit(100, "characters in a room's label")
NAMES_BYTES = Limit(1_000_000, "bytes in a names file")
LIST_LINES = Limit(3_000, "lines in a class list")
WORDS_BYTES = Limit(100_000, "bytes in a words file")
PROJECT_BYTES = Limit(500_000, "bytes in a project.toml or a theme.toml")
WORKBOOK_CELLS = Limit(2_000_000, "cells on a sheet of a workbook")
WORKBOOK_BYTES = Limit(10_000_000, "bytes in a sheet of a workbook, once unpacked")
PRINTED_MAZES = Limit(1_000, "mazes in a PDF")
BATCH_MAZES = Limit(100_000_000, "mazes in one run")
UNIQUE_MAZES = Limit(10_000_000, "mazes into a series without repeats")
MAZE_NUMBER = Limit(10**15, "mazes into a series")
NPZ_BYTES = Limit(1_000_000_000, "bytes of arrays in an .npz data set")
REQUEST_BYTES = Limit(8_000_000, "bytes in a request to the studio")
