"""A maze that is ready to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import level_of
from mazeframe.analysis.seconds import seconds_along
from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gates import Gate
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.look import Look
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike, make_folder
from mazeframe.io.fonts import REGULAR
from mazeframe.model.links import SEAM, STAIRS, UNDER
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.rules import INSTRUCTIONS
from mazeframe.pipeline.export import render
from mazeframe.pipeline.solve import solve_if_possible
from mazeframe.printing.layout.papers import MM
from mazeframe.printing.layout.text import Text
from mazeframe.printing.purpose import NO_PURPOSE, Purpose, time_in_words
from mazeframe.printing.themes.scene import Scene
from mazeframe.printing.words import DEFAULT_WORDS, Words

NARROWEST_CORRIDOR = 2 * MM
"""A pencil cannot follow anything narrower."""


@dataclass(frozen=True)
class Puzzle:
    """All that the pages need of a maze, in a form that can pass between processes.

    `wall_width` is the thickness to print its walls at, if the user or the age chose one.
    `thickest_wall` is the most that would leave its doors open, in rooms.
    `instruction` states the rule of a learning maze. `scene` is what a theme adds.
    """

    fingerprint: str
    effort: float
    layers: list[Layer]
    passage_width: float
    gates: dict[str, Gate | None]
    bounds: tuple[Floats, Floats]
    json: bytes
    seconds: float
    purpose: Purpose
    print_spec: PrintSpec | None
    wall_width: str | None
    thickest_wall: float
    instruction: Text | None = None
    link_kinds: frozenset[str] = frozenset()
    scene: Scene | None = None

    @classmethod
    def of(
        cls,
        maze: Maze,
        look: Look,
        purpose: Purpose = NO_PURPOSE,
        wall_width: str | None = None,
        words: Words = DEFAULT_WORDS,
    ) -> "Puzzle":
        """Solve, measure and draw a maze."""
        route = solve_if_possible(maze)
        if route is None:
            raise OptionError(
                "a maze with no path has no answer to print", advice=["choose another `generator`"]
            )
        drawing = Drawing(maze, route, look=look, floor_caption=words.template("floor"))
        spec, labels = drawing.print_spec, drawing.labels
        instruction = None
        if labels and maze.rule:
            sentences = {key: words.template(key) for key in INSTRUCTIONS}
            instruction = Text(maze.rule.instruction(len(route.rooms), sentences), labels.font)
        return cls(
            fingerprint=maze.fingerprint,
            effort=expected_effort(maze) or 0,
            layers=drawing.layers,
            passage_width=drawing.passage_width,
            gates=drawing.gates,
            bounds=drawing.bounds,
            json=render(maze, "json", route=route),
            seconds=seconds_along(maze, np.array(route.rooms)),
            purpose=purpose,
            print_spec=spec,
            wall_width=wall_width or (spec.wall if spec else None),
            thickest_wall=drawing.thickest_wall,
            instruction=instruction,
            link_kinds=frozenset(maze.topology.links.kinds.tolist()),
        )

    @property
    def level(self) -> float:
        """Its measured difficulty."""
        return level_of(self.effort)

    def caption(self, words: Words) -> Text:
        """How hard it is, for the heading of its page."""
        if self.purpose.is_for_a_child:
            return words.text("age", age=self.purpose.age)  # An adult's time would mislead.
        if self.instruction:
            return Text("", REGULAR)  # Levels and times measure walls, which hardly matter here.
        # Themed pages are not sorted, so only the figures that they were made for never fall.
        aim = self.purpose if self.scene else NO_PURPOSE
        if self.purpose.is_tailored:
            return time_in_words(60 * aim.minutes if aim.minutes else self.seconds, words)
        return words.text("level", level=round(aim.level or self.level))

    @property
    def in_words(self) -> str:
        """What a message calls it."""
        if self.instruction:
            return "this learning maze"
        if self.print_spec:
            return f"a maze of {self.seconds / 60:.2g} minutes"
        return f"a level {self.level:.0f} maze"

    @property
    def size(self) -> Floats:
        """Its width and height, in rooms."""
        top_left, bottom_right = self.bounds
        return bottom_right - top_left


def link_rules(puzzles: Sequence[Puzzle]) -> list[str]:
    """The keys of the sentences that explain these puzzles' bridges, stairs and seams."""
    keys = {UNDER: "about_bridges", STAIRS: "about_stairs", SEAM: "about_seams"}
    return [key for kind, key in keys.items() if any(kind in each.link_kinds for each in puzzles)]


def saved_maze_paths(folder: PathLike | None, count: int) -> list[Path]:
    """`001.json`, `002.json` and so on, if there is a folder for them."""
    if folder is None:
        return []
    return [Path(folder, f"{number:03}.json") for number in range(1, count + 1)]


def saved_maze_files(
    folder: PathLike | None, puzzles: Sequence[Puzzle]
) -> list[tuple[PathLike, bytes]]:
    """Those files with their content. The folder is made if it is missing."""
    if folder is None:
        return []
    paths = saved_maze_paths(make_folder(folder), len(puzzles))
    return [(path, puzzle.json) for path, puzzle in zip(paths, puzzles, strict=True)]
