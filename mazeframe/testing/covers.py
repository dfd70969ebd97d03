"""What a cover must do: keep KDP's rules at any size, and be the same each time."""

import shlex
from collections.abc import Iterator
from functools import partial

from mazeframe.printing.book import kdp
from mazeframe.printing.book.plan import BookPlan
from mazeframe.printing.cover.wrap import cover_pdf
from mazeframe.registry.flags import as_flags
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import Case, FaultError, trying

LONG_WORDS = {
    "title": "The Very Big Book of Amazing Mazes for Rainy Days",
    "subtitle": "Hours of quiet fun for the whole family",
    "author": "A. Writer",
}
TRIMS = "8.5x11", "5x8", "8.25x6", "8.5x8.5"
BOOKS: tuple[Case, ...] = ({"age": "4..8"}, {"age": "9", **LONG_WORDS}, {"volume": 2, **LONG_WORDS})
CASES = [{"trim": trim, **book} for trim in TRIMS for book in BOOKS]
PAGES = 120


def check_cover(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for case in CASES:
        flags = as_flags({**case, "cover_design": plugin.name, "cover": "cover.pdf", "seed": 0})
        with trying(plugin, shlex.join(["mazeframe", "book", *flags, "-o", "book.pdf"])):
            plan = BookPlan({**case, "cover_design": plugin.handle, "cover": True, "seed": 0})
            wrap = kdp.Wrap(plan.options.trim, "white", PAGES)
            draw = partial(cover_pdf, plan.cover_design, plan.design, wrap, "", [])
            pdf = draw()
            if case is CASES[0] and pdf != draw():
                raise FaultError("is not repeatable: one seed gave two covers")
        yield
