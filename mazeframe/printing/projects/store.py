"""A project's mazes. Each is named for all that decides it, so a changed page finds none."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

from mazeframe.model.maze import Maze
from mazeframe.pipeline.load import load
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.folders import within
from mazeframe.printing.puzzles import Origin

MAZES = "mazes"
NAME_LENGTH = 16

SET_BY_THE_DOCUMENT = ("area", "font", "wall_width")


@dataclass(frozen=True)
class MazeStore:
    """The mazes in a project's folder, if there is one."""

    folder: Path | None = None

    def maze(self, origin: Origin) -> Maze | None:
        """The one that was stored for a page."""
        if not (self.folder and origin.file_name):
            return None
        path = within(self.folder, origin.file_name)
        return load(path) if path.is_file() else None


def origin_of(wanted: MazeSpec, fitted: MazeSpec, seed: int) -> Origin:
    """That of the maze for a spec, before and after it is fitted to its page.

    The area is no part of the name, so a maze outlasts a small change in the layout.
    """
    recipe = replace(wanted, area=fitted.area).recipe
    options = {"seed": seed} | {k: v for k, v in recipe.items() if k not in SET_BY_THE_DOCUMENT}
    ends = fitted.start, fitted.finish
    digest = hashlib.sha256(
        json.dumps([options, ends, wanted.wall_width], sort_keys=True, default=str).encode()
    )
    for path in wanted.input_files:
        digest.update(Path(path).read_bytes())
    return Origin(options, f"{MAZES}/{digest.hexdigest()[:NAME_LENGTH]}.json")
