"""What a theme must do: be the same each time, and print for the youngest and the oldest."""

import shlex
from collections.abc import Iterator

from mazeframe.io.fonts import BLACK
from mazeframe.printing.dressing.pictures import picture
from mazeframe.printing.dressing.theme import run_theme
from mazeframe.printing.layout.text import typeset
from mazeframe.printing.sheet.plan import SheetPlan
from mazeframe.registry.flags import as_flags
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.stage import Stage
from mazeframe.testing.cases import FaultError, settings, trying

AGES = "4", "8", "adult"


def check_theme(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    with trying(plugin, _command(plugin, {})):
        theme = run_theme(Stage(plugin))
        if theme != run_theme(Stage(plugin)):
            raise FaultError("is not repeatable: two calls gave two themes")
        keys = [pairing.key for pairing in theme.pairings]
        for pairing in theme.pairings:
            if keys.count(pairing.key) > 1:
                raise FaultError(f"pairs {pairing.character} with {pairing.goal} twice")
            typeset(pairing.caption, BLACK, None)
    yield
    for name in theme.cast:
        with trying(plugin, _command(plugin, {})):
            if not len(picture(name).hull):
                raise FaultError(f"has the picture {name}, which is blank")
        yield
    for setting in [*({"age": age} for age in AGES), *settings(plugin)[1:]]:
        options = {**setting, "count": 1, "seed": 0}
        with trying(plugin, _command(plugin, options)):
            SheetPlan({"sheet_theme": plugin.handle, "jobs": 1, **options}).build()
        yield


def _command(plugin: Plugin, options: dict[str, object]) -> str:
    flags = as_flags({"theme": plugin.name, **options})
    return shlex.join(["mazeframe", "sheet", *flags, "-o", "sheet.pdf"])
