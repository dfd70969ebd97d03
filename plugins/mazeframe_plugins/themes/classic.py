"""The theme for adults."""

from mazeframe import hookimpl
from mazeframe.kit import Layout, Palette, Register, Theme
from mazeframe_plugins.themes._layouts import EVEN_PAGES, ODD_PAGES

ADULT = 18
ODD_PUZZLES = (Layout({"rule": "keys"}, youngest=ADULT), Layout({"rule": "jumps"}, youngest=ADULT))
EVEN_PUZZLES = (
    Layout({"rule": "one-way"}, youngest=ADULT),
    Layout({"rule": "ice"}, youngest=ADULT),
)


def classic() -> Theme:
    """For adults: a ruled frame and an ornament, with no characters."""
    return Theme(
        layouts=((*ODD_PAGES, *ODD_PUZZLES), (*EVEN_PAGES, *EVEN_PUZZLES)),
        shapes=(
            "spade-suit",
            "ring",
            "shield",
            "fleur-de-lis",
            "diamond",
            "club-suit",
            "flower",
            "gem-stone",
        ),
        scenery=("fleur-de-lis", "rosette", "compass", "old-key", "hourglass-done", "feather"),
        frame="classic",
        palette=Palette(background="#e6dcc3", accent="#c9a24b", dark="#1c2a3a", light="#faf6ec"),
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(classic, lends_layouts=True)
