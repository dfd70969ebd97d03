"""Small pictures to choose from. The engine draws each one when it is first asked for."""

from functools import cache

from mazeframe.drawing.layers import WALL
from mazeframe.drawing.look import Look
from mazeframe.errors import unknown
from mazeframe.io.images import encoded
from mazeframe.io.pdf_pages import page_picture
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve
from mazeframe.printing.dressing.theme import Theme, run_theme
from mazeframe.printing.edition import Edition
from mazeframe.printing.layout.pages import INK, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.puzzles import Puzzle
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage
from mazeframe.remarks import collecting_remarks
from mazeframe.studio.questions import QUESTIONS

SEED = 3
NO_THEME = "-"
CARD = Box(0, 0, 150, 100)
CARD_PIXELS = 330
STICKER_PLACES = [((47, 50), 76), ((120, 70), 44), ((110, 27), 40)]
"""The centre and the size of each picture on a theme's card."""


@cache
def of_answer(question: str, index: int) -> bytes:
    """A PNG of the maze that stands for one answer to one of Make's questions."""
    if index >= len(QUESTIONS.get(question, ())):
        raise unknown("answer", f"{question} {index}", QUESTIONS)
    answer = QUESTIONS[question][index]
    with collecting_remarks():
        maze = generate(seed=SEED, **answer.maze)
        route = solve(maze) if "reveal" in answer.maze else None
        return render(maze, "png", route=route, width="160px", background="none", **answer.style)


def of_theme(name: str) -> bytes:
    """A PNG of a theme's characters on its colours. A theme that has none shows a maze."""
    theme = None if name == NO_THEME else run_theme(Stage(registry().get("theme", name)))
    return encoded(page_picture(_card(theme), 1, CARD_PIXELS))


def _card(theme: Theme | None) -> bytes:
    from mazeframe.printing.artwork import draw_maze, draw_picture, fill, rounded

    pages = Pages(
        (CARD.width, CARD.height),
        least_text_size=0,
        edition=Edition(theme.palette if theme else None),
    )
    pages.new_page()
    if theme:
        palette = theme.palette
        fill(pages, rounded(CARD), palette.dark if theme.is_sober else palette.background)
    if theme and theme.characters:
        step = max(1, len(theme.characters) // len(STICKER_PLACES))  # Neighbours are often alike.
        for name, (center, size) in zip(theme.cast[::step], STICKER_PLACES, strict=False):
            draw_picture(pages, name, center, size)
    else:
        puzzle = Puzzle.of(generate(size="6x11", seed=SEED), Look())
        draw_maze(pages, puzzle, CARD.shrunk(6), {WALL: theme.palette.accent if theme else INK})
    return pages.finish()
