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
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.series import layout_key
from mazeframe.pipeline.solve import solve_if_possible
from mazeframe.printing.dressing.scene import Scene
from mazeframe.printing.layout.papers import MM
from mazeframe.printing.layout.text import Text
from mazeframe.printing.words import DEFAULT_WORDS, Words

NARROWEST_CORRIDOR = 2 * MM
"""A pencil cannot follow anything narrower."""


NO_GOAL = Goal()


@dataclass(frozen=True)
class Puzzle:
    """All that the pages need of a maze, in a form that can pass between processes.

    Two puzzles with the same `key` are repeats.
    `wall_width` is the thickness to print its walls at, if the user or the age chose one.
    `thickest_wall` is the most that would leave its doors open, in rooms.
    `instruction` states the rule of a learning maze. `scene` is what a theme adds.
    """

    key: int
    effort: float
    layers: list[Layer]
    passage_width: float
    gates: dict[str, Gate | None]
    bounds: tuple[Floats, Floats]
    json: bytes
    seconds: float
    goal: Goal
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
        goal: Goal = NO_GOAL,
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
            key=layout_key(maze),
            effort=expected_effort(maze) or 0,
            layers=drawing.layers,
            passage_width=drawing.passage_width,
            gates=drawing.gates,
            bounds=drawing.bounds,
            json=render(maze, "json", route=route),
            seconds=seconds_along(maze, np.array(route.rooms)),
            goal=goal,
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
        goal = self.goal
        if goal.is_for_a_child:
            return words.text("age", age=goal.age)  # An adult's time would mislead.
        if goal.level:
            return words.text("level", level=round(goal.level))
        if self.instruction:
            return Text("", REGULAR)  # Levels and times measure walls, which hardly matter here.
        if goal.is_tailored:
            return time_in_words(self.shown_seconds, words)
        return words.text("level", level=round(self.level))

    @property
    def shown_seconds(self) -> float:
        """The time that it was made for, or else its measured time."""
        return 60 * self.goal.minutes if self.goal.minutes else self.seconds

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


def time_in_words(seconds: float, words: Words = DEFAULT_WORDS) -> Text:
    """A time, rounded as far as an estimate deserves.

    >>> [time_in_words(seconds).text for seconds in (31, 62, 147)]
    ['About 30 seconds', 'About 1 minute', 'About 2.5 minutes']
    """
    if seconds < 55:
        return words.text("seconds", seconds=5 * round(seconds / 5))
    minutes = rounded_minutes(seconds)
    return words.text("minute" if minutes == 1 else "minutes", minutes=words.number(minutes))


def rounded_minutes(seconds: float) -> float:
    """Half minutes up to five minutes, and whole ones from there."""
    return max(round(seconds / 30), 1) / 2 if seconds < 300 else round(seconds / 60)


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
