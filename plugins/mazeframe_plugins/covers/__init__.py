"""The designs of a book's cover. Each is imported when it is drawn, since that is slow."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from mazeframe import hookimpl
from mazeframe.kit import Register

if TYPE_CHECKING:
    from mazeframe.kit.covers import Box, Design, Pages


def _drawn_by(module: str, function: str, summary: str = "") -> Callable[..., None]:
    def draw(pages: "Pages", design: "Design", box: "Box") -> None:
        getattr(import_module(f"{__name__}.{module}"), function)(pages, design, box)

    draw.__name__, draw.__doc__ = module, summary
    return draw


@hookimpl
def register_covers(register: Register) -> None:
    register(
        _drawn_by("playground", "front", "A bold title, a maze that is begun, and a parade."),
        backdrop=_drawn_by("playground", "backdrop"),
        for_children=True,
    )
    register(
        _drawn_by("spotlight", "front", "One large character in a round maze, among stars."),
        backdrop=_drawn_by("spotlight", "backdrop"),
        for_children=True,
        dark=True,
    )
    register(
        _drawn_by("medallion", "front", "A round maze in gold, under a serif."),
        backdrop=_drawn_by("medallion", "backdrop"),
        for_adults=True,
        dark=True,
    )
    register(
        _drawn_by("poster", "front", "A swirling maze and its answer, over large capitals."),
        for_adults=True,
    )
