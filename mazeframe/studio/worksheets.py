"""The maze on the screen as a worksheet."""

from mazeframe.drawing.pdf import WIDE
from mazeframe.errors import OptionError
from mazeframe.printing.maze_figures import keeps_its_doors
from mazeframe.printing.page_style import PageStyle
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.sheet.plan import SheetPlan
from mazeframe.studio.jobs import PRINTING
from mazeframe.studio.settings import Settings

SHRINK, MOST_TRIES = 0.85, 12


def worksheet_pdf(settings: Settings) -> tuple[bytes, str]:
    """The maze on one page, and its answer on the next. A note says if it is another maze."""
    puzzle = Puzzle.of(settings.maze(), settings.look)
    width, height = puzzle.size
    options = {"landscape": width > WIDE * height, "keys_per_page": 1, "seed": settings["seed"]}
    options |= {name: str(settings[name]) for name in ("title", "paper") if settings[name]}
    sheet, note = SheetPlan(options), ""
    box = sheet.layout.puzzle_box
    if not keeps_its_doors(puzzle, box):  # The heading leaves less space than a picture has.
        puzzle = Puzzle.of(settings.maze_for(PageStyle(box, sheet.layout.words)), settings.look)
        note = "the worksheet has another maze, whose passages are wide enough on this paper"
    with PRINTING:
        return sheet.print_puzzles([puzzle]).pdf, note


def printable_rooms(settings: Settings) -> int | None:
    """A smaller number of rooms at which a pencil fits the worksheet, if one can be found."""
    rooms = settings.maze().topology.room_count // int(settings["floors"] or 1)
    for _ in range(MOST_TRIES):
        rooms = int(SHRINK * rooms)
        try:
            worksheet_pdf(Settings({**settings.values, "rooms": rooms}))
        except OptionError:
            continue
        return rooms
    return None
