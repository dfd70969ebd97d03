"""A maze that is ready to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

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
from mazeframe.io.fonts import BOLD, REGULAR
from mazeframe.model.links import SEAM, STAIRS, UNDER
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.pipeline.export import render
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.series import layout_key
from mazeframe.pipeline.solve import solve_if_possible
from mazeframe.printing.dressing.scene import Scene
from mazeframe.printing.layout.papers import MM
from mazeframe.printing.layout.text import Text, typeset
from mazeframe.printing.words import DEFAULT_WORDS, Words

NARROWEST_CORRIDOR = 2 * MM
"""A pencil cannot follow anything narrower."""


NO_GOAL = Goal()


class Origin(NamedTuple):
    """The options of a page that give its maze, and the name that the maze is stored under."""

    options: dict[str, Any]
    file_name: str | None


@dataclass(frozen=True)
class Puzzle:
    """All that the pages need of a maze, in a form that can pass between processes.

    Two puzzles with the same `key` are repeats.
    `wall_width` is the thickness to print its walls at, if the user or the age chose one.
    `thickest_wall` is the most that would leave its doors open, in rooms.
    `instruction` states any rule. `notes` are the keys of any sentences that
    explain it. `scene` is what a theme adds, and `origin` what a project keeps.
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
    notes: tuple[str, ...] = ()
    scene: Scene | None = None
    origin: Origin | None = None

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
        spec = drawing.print_spec
        return cls(
            key=layout_key(maze),
            effort=0 if maze.rule else expected_effort(maze) or 0,
            layers=drawing.layers,
            passage_width=drawing.passage_width,
            gates=drawing.shown_gates,
            bounds=drawing.bounds,
            json=render(maze, "json", route=route),
            seconds=0 if maze.rule else seconds_along(maze, np.array(route.rooms)),
            goal=goal,
            print_spec=spec,
            wall_width=None if maze.tones else wall_width or (spec.wall if spec else None),
            thickest_wall=drawing.thickest_wall,
            instruction=_instruction(maze, route.moves, words),
            notes=_notes(maze),
        )

    @property
    def level(self) -> float:
        """Its measured difficulty."""
        return level_of(self.effort)

    @property
    def rating(self) -> tuple[str, float]:
        """How hard it is: a unit and a number. Levels and times mean little beside a rule."""
        goal = self.goal
        if goal.age and goal.is_for_a_child:
            return "age", goal.age  # An adult's time would mislead.
        if goal.level:
            return "level", round(goal.level)
        if self.instruction:
            return "", 0
        if goal.is_tailored:
            return rounded_time(60 * goal.minutes if goal.minutes else self.seconds)
        return "level", round(self.level)

    def caption(self, words: Words) -> Text:
        """Its rating, for the heading of its page."""
        unit, number = self.rating
        key = "minute" if (unit, number) == ("minutes", 1) else unit
        return (
            words.text(key, REGULAR, **{unit: words.number(number)}) if unit else Text("", REGULAR)
        )

    @property
    def in_words(self) -> str:
        """What a message calls it."""
        if self.instruction:
            return "a maze with this rule"
        if self.print_spec:
            return f"a maze of {self.seconds / 60:.2g} minutes"
        return f"a level {self.level:.0f} maze"

    @property
    def text_size(self) -> float:
        """The size of its smallest lettering, in rooms."""
        return min(layer.text_size for layer in self.layers)

    @property
    def size(self) -> Floats:
        """Its width and height, in rooms."""
        top_left, bottom_right = self.bounds
        return bottom_right - top_left


def rounded_time(seconds: float) -> tuple[str, float]:
    """A unit and a time, rounded as far as an estimate deserves.

    >>> [rounded_time(seconds) for seconds in (31, 62, 147, 400)]
    [('seconds', 30), ('minutes', 1.0), ('minutes', 2.5), ('minutes', 7)]
    """
    if seconds < 55:
        return "seconds", 5 * round(seconds / 5)
    return "minutes", round(seconds / 30) / 2 if seconds < 300 else round(seconds / 60)


def notes_for(puzzles: Sequence[Puzzle]) -> list[str]:
    """The keys of the sentences that these puzzles need, each once."""
    return list(dict.fromkeys(key for puzzle in puzzles for key in puzzle.notes))


def _instruction(maze: Maze, moves: int, words: Words) -> Text | None:
    if not maze.rule:
        return None
    key, values = maze.rule.wording(moves)
    sentence = words.say(key, **values) if key in words.own else maze.instruction
    return typeset(sentence, BOLD, maze.font or words.font)


def _notes(maze: Maze) -> tuple[str, ...]:
    keys = {UNDER: "about_bridges", STAIRS: "about_stairs", SEAM: "about_seams"}
    about_links = [key for kind, key in keys.items() if kind in maze.topology.links.kinds]
    return (*about_links, *(["about_shading"] if maze.shaded else []))
