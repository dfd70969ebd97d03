"""The pages of a book that hold no puzzle: the front matter, chapter openers and a certificate.

Each function fills the `body` of a page that is already begun.
"""

from collections.abc import Sequence

from mazeframe.drawing.style import mixed
from mazeframe.io.fonts import BOLD, REGULAR
from mazeframe.printing.artwork import (
    Block,
    draw_maze,
    draw_picture,
    fill,
    outline,
    rounded,
    star,
    write_block,
)
from mazeframe.printing.book.chapters import chapter_key, span_in_words
from mazeframe.printing.book.design import Design
from mazeframe.printing.book.examples import UNSOLVED, worked_example
from mazeframe.printing.book.layout import BookLayout
from mazeframe.printing.layout.pages import CENTER, GREY, INK, LEFT, PAPER, RIGHT, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.layout.text import Text
from mazeframe.printing.puzzles import Puzzle, notes_for


def title_page(pages: Pages, design: Design, body: Box) -> None:
    """The title in the cover's type, over the cover's characters or a round maze."""
    unit = body.unit
    inner = _frame(pages, design, body)
    rest = inner.inset(top=0.06 * inner.height)
    title = design.typeset(design.title)
    block = Block.fitting(title, inner.width, 0.33 * inner.height, 0.14 * unit, leading=1.05)
    rest = block.write(pages, rest).inset(top=0.03 * unit)
    subtitle = design.typeset(design.full_subtitle, REGULAR)
    block = Block.fitting(subtitle, inner.width, 0.14 * inner.height, 0.045 * unit)
    rest = block.write(pages, rest)

    foot = inner.inset(top=0.9 * inner.height)
    write_block(pages, design.typeset(design.author), foot, 0.05 * unit)
    above_foot = rest.inset(bottom=foot.height)
    _ornament(pages, design, above_foot.shrunk(0.05 * unit), first=0, count=3)


def copyright_page(pages: Pages, design: Design, body: Box, year: int | None, isbn: str) -> None:
    """The small print, at the foot of the page."""
    holder = f"{year or ''} {design.author}".strip()
    notice = design.words.say("copyright", holder=holder) if holder else ""
    texts = [
        design.typeset(design.title, BOLD),
        design.typeset(notice, REGULAR),
        design.words.text("rights"),
        *([design.words.text("isbn", isbn=isbn)] if isbn else []),
    ]
    blocks = [Block.fitting(text, 0.85 * body.width, body.height / 5, 9.5) for text in texts]
    rest = body.inset(top=body.height - 24 - sum(block.height + 7 for block in blocks))
    for block in blocks:
        rest = block.write(pages, rest).inset(top=7)


def belongs_to_page(pages: Pages, design: Design, body: Box) -> None:
    """A line for the owner's name."""
    unit = body.unit
    inner = _frame(pages, design, body)
    upper_part = inner.inset(bottom=0.55 * inner.height)
    _ornament(pages, design, upper_part.shrunk(0.04 * unit), first=3, count=1)
    heading = inner.inset(top=0.5 * inner.height, bottom=0.3 * inner.height)
    write_block(pages, design.heading("belongs_to"), heading, 0.075 * unit)
    y = inner.bottom + 0.2 * inner.height
    pages.rule(inner.left + 0.05 * unit, inner.right - 0.05 * unit, y)


def contents_page(
    pages: Pages, design: Design, body: Box, layout: BookLayout, puzzles: Sequence[Puzzle]
) -> None:
    """Each chapter with how hard it is, and then the answers."""
    rows = [
        (
            design.heading(chapter_key(index, len(layout.chapters))),
            span_in_words(puzzles[chapter.start : chapter.stop], design.words),
            layout.chapter_page(index),
        )
        for index, chapter in enumerate(layout.chapters)
    ]
    rows.append((design.heading("answers"), Text("", REGULAR), layout.first_answer_page))
    unit = body.unit
    rest = _heading(pages, design.heading("contents"), body).inset(0.08 * unit, 0, 0.08 * unit)
    size, pitch = 0.045 * unit, min(0.16 * unit, rest.height / len(rows))
    for index, (name, span, page) in enumerate(rows):
        row = rest.inset(top=index * pitch)
        for character in design.characters_from(index + 1, 1):
            draw_picture(pages, character, (row.left + size, row.top - size), 2.2 * size)
            row = row.inset(left=3 * size)
        pages.write(name, row.inset(right=2.5 * size), size, LEFT)
        pages.write(Text(str(page), design.font), row, size, RIGHT)
        pages.write(span, row.inset(top=1.25 * size), max(0.68 * size, 8), LEFT, GREY)
        pages.rule(row.left, row.right, row.top - 2.4 * size)


def how_to_play_page(
    pages: Pages,
    design: Design,
    body: Box,
    puzzles: Sequence[Puzzle],
    first_answer_page: int,
    *,
    has_example: bool,
) -> None:
    """The rules that these puzzles need, and perhaps a small maze with its answer."""
    unit = body.unit
    if not has_example:
        body = body.inset(top=0.15 * body.height)
    rest = _heading(pages, design.heading("how_to_play"), body)
    rule = "themed_rule" if design.characters else "rule"
    ruled = [puzzle for puzzle in puzzles if puzzle.instruction]
    keys = [
        rule,
        *notes_for(puzzles),
        *dict.fromkeys(map(_about_captions, (*puzzles[:1], *ruled[:1]))),
        "about_answers",
    ]
    size = pages.edition.type_size(max(0.033 * unit, 11))
    share = (0.55 if has_example else 0.9) * rest.height / len(keys)
    for key in keys:
        text = design.words.text(key, page=first_answer_page)
        block = Block.fitting(text, 0.9 * rest.width, share, size)
        rest = block.write(pages, rest).inset(top=0.5 * block.size)
    if has_example:
        rooms = (6, 5) if design.is_playful else (11, 9)
        maze = design.maze_for_show(2, size=rooms, transform="wind")
        worked_example(pages, design, maze, rest.inset(top=0.05 * unit, bottom=24), size)


def chapter_opener(
    pages: Pages, design: Design, body: Box, index: int, count: int, puzzles: Sequence[Puzzle]
) -> None:
    """The chapter's name, how hard its `puzzles` are, and a star for each step so far."""
    unit = body.unit
    inner = _frame(pages, design, body)
    words, rest = design.words, inner.inset(top=0.05 * inner.height, bottom=0.55 * inner.height)
    rest = write_block(
        pages, words.text("chapter", BOLD, number=index + 1), rest, 0.04 * unit, GREY
    )
    name = design.heading(chapter_key(index, count))
    block = Block.fitting(name, rest.width, 0.65 * rest.height, 0.115 * unit, leading=1.05)
    rest = block.write(pages, rest.inset(top=0.01 * unit)).inset(top=0.02 * unit)
    rest = write_block(pages, span_in_words(puzzles, words), rest.inset(bottom=-unit), 0.045 * unit)

    radius, y = 0.035 * unit, inner.bottom + 0.07 * unit
    for step in range(count):
        area = star((inner.middle[0] + 2.6 * radius * (step - (count - 1) / 2), y), radius)
        fill(pages, area, INK if step <= index else PAPER)
        outline(pages, area, INK, 1.2)
    art = Box(inner.left, y + radius, inner.right, rest.top).shrunk(0.06 * unit)
    _ornament(pages, design, art, first=index + 1, count=1)


def certificate_page(pages: Pages, design: Design, body: Box) -> None:
    """An award to fill in and cut out."""
    inner, words = _frame(pages, design, body), design.words

    def band(start: float, end: float) -> Box:
        return inner.inset(top=start * inner.height, bottom=(1 - end) * inner.height)

    unit = body.unit
    write_block(pages, design.heading("certificate"), band(0.02, 0.17), 0.125 * unit)
    _ornament(pages, design, band(0.18, 0.47), first=0, count=3)
    write_block(pages, words.text("awarded_to"), band(0.51, 0.6), 0.045 * unit)
    pages.rule(inner.left + 0.08 * unit, inner.right - 0.08 * unit, band(0.67, 1).top)
    deed = words.say("awarded_for", count=design.count, title=design.title)
    write_block(pages, design.typeset(deed, REGULAR), band(0.7, 0.85), 0.045 * unit)
    row = band(0.94, 1).inset(left=0.25 * inner.width, right=0.25 * inner.width)
    pages.rule(row.left, row.right, row.top)
    pages.write(words.text("date"), row.inset(top=3), max(0.03 * unit, 8), CENTER, GREY)


def _about_captions(puzzle: Puzzle) -> str:
    if puzzle.instruction:
        return "about_labels"
    if puzzle.rating[0] == "level":
        return "about_levels"
    return "about_ages" if puzzle.goal.is_for_a_child else "about_times"


def _heading(pages: Pages, text: Text, body: Box) -> Box:
    """Write a page's heading, and return what is left beneath it."""
    rest = write_block(pages, text, body.inset(top=0.07 * body.height), 0.085 * body.unit)
    return rest.inset(top=0.06 * body.unit)


def _frame(pages: Pages, design: Design, body: Box) -> Box:
    """Draw a double border, and return the space within it."""
    radius = 0.06 * body.unit if design.is_playful else 0
    ink = INK
    if palette := pages.edition.palette:
        fill(pages, rounded(body.shrunk(2), radius), mixed(palette.background, PAPER, 0.55))
        ink = palette.dark
    outline(pages, rounded(body.shrunk(2), radius), ink, 3 if design.is_playful else 1.6)
    outline(pages, rounded(body.shrunk(7), max(radius - 5, 0)), ink, 0.8)
    return body.shrunk(0.07 * body.unit)


def _ornament(pages: Pages, design: Design, box: Box, *, first: int, count: int) -> None:
    """So many characters side by side. A book that has none gets a round maze."""
    names = design.characters_from(first, count)
    if not names:
        rooms = (40 if design.is_playful else 150) * (1 + first / 2)
        maze = design.maze_for_show(3 + first, topology="polar", rooms=round(rooms))
        side = min(box.width, box.height, 0.62 * max(box.width, box.height))
        draw_maze(pages, maze, Box.around(box.middle, side, side), UNSOLVED)
        return
    pitch = box.width / len(names)
    for index, name in enumerate(names):
        center = box.left + (index + 0.5) * pitch, box.middle[1]
        draw_picture(pages, name, center, min(0.88 * pitch, 0.7 * box.width, 0.9 * box.height))
