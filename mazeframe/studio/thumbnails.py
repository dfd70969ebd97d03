"""Small pictures to choose from. The engine draws each one when it is first asked for."""

from functools import cache

from mazeframe.drawing.layers import WALL
from mazeframe.drawing.look import Look
from mazeframe.errors import OutOfReachError, unknown
from mazeframe.io.images import encoded, open_image
from mazeframe.io.pdf_pages import page_picture
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve
from mazeframe.printing.book.plan import BOOK, BookPlan
from mazeframe.printing.dressing.theme import Theme, run_theme
from mazeframe.printing.edition import Edition
from mazeframe.printing.layout.pages import INK, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.puzzles import Puzzle
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage
from mazeframe.remarks import collecting_remarks
from mazeframe.studio.jobs import PRINTING
from mazeframe.studio.keywords import keywords_of
from mazeframe.studio.questions import questions

SEED = 3
NO_THEME = "-"
CARD = Box(0, 0, 150, 100)
CARD_PIXELS, CLOSE_UP = 330, 270
STICKER_PLACES = [((47, 50), 76), ((120, 70), 44), ((110, 27), 40)]
"""The centre and the size of each picture on a theme's card."""


def of_answer(question: str, index: int) -> bytes:
    """A PNG of the maze that stands for one answer to one of Make's questions."""
    answers = questions().get(question, [])
    if index >= len(answers):
        raise unknown("answer", f"{question} {index}", questions())
    return _of_answer(question, answers[index].name)


@cache
def _of_answer(question: str, name: str) -> bytes:
    answer = next(each for each in questions()[question] if each.name == name)
    options = dict(answer.sample())
    with collecting_remarks():
        try:
            maze = generate(seed=SEED, **options)
        except OutOfReachError:  # A rule may need more rooms than a sample has.
            maze = generate(seed=SEED, **options | {"size": None})
        route = solve(maze) if maze.shaded else None
        picture = render(maze, "png", route=route, width="480px", **answer.style)
    image = open_image(picture)
    assert image
    if maze.rule:  # Its signs could not be read in the whole of so small a picture.
        left, top = (image.width - CLOSE_UP) // 2, (image.height - CLOSE_UP) // 2
        return encoded(image.crop((left, top, left + CLOSE_UP, top + CLOSE_UP)))
    return encoded(image.reduce(3))


@cache
def of_cover(name: str) -> bytes:
    """A PNG of the front of a cover of this design."""
    design = registry().get("cover", name)
    themes = registry().names("theme") if design.has("for_children") else [None]
    options = {"theme": themes[0], "cover_design": name, "cover": True, "seed": SEED}
    with PRINTING, collecting_remarks():
        plan = BookPlan(keywords_of(BOOK, options))
        cover = page_picture(
            plan.cover_pdf(plan.layout.page_count(), []) or b"", 1, 2 * CARD_PIXELS
        )
    return encoded(cover.crop((cover.width // 2 + 4, 0, *cover.size)))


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
