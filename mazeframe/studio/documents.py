"""From the page's settings to a class set or a book, and to the command that writes the same."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from mazeframe.analysis.ages import parse_ages
from mazeframe.analysis.levels import parse_range
from mazeframe.pipeline.generate import chosen_seed
from mazeframe.pipeline.series import Progress
from mazeframe.printing.book.plan import BOOK, BookPlan
from mazeframe.printing.class_lists import Pupil
from mazeframe.printing.document import Document
from mazeframe.printing.sheet.plan import SHEET, SheetPlan
from mazeframe.registry.flags import as_flags
from mazeframe.registry.groups import OptionGroup
from mazeframe.remarks import remark
from mazeframe.studio import class_lists
from mazeframe.studio.bodies import plain_values
from mazeframe.studio.document_options import as_keywords
from mazeframe.studio.keywords import keywords_of, without_files

CLASS_SET, ANSWERS, NAMES = "class-set.pdf", "answers.pdf", "names.txt"
INTERIOR, COVER = "interior.pdf", "cover.pdf"


@dataclass(frozen=True)
class Order:
    """A document that is checked but not yet made. `build` gives its files by name."""

    command: str
    maze_count: int
    build: Callable[[Progress], dict[str, bytes]]


def class_set(body: dict[str, Any]) -> Order:
    """A maze for each of the `pupils`, with the answers in a file of their own."""
    pupils = class_lists.pupils_from(body.get("pupils", []))
    pupils, values = _with_class_default(pupils, _values(body))
    names_file = {NAMES: class_lists.as_names_file(pupils)} if pupils else {}
    if pupils and not class_lists.is_read_back_whole(pupils):
        remark("every name is printed here, but the command would skip or change one of them")
    plan = SheetPlan(_options(SHEET, values, names=pupils, key=ANSWERS))

    def build(progress: Progress) -> dict[str, bytes]:
        document = plan.build(progress)
        return _files(document, CLASS_SET, {ANSWERS: document.key_pdf}) | names_file

    files = {"names": NAMES, "key": ANSWERS} if pupils else {"key": ANSWERS}
    return Order(_command("sheet", SHEET, values, files, CLASS_SET), len(plan.pupils), build)


def book(body: dict[str, Any]) -> Order:
    """A book's interior and its cover."""
    values = _values(body)
    plan = BookPlan(_options(BOOK, values, cover=COVER))

    def build(progress: Progress) -> dict[str, bytes]:
        document = plan.build(progress)
        return _files(document, INTERIOR, {COVER: document.cover_pdf})

    command = _command("book", BOOK, values, {"cover": COVER}, INTERIOR)
    return Order(command, plan.options.count, build)


def _values(body: dict[str, Any]) -> dict[str, Any]:
    values = plain_values(body.get("options", {}))
    return values | {"seed": chosen_seed(values.get("seed"))}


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


def _options(group: OptionGroup[Any], values: dict[str, Any], **ours: Any) -> dict[str, Any]:
    ours["jobs"] = 1
    return without_files(as_keywords(group, values), as_lists=True) | keywords_of(group, ours)


def _command(
    name: str, group: OptionGroup[Any], values: dict[str, Any], files: dict[str, str], output: str
) -> str:
    flags = as_flags(as_keywords(group, values) | keywords_of(group, files))
    return shlex.join(["mazeframe", name, *flags, "--output", output])


def _files(document: Document, name: str, others: dict[str, bytes | None]) -> dict[str, bytes]:
    return {name: document.pdf} | {other: pdf for other, pdf in others.items() if pdf}
