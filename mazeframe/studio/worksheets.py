"""The maze on the screen as a worksheet."""

import math
from functools import cache

from mazeframe.analysis.ages import YOUNGEST, usual_wall
from mazeframe.drawing.look import Look
from mazeframe.model.maze import Maze
from mazeframe.printing.maze_figures import keeps_its_doors, maze_area
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.sheet.plan import SHEET, SheetPlan
from mazeframe.studio.jobs import PRINTING
from mazeframe.studio.keywords import keywords_of

USUAL_PAPERS = ("A4", "Letter")


@cache
def worksheet_area(has_rule: bool) -> tuple[int, int]:
    """What any usual paper leaves for a maze under the heading, in millimetres."""
    boxes = (_plan(paper=paper).layout.puzzle_box for paper in USUAL_PAPERS)
    areas = [maze_area(box, usual_wall(YOUNGEST), has_rule) for box in boxes]
    width, height = (math.floor(min(sides)) for sides in zip(*areas, strict=True))
    return width, height


def worksheet_pdf(maze: Maze, look: Look, **options: object) -> tuple[bytes, str]:
    """The maze on one page, and its answer on the next. A note says if its doors are narrow."""
    puzzle = Puzzle.of(maze, look)

    def room_size(sheet: SheetPlan) -> float:
        box = sheet.layout.puzzle_box
        return float(min((box.width, box.height) / puzzle.size))

    upright, turned = (_plan(landscape=it, keys_per_page=1, **options) for it in (False, True))
    sheet = turned if room_size(turned) > 1.1 * room_size(upright) else upright
    note = "on this paper the passages are narrower than the maze was made to have"
    with PRINTING:
        pdf = sheet.print_puzzles([puzzle]).pdf
    return pdf, "" if keeps_its_doors(puzzle, sheet.layout.puzzle_box) else note


def _plan(**options: object) -> SheetPlan:
    return SheetPlan(keywords_of(SHEET, options))
