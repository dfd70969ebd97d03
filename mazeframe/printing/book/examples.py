"""Small mazes with their answers, which show how to play."""

from collections.abc import Iterable

from mazeframe.drawing.layers import FINISH, MARK, ROUTE, START, WALL
from mazeframe.printing.artwork import Block, draw_maze
from mazeframe.printing.book.design import Design
from mazeframe.printing.book.layout import RULES_PER_PAGE
from mazeframe.printing.layout.pages import CENTER, GREY, INK, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.maze_figures import PALE
from mazeframe.printing.puzzles import Puzzle

UNSOLVED = dict.fromkeys([WALL, START, FINISH, MARK], INK)
SOLVED = UNSOLVED | {WALL: PALE, MARK: GREY, ROUTE: INK}
EXAMPLE_LEVEL = 1


def rules_page(pages: Pages, design: Design, body: Box, rules: Iterable[str]) -> None:
    """For each rule, its instruction and a worked example."""
    size, height = max(0.03 * body.unit, 10), body.height / RULES_PER_PAGE
    for index, rule in enumerate(rules):
        puzzle = design.maze_for_show(10, rule=rule, difficulty=EXAMPLE_LEVEL)
        assert puzzle.instruction
        box = body.inset(top=index * height, bottom=body.height - (index + 0.94) * height)
        block = Block.fitting(puzzle.instruction, box.width, 0.25 * box.height, 1.15 * size)
        worked_example(pages, design, puzzle, block.write(pages, box).inset(top=size), size)


def worked_example(pages: Pages, design: Design, puzzle: Puzzle, box: Box, size: float) -> None:
    """One small maze twice: as it is given, and solved."""
    box = box.inset(bottom=max(box.height - 0.7 * box.width, 0))
    halves = box.inset(right=0.54 * box.width), box.inset(left=0.54 * box.width)
    for key, inks, half in zip(
        ("example", "example_solved"), (UNSOLVED, SOLVED), halves, strict=True
    ):
        pages.write(design.heading(key), half, size, CENTER)
        draw_maze(pages, puzzle, half.inset(top=1.6 * size).shrunk(4), inks, wall_width=0.07)
