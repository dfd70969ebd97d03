"""From the page's settings to a maze. Nothing in them can name a file."""

import base64
import json
import shlex
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mazeframe import limits
from mazeframe.errors import OptionError, unknown
from mazeframe.model.maze import Maze
from mazeframe.model.places import move_ends
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.plan import Plan, Request
from mazeframe.pipeline.solve import DEFAULT_SOLVER
from mazeframe.registry.options import as_flags
from mazeframe.shapes.catalogue import SHAPES

ARGUMENTS = (
    "generator",
    "topology",
    "size",
    "rooms",
    "shape",
    "text",
    "invert",
    "braid",
    "difficulty",
)
GROUPS = ("options", "solverOptions", "exportOptions", "upload")
OTHERS = ("seed", "start", "finish", "solver", "format", "solution", "paper", "title")


@dataclass(frozen=True)
class Settings:
    """A request's body, known to hold only plain values under known names."""

    values: dict[str, Any]

    @classmethod
    def parse(cls, body: bytes) -> "Settings":
        """Read a request. An empty value is the same as none."""
        try:
            values = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise OptionError("the request is not JSON") from error
        if not isinstance(values, dict):
            raise OptionError("the request must be a JSON object")
        for name in values.keys() - {*ARGUMENTS, *GROUPS, *OTHERS}:
            raise unknown("setting", name, ARGUMENTS + GROUPS + OTHERS)
        groups = {name: _plain(values.pop(name, None) or {}) for name in GROUPS}
        values = _plain(values)
        return cls({**values, **groups, "seed": chosen_seed(values.get("seed"))})

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    @property
    def solver(self) -> str:
        """The solver's name."""
        return str(self["solver"] or DEFAULT_SOLVER)

    def maze(self) -> Maze:
        """The maze. Its ends are moved after it is made, so moving them changes no wall."""
        return move_ends(self._made()[1], self["start"], self["finish"])

    def command(self) -> str:
        """The command line that makes the same maze."""
        plan = self._made()[0]
        making = self._chosen(*ARGUMENTS) | self["options"] | self._chosen("seed")
        if self["upload"]:
            making["shape"] = self["upload"].get("name", "shape.png")
        ends, solving = self._chosen("start", "finish"), self["solverOptions"]
        solving = solving if self.solver == DEFAULT_SOLVER else {"solver": self.solver, **solving}
        exporting = {"export": self["format"] or "svg", **self["exportOptions"]}
        rest = as_flags({**ends, **solving, **exporting}) + ["--no-solution"] * (
            not self["solution"]
        )
        generate = ["mazeframe", "generate", *as_flags(making)]
        if ends and (plan.level is not None or plan.generator.arity > 2):  # Ends shape such a maze.
            solve = shlex.join(["mazeframe", "solve", "-", *rest])
            return f"{shlex.join(generate)} --export json -o - | {solve}"
        return shlex.join(generate + rest)

    def _chosen(self, *names: str) -> dict[str, Any]:
        return {
            name: self[name] for name in names if self[name] is not None and self[name] is not False
        }

    def _made(self) -> tuple[Plan, Maze]:
        return _make(json.dumps(self._chosen(*ARGUMENTS, "options", "upload", "seed")))


@lru_cache(maxsize=4)
def _make(settings: str) -> tuple[Plan, Maze]:
    """Solving and downloading ask for the same maze again, so the last few are kept."""
    arguments = json.loads(settings)
    upload, seed = arguments.pop("upload"), arguments.pop("seed")
    if "shape" in arguments and arguments["shape"] not in SHAPES:
        raise unknown("shape", arguments["shape"], SHAPES)
    if upload:
        try:
            arguments["shape"] = base64.b64decode(str(upload.get("data", "")), validate=True)
        except ValueError as error:
            raise OptionError("the uploaded picture arrived damaged") from error
    plan = Plan(Request(**arguments))
    limits.INTERACTIVE_ROOMS.check(plan.usual_extent.rooms, "the command line makes larger ones")
    return plan, make(plan, seed)


def _plain(group: object) -> dict[str, Any]:
    if not isinstance(group, dict) or any(isinstance(v, dict | list) for v in group.values()):
        raise OptionError("a setting must be a word, a number, true or false")
    return {name: value for name, value in group.items() if value not in (None, "")}
