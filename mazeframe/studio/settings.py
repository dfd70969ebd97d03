"""From the page's settings to a maze. Nothing in them can name a file."""

import json
import shlex
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mazeframe import limits
from mazeframe.drawing.look import LOOK, Look
from mazeframe.drawing.style import STYLE
from mazeframe.errors import MazeframeError, OptionError, OutOfReachError, unknown
from mazeframe.io.files import NoFile
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_random
from mazeframe.pipeline.compatibility import checked, conflict_in
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.load import with_ends_moved
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import as_flags
from mazeframe.registry.option_sets import meanings_in, meanings_of
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage
from mazeframe.remarks import MazeframeWarning, collecting_remarks
from mazeframe.studio.bodies import json_object, plain_values
from mazeframe.studio.document_options import maze_controls
from mazeframe.studio.keywords import keywords_of, without_files
from mazeframe.studio.questions import Answer, questions
from mazeframe.studio.uploads import upload_bytes
from mazeframe.studio.worksheets import worksheet_area

ENDS = ("start", "finish")
FILE_SETTINGS = ("format", "solution", "distances", "paper", "title")
OTHER_SETTINGS = (*ENDS, "seed", "solver", "look", "rock", *FILE_SETTINGS)
GROUPS = ("options", "solverOptions", "lookOptions", "exportOptions", "upload", "kindFile")
"""The settings that are objects: four of plugins' options, an uploaded outline, and the file that
a kind of maze takes, with the `option` that it is for."""

DISPLACED = {"shape": {"text", "reveal"}, "reveal": {"shape", "text"}}
"""The page clears these too, when an answer sets that control."""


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

    @property
    def has_fixed_ends(self) -> bool:
        """Whether the route is the point of the maze, so that a click must not move its ends."""
        return self._spec().generator.has("sets_route")

    def conflict_with(self, answer: Answer, rivals: list[Answer]) -> MazeframeError | None:
        """Why an answer cannot be chosen in place of its rivals, if it cannot."""
        displaced = {each.control for each in rivals} | DISPLACED.get(answer.control, set())
        displaced |= {"labels"} if "rule" in displaced else set()
        values = {name: it for name, it in self.values.items() if name not in displaced}
        # A conflict is found before any file is read.
        files = {"shape": b""} if self["upload"] and "shape" not in displaced else {}
        if self["kindFile"] and self["kindFile"].get("option") not in displaced:
            files[str(self["kindFile"].get("option"))] = b""
        try:
            options = without_files(Settings(values)._maze_options() | self._look_options())
            if answer.takes_a_file or answer.value:
                options[answer.control] = b"" if answer.takes_a_file else NoFile(answer.value)
            return conflict_in(MazeSpec.of(options | files))
        except MazeframeError:
            return None  # Choosing it will say what is wrong.

    def command(self) -> str:
        """The command line that makes the same maze."""
        making = self._maze_options() | self._area() | self._given("seed")
        making |= {option: file.get("name", "picture.png") for option, file in self._files.items()}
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
        return self._spec_with(self._maze_options(*more) | self._area())

    def _spec_with(self, options: dict[str, Any]) -> MazeSpec:
        files = tuple((option, str(file.get("data"))) for option, file in self._files.items())
        return _spec(json.dumps(options | self._look_for_sizing()), files)

    @property
    def _files(self) -> dict[str, dict[str, Any]]:
        """The uploads, by the options that they are for."""
        files = {"shape": self["upload"]} if self["upload"] else {}
        if file := self["kindFile"]:
            takers = [each.control for each in questions()["kind"] if each.takes_a_file]
            if file.get("option") not in takers:
                raise unknown("kind of file", file.get("option"), takers)
            files[file["option"]] = file
        return files

    @property
    def _is_for_a_page(self) -> bool:
        return bool(self["age"] or self["kindFile"])

    def _area(self) -> dict[str, Any]:
        """A maze for a page is made for a worksheet, unless it needs all of the paper."""
        if not self._is_for_a_page:
            return {}
        sides = worksheet_area(has_rule=bool(self["rule"] or self["labels"]))
        area = keywords_of(REQUEST, {"area": "{}x{}mm".format(*sides)})
        return (
            area if _is_in_reach(self._spec_with(self._maze_options() | area), self["seed"]) else {}
        )

    def _look_for_sizing(self) -> dict[str, Any]:
        """The look's options, if they bear on the size of the maze, as they do on a page."""
        options = self._look_options()
        return options if self._is_for_a_page and "look" in options else {}


def _maze_settings() -> list[str]:
    return [name for name in maze_controls() if name not in OTHER_SETTINGS]


def _room_count(spec: MazeSpec) -> int:
    return Sizer(spec).rooms * spec.copies


# Solving and downloading ask for the same maze again, so the last few specs and mazes are kept.
@lru_cache(maxsize=8)
def _spec(options_json: str, files: tuple[tuple[str, str], ...]) -> MazeSpec:
    uploads = {option: upload_bytes(data) for option, data in files}
    return checked(MazeSpec.of(without_files(json.loads(options_json)) | uploads))


@lru_cache(maxsize=4)
def _make(spec: MazeSpec, seed: int) -> tuple[Maze, list[MazeframeWarning]]:
    with collecting_remarks() as remarks:
        limits.INTERACTIVE_ROOMS.check(_room_count(spec), "the command line makes larger ones")
        return make(spec, seed), remarks


@lru_cache(maxsize=8)
def _is_in_reach(spec: MazeSpec, seed: int) -> bool:
    try:
        _make(spec, seed)
    except OutOfReachError:
        return False
    return True
