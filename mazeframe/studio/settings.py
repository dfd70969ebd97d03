"""From the page's settings to a maze. Nothing in them can name a file."""

import json
import shlex
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mazeframe import limits
from mazeframe.drawing.look import DEFAULT_LOOK, LOOK, Look
from mazeframe.drawing.style import STYLE
from mazeframe.errors import OptionError, unknown
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_random
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.page_fitting import plan_for_look
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.recipe import with_ends_moved
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.solve import DEFAULT_SOLVER
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.purpose import Purpose
from mazeframe.printing.series import tailored_plan
from mazeframe.registry.flags import as_flags
from mazeframe.registry.routing import Routing, claims_on, safe_keyword
from mazeframe.remarks import MazeframeWarning, collecting_remarks
from mazeframe.shapes.names import shape_name
from mazeframe.studio.bodies import json_object, plain_values
from mazeframe.studio.uploads import upload_bytes

ENDS = ("start", "finish")
MAZE_SETTINGS = tuple(
    parameter.name
    for parameter in REQUEST.parameters
    if parameter.core.control and parameter.name not in (*ENDS, "seed")
)
ON_BY_DEFAULT = {parameter.name for parameter in REQUEST.parameters if parameter.default is True}
FILE_SETTINGS = ("format", "solution", "distances", "paper", "title")
OTHER_SETTINGS = (*ENDS, "seed", "solver", "look", "rock", *FILE_SETTINGS)
GROUPS = ("options", "solverOptions", "lookOptions", "exportOptions", "upload")
"""The settings that are objects: four of plugins' options, and the uploaded picture."""


@dataclass(frozen=True)
class Settings:
    """A request's body, known to hold only plain values under known names."""

    values: dict[str, Any]

    @classmethod
    def parse(cls, body: bytes) -> "Settings":
        """Read a request. An empty value is the same as none."""
        values = json_object(body)
        known = MAZE_SETTINGS + OTHER_SETTINGS + GROUPS
        unknown_names = [name for name in values if name not in known]
        if unknown_names:
            raise unknown("setting", unknown_names[0], known)
        groups = {name: plain_values(values.pop(name, None) or {}) for name in GROUPS}
        values = plain_values(values)
        return cls({**values, **groups, "seed": chosen_seed(values.get("seed"))})

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    @property
    def solver(self) -> str:
        """The solver's name."""
        return str(self["solver"] or DEFAULT_SOLVER)

    @property
    def look(self) -> Look:
        """How the maze is drawn."""
        return Look.chosen(Routing(self._look_options(), LOOK))

    @property
    def export_options(self) -> dict[str, Any]:
        """The options of the look and of the exporter."""
        options = self._look_options()
        if self["distances"]:
            options[safe_keyword(STYLE, "color_by_distance")] = True
        if self["paper"] and self["format"] == "pdf":
            options["paper"] = self["paper"]
        return options | dict(self["exportOptions"])

    def maze(self) -> Maze:
        """The maze. Moving its ends never changes a wall, unless its rule needs a new route."""
        maze, _ = self._made()
        if self._moves_ends_afterwards:
            return with_ends_moved(maze, self["start"], self["finish"])
        return maze

    @property
    def room_count(self) -> int:
        """About how many rooms the maze will have."""
        return self._plan().total_rooms()

    def remarks(self) -> list[MazeframeWarning]:
        """The warnings that making the maze gave."""
        _, remarks = self._made()
        return remarks

    def maze_for(self, box: Box) -> Maze:
        """For an age or minutes, a maze with the same seed that is fitted to a box on a page."""
        plan = self._plan(*ENDS)
        purpose = Purpose(age=plan.request.age, minutes=plan.request.minutes)
        return make(tailored_plan(plan, purpose, box, self.look), self["seed"])

    def command(self) -> str:
        """The command line that makes the same maze."""
        making = self._maze_options() | self._given("seed")
        if self["upload"]:
            making["shape"] = self["upload"].get("name", "shape.png")
        generate = ["mazeframe", "generate", *as_flags(making)]

        ends = self._given(*ENDS)
        solver = {} if self.solver == DEFAULT_SOLVER else {"solver": self.solver}
        exporting = {"export": self["format"] or "svg", **self.export_options}
        finishing = as_flags(ends | solver | self["solverOptions"] | exporting)
        if not self["solution"]:
            finishing.append("--no-solution")
        if ends and self._moves_ends_afterwards:
            solve = ["mazeframe", "solve", "-", *finishing]
            generate += as_flags(self._look_for_sizing())
            return f"{shlex.join(generate)} --export json -o - | {shlex.join(solve)}"
        return shlex.join(generate + finishing)

    @property
    def _moves_ends_afterwards(self) -> bool:
        if any(is_random(self[end]) for end in ENDS):
            return False
        return self._plan().walls_depend_on_ends and not self["labels"]

    def _made(self) -> tuple[Maze, list[MazeframeWarning]]:
        plan = self._plan() if self._moves_ends_afterwards else self._plan(*ENDS)
        return _make(plan, self["seed"])

    def _given(self, *names: str) -> dict[str, Any]:
        """These settings, without any that is missing, or that turns off what is already off."""
        given = {name: self[name] for name in names if name in self.values}
        return {
            name: value
            for name, value in given.items()
            if value is not False or name in ON_BY_DEFAULT
        }

    def _look_options(self) -> dict[str, Any]:
        given = self._given("look", "rock")
        if given.get("look") == DEFAULT_LOOK:
            del given["look"]
        return {safe_keyword(LOOK, name): given[name] for name in given} | dict(self["lookOptions"])

    def _maze_options(self, *more: str) -> dict[str, Any]:
        for keyword in self["options"]:
            if claims_on(keyword, [REQUEST]) and safe_keyword(REQUEST, keyword) == keyword:
                raise OptionError(f"unknown option {keyword!r} among the plugins' options")
        given = self._given(*MAZE_SETTINGS, *more)
        return {safe_keyword(REQUEST, name): given[name] for name in given} | dict(self["options"])

    def _plan(self, *more: str) -> Plan:
        options = self._maze_options(*more) | self._look_for_sizing()
        return _plan(json.dumps(options), self["upload"].get("data"))

    def _look_for_sizing(self) -> dict[str, Any]:
        """The look's options, if they bear on the size of the maze, as they do with an age."""
        options = self._look_options()
        return options if self["age"] and "look" in options else {}


# Solving and downloading ask for the same maze again, so the last few plans and mazes are kept.
@lru_cache(maxsize=8)
def _plan(options_json: str, upload: str | None) -> Plan:
    options = json.loads(options_json)
    request = Routing(options, REQUEST).build(REQUEST)  # Unlike a plan, this opens no file.
    for name, shape in (("shape", request.shape), ("reveal", request.reveal)):
        if shape is not None:
            options[safe_keyword(REQUEST, name)] = shape_name(str(shape), option=name)
    if upload is not None:
        options["shape"] = upload_bytes(upload)
    plan = plan_for_look(options)
    limits.INTERACTIVE_ROOMS.check(plan.total_rooms(), "the command line makes larger ones")
    return plan


@lru_cache(maxsize=4)
def _make(plan: Plan, seed: int) -> tuple[Maze, list[MazeframeWarning]]:
    with collecting_remarks() as remarks:
        return make(plan, seed), remarks
