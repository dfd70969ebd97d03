"""From the page's settings to a maze. Nothing in them can name a file."""

import json
import shlex
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from mazeframe import limits
from mazeframe.drawing.look import LOOK, Look
from mazeframe.drawing.style import STYLE
from mazeframe.errors import OptionError, unknown
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_random
from mazeframe.pipeline.compatibility import checked
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.load import with_ends_moved
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.page_style import PageStyle
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import as_flags
from mazeframe.registry.option_sets import meanings_in, meanings_of
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage
from mazeframe.remarks import MazeframeWarning, collecting_remarks
from mazeframe.studio.bodies import json_object, plain_values
from mazeframe.studio.document_options import maze_controls
from mazeframe.studio.keywords import keywords_of, without_files
from mazeframe.studio.uploads import upload_bytes

ENDS = ("start", "finish")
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
        known = (*_maze_settings(), *OTHER_SETTINGS, *GROUPS)
        unknown_names = [name for name in values if name not in known]
        if unknown_names:
            raise unknown("setting", unknown_names[0], known)
        groups = {name: plain_values(values.pop(name, None) or {}) for name in GROUPS}
        values = plain_values(values)
        return cls({**values, **groups, "seed": chosen_seed(values.get("seed"))})

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    @property
    def solver(self) -> Stage:
        """The solver, with its options."""
        plugin = registry().get("solver", self["solver"])
        return ParsedOptions(self["solverOptions"], plugin).stage(plugin)

    @property
    def look(self) -> Look:
        """How the maze is drawn."""
        return Look.chosen(ParsedOptions(self._look_options(), LOOK))

    @property
    def export_options(self) -> dict[str, Any]:
        """The options of the look and of the exporter."""
        options = self._look_options()
        if self["distances"]:
            options |= keywords_of(STYLE, {"color_by_distance": True})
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
        return _room_count(self._spec())

    def remarks(self) -> list[MazeframeWarning]:
        """The warnings that making the maze gave."""
        _, remarks = self._made()
        return remarks

    def maze_for(self, style: PageStyle) -> Maze:
        """For an age or minutes, a maze with the same seed that is fitted to a box on a page."""
        return make(style.fitted(replace(self._spec(*ENDS), look=self.look)), self["seed"])

    def command(self) -> str:
        """The command line that makes the same maze."""
        making = self._maze_options() | self._given("seed")
        if self["upload"]:
            making["shape"] = self["upload"].get("name", "shape.png")
        generate = ["mazeframe", "generate", *as_flags(making)]

        ends = self._given(*ENDS)
        solver = {} if self.solver.has("default") else {"solver": self.solver.plugin.name}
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
        return self._spec().walls_depend_on_ends and not self._spec().rule

    def _made(self) -> tuple[Maze, list[MazeframeWarning]]:
        spec = self._spec() if self._moves_ends_afterwards else self._spec(*ENDS)
        return _make(spec, self["seed"])

    def _given(self, *names: str) -> dict[str, Any]:
        """These settings, without any that is missing, or that turns off what is already off."""
        given = {name: self[name] for name in names if name in self.values}
        usually_on = {each.name for each in REQUEST.accepted if each.default is True}
        return {name: it for name, it in given.items() if it is not False or name in usually_on}

    def _look_options(self) -> dict[str, Any]:
        given = self._given("look", "rock")
        if "look" in given and registry().get("look", given["look"]).has("default"):
            del given["look"]
        return keywords_of(LOOK, given) | dict(self["lookOptions"])

    def _maze_options(self, *more: str) -> dict[str, Any]:
        theirs = [plugin for plugin in registry().plugins if plugin.is_third_party]
        for keyword in self["options"]:
            meanings = meanings_of(keyword, meanings_in([REQUEST, *theirs]))
            if any(meaning.option_set is REQUEST for meaning in meanings):
                raise OptionError(f"unknown option {keyword!r} among the plugins' options")
        given = self._given(*_maze_settings(), *more)
        core_names = {parameter.name for parameter in REQUEST.accepted}
        ours = {name: value for name, value in given.items() if name in core_names}
        shared = {name: value for name, value in given.items() if name not in core_names}
        return keywords_of(REQUEST, ours) | shared | dict(self["options"])

    def _spec(self, *more: str) -> MazeSpec:
        options = self._maze_options(*more) | self._look_for_sizing()
        return _spec(json.dumps(options), self["upload"].get("data"))

    def _look_for_sizing(self) -> dict[str, Any]:
        """The look's options, if they bear on the size of the maze, as they do with an age."""
        options = self._look_options()
        return options if self["age"] and "look" in options else {}


def _maze_settings() -> list[str]:
    return [name for name in maze_controls() if name not in OTHER_SETTINGS]


def _room_count(spec: MazeSpec) -> int:
    return Sizer(spec).rooms * spec.copies


# Solving and downloading ask for the same maze again, so the last few specs and mazes are kept.
@lru_cache(maxsize=8)
def _spec(options_json: str, upload: str | None) -> MazeSpec:
    options = without_files(json.loads(options_json))
    if upload is not None:
        options["shape"] = upload_bytes(upload)
    return checked(MazeSpec.of(options))


@lru_cache(maxsize=4)
def _make(spec: MazeSpec, seed: int) -> tuple[Maze, list[MazeframeWarning]]:
    with collecting_remarks() as remarks:
        limits.INTERACTIVE_ROOMS.check(_room_count(spec), "the command line makes larger ones")
        return make(spec, seed), remarks
