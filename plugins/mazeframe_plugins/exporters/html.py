"""One web page that holds a maze and the studio's code for playing it."""

import html
import json
from importlib.resources import files
from string import Template
from typing import Annotated

from mazeframe import Option, hookimpl
from mazeframe.kit import Drawing, Register, limits, player_script, scene


def playable(
    drawing: Drawing, *, title: Annotated[str, Option("The page's heading.")] = "Find your way"
) -> str:
    """A page to play by keyboard, mouse or finger, in one file that needs no network."""
    folder = files("mazeframe_plugins.exporters")
    template = Template((folder / "playable.html").read_text("utf-8"))
    return template.substitute(
        title=html.escape(title),
        instruction=html.escape(drawing.maze.instruction),
        script=player_script(),
        page_script=(folder / "playable.js").read_text("utf-8"),
        # A user's word may hold "</script>", which would end the script early.
        scene=json.dumps(scene(drawing), separators=(",", ":")).replace("<", "\\u003c"),
    )


@hookimpl
def register_exporters(register: Register) -> None:
    register(playable, name="html", limit=limits.INTERACTIVE_ROOMS)
