"""From the page's settings to a class set or a book, and to the command that writes the same.

Once a page is edited, the request lists all the `pages`, and the document is built as a project.
"""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from mazeframe.analysis.ages import parse_ages
from mazeframe.analysis.levels import parse_range
from mazeframe.errors import OptionError
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.series import Progress
from mazeframe.printing.book.plan import BOOK, BookPlan
from mazeframe.printing.class_lists import Pupil
from mazeframe.printing.dressing.theme import is_a_file
from mazeframe.printing.projects.project import PROJECT_FILE
from mazeframe.printing.projects.saving import ProjectWriter
from mazeframe.printing.projects.store import MAZES
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.sheet.plan import OF_THE_CLASS_LIST, SHEET, SheetPlan
from mazeframe.registry.flags import as_flags
from mazeframe.registry.groups import OptionGroup
from mazeframe.remarks import remark
from mazeframe.studio import class_lists, projects
from mazeframe.studio.archives import zipped
from mazeframe.studio.bodies import plain_values
from mazeframe.studio.document_options import as_keywords, file_options
from mazeframe.studio.keywords import keywords_of, without_files
from mazeframe.studio.projects import Files
from mazeframe.studio.uploads import upload_bytes

CLASS_SET, ANSWERS, NAMES = "class-set.pdf", "answers.pdf", "names.txt"
INTERIOR, COVER, PROJECT = "interior.pdf", "cover.pdf", "project.zip"


class Kind(NamedTuple):
    """What tells a class set from a book. `second` is the option for its second PDF."""

    group: OptionGroup[Any]
    plan: Callable[[Mapping[str, Any]], SheetPlan | BookPlan]
    pdf: str
    second: dict[str, str]


KINDS = {
    "class-set": Kind(SHEET, SheetPlan, CLASS_SET, {"key": ANSWERS}),
    "book": Kind(BOOK, BookPlan, INTERIOR, {"cover": COVER}),
}


@dataclass(frozen=True)
class Made:
    """A finished document. `pages` has each maze's table, and `numbers` its page in the PDF.

    `mazes` and `puzzles` spare the next document from making what has not changed.
    """

    files: Files = field(default_factory=dict)
    pages: list[dict[str, Any]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    cast: list[str] = field(default_factory=list)
    mazes: Files = field(default_factory=dict)
    puzzles: dict[str, Puzzle] = field(default_factory=dict)


@dataclass(frozen=True)
class Order:
    """A document that is not yet made. Its `art` options name some of its `files`."""

    kind: Kind
    values: dict[str, Any]
    art: dict[str, str]
    files: Files
    pupils: list[Pupil]
    pages: list[dict[str, Any]] | None

    @classmethod
    def of(cls, kind_name: str, body: dict[str, Any]) -> "Order":
        """What a request asks for."""
        kind, values = KINDS[kind_name], plain_values(body.get("options", {}))
        values["seed"] = chosen_seed(values.get("seed"))
        files = projects.files_in(body["project"]) if body.get("project") else {}
        uploads = plain_values(body.get("files", {}))
        files |= {name: upload_bytes(data) for name, data in uploads.items()}
        art = {name: str(values.pop(name)) for name in file_options(kind.group) if name in values}
        pupils = class_lists.pupils_from(body.get("pupils") or [])
        if body.get("pages") is not None:
            return cls(kind, values, art, files, [], body["pages"])
        pupils, values = _with_class_default(pupils, values)
        if pupils and not class_lists.is_read_back_whole(pupils):
            remark("every name is printed here, but the command would skip or change one of them")
        return cls(kind, values, art, files, pupils, None)

    @cached_property
    def maze_count(self) -> int:
        """How many mazes it has. Asking for this checks the order."""
        with self._planned({}) as (plan, _):
            return len(plan.series.goals)

    @property
    def command(self) -> str:
        """The command that writes the same PDFs, beside the files that it names."""
        group, own = self.kind.group, dict(self.kind.second)
        if self.pages is not None:
            keywords = keywords_of(group, {"project": projects.FOLDER} | own)
        else:
            own = ({"names": NAMES} if self.pupils else {}) | own
            keywords = as_keywords(group, self.values) | self.art | keywords_of(group, own)
        return shlex.join(["mazeframe", group.name, *as_flags(keywords), "--output", self.kind.pdf])

    def build(self, progress: Progress, earlier: Made) -> Made:
        """Make it, with whatever still serves of an earlier document."""
        with self._planned(earlier.mazes) as (plan, folder):
            for index, page in enumerate(self.pages or []):
                if puzzle := earlier.puzzles.get(self._key(plan, index, page)):
                    plan.series.made[index] = puzzle
            document = plan.build(progress)
            writer = ProjectWriter(folder, plan.source, plan.kept_options(), plan.input_files)
            kept = [plan.kept_page(*each) for each in enumerate(document.puzzles)]
            project = {
                path.relative_to(folder).as_posix(): content
                for path, content in writer.files(document.puzzles, kept)
            }
            pages = list(map(writer.table, kept))
            used = {Path(each).resolve() for each in plan.input_files}
            project |= {name: it for name, it in self.files.items() if folder / name in used}
            in_pairings = (
                (name for it in plan.theme.pairings for name in it[:2]) if plan.theme else ()
            )
            cast = [name for name in in_pairings if not is_a_file(name)]
            keys = [self._key(plan, *each) for each in enumerate(pages)]

        [second] = self.kind.second.values()
        files = {self.kind.pdf: document.pdf, second: document.key_pdf or document.cover_pdf or b""}
        files[PROJECT] = zipped({f"{projects.FOLDER}/{name}": it for name, it in project.items()})
        if self.pupils:
            files[NAMES] = class_lists.as_names_file(self.pupils)
        mazes = {name: it for name, it in project.items() if name.startswith(f"{MAZES}/")}
        puzzles = dict(zip(keys, document.puzzles, strict=True))
        return Made(files, pages, document.pages[0].of_puzzles, cast, mazes, puzzles)

    @contextmanager
    def _planned(self, mazes: Files) -> Iterator[tuple[SheetPlan | BookPlan, Path]]:
        group, own = self.kind.group, dict[str, Any](self.kind.second)
        keywords, files = as_keywords(group, self.values), self.files
        if self.pages is None:
            files = {name: it for name, it in files.items() if name != PROJECT_FILE}
        else:
            of_the_pages = ("count", *OF_THE_CLASS_LIST)
            options = {key: it for key, it in keywords.items() if key not in of_the_pages}
            files = projects.with_pages(mazes | files, group, options | self.art, self.pages)
        with projects.as_folder(files) as folder:
            if self.pages is not None:
                yield self.kind.plan(keywords_of(group, own | {"project": folder})), folder
                return
            options = without_files(keywords, as_lists=True)
            options |= {option: self._path(folder, option) for option in self.art}
            own |= {"names": self.pupils} if self.pupils else {}
            yield self.kind.plan(options | keywords_of(group, own)), folder

    def _path(self, folder: Path, option: str) -> str:
        """The uploaded file that an option names. Any other name can only be an emoji's."""
        name = self.art[option]
        if name in self.files:
            return str(folder / name)
        if Path(name).suffix or Path(name).exists():
            raise OptionError(f"unknown picture {name!r:.40}", advice=["choose it again"])
        return name

    def _key(self, plan: SheetPlan | BookPlan, index: int, page: Mapping[str, Any]) -> str:
        """All that decides a puzzle as it is set on its page."""
        uploads = {name: hash(it) for name, it in self.files.items() if name != PROJECT_FILE}
        settings = self.kind.pdf, self.values, self.art, uploads, plan.series.style.box
        return json.dumps([settings, index, page], sort_keys=True, default=str)


def _with_class_default(
    pupils: list[Pupil], values: dict[str, Any]
) -> tuple[list[Pupil], dict[str, Any]]:
    """Give the class's one age or level to each pupil who has none.

    As an option it would overrule the pupils' own, and a teacher who sets both wants both.
    """
    shared = values.keys() & {"age", "difficulty"}
    if len(shared) != 1 or not any(pupil.level or pupil.age for pupil in pupils):
        return pupils, values
    (option,) = shared
    value = values[option]
    first, last = parse_ages(value) if option == "age" else parse_range(value)
    if first != last:
        return pupils, values
    default: dict[str, Any] = {"age" if option == "age" else "level": f"{first:g}"}
    pupils = [pupil if pupil.level or pupil.age else replace(pupil, **default) for pupil in pupils]
    return pupils, {name: values[name] for name in values if name != option}
