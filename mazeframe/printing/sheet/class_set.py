"""Who gets a worksheet: the options that name the pupils, and the pupils that they give."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import PathLike, read_bytes, reading
from mazeframe.io.fonts import REGULAR
from mazeframe.pipeline.goals import Goal
from mazeframe.printing.class_lists import ClassList, Pupil, read_class_list
from mazeframe.printing.layout.text import Text, typeset
from mazeframe.printing.options import PrintOptions
from mazeframe.printing.sheet.abilities import parse_groups
from mazeframe.registry.options import Option, as_given
from mazeframe.remarks import remark

SPARE = Pupil("")
"""Stands for a maze past the end of the list, which has no name on it."""


@dataclass(frozen=True, kw_only=True)
class ClassOptions(PrintOptions):
    """The options of `sheet` that say who its mazes are for."""

    names: Annotated[
        PathLike | Sequence[str | Pupil | Mapping[str, Any]] | None,
        Option("A name to a line, a CSV file or a workbook.", check=as_given, metavar="FILE"),
    ] = None
    column: Annotated[
        str | None,
        Option("The names' column, by heading or number: Kid, 2,1.", check=str, metavar="NAME"),
    ] = None
    level_column: Annotated[
        str | None,
        Option("The column of levels or groups, likewise.", check=str, metavar="NAME"),
    ] = None
    groups: Annotated[
        Mapping[str, Goal] | None,
        Option(
            "What each group in that column gets: WTS=age 5, EXS=level 4, GDS=hard.",
            check=parse_groups,
            metavar="LIST",
        ),
    ] = None
    tab: Annotated[
        str | None,
        Option("The workbook's sheet, by name or number.", check=str, metavar="NAME"),
    ] = None
    encoding: Annotated[
        str | None,
        Option("The names file's encoding, if not UTF-8: cp1252.", check=str, metavar="NAME"),
    ] = None
    turn_names: Annotated[bool, Option('Print "Lovelace, Ada" as "Ada Lovelace".')] = False
    name_shapes: Annotated[bool, Option("Make each maze in the shape of a first name.")] = False
    count: Annotated[
        int | None, Option("How many mazes [default: one to a name, or 1].", min=1)
    ] = None


def class_list_of(options: ClassOptions) -> ClassList:
    """The pupils in the file, or those that were given."""
    if not isinstance(options.names, str | os.PathLike):
        given = [] if options.names is None else options.names
        return ClassList(list(map(_as_pupil, given)), [], [])
    content = read_bytes(options.names, limits.NAMES_BYTES)
    with reading(options.names):
        found = read_class_list(
            content,
            column=options.column,
            level_column=options.level_column,
            encoding=options.encoding,
            tab=options.tab,
        )
    _report(found)
    return found


def one_for_each_maze(pupils: list[Pupil], options: ClassOptions) -> list[Pupil]:
    """The pupils as they are to be printed, and then any spares."""
    if options.turn_names:
        pupils = [
            replace(pupil, name=pupil.turned_name, given_name=pupil.first_name) for pupil in pupils
        ]
    count = options.count or max(len(pupils), 1)
    limits.PRINTED_MAZES.check(count)
    if count < len(pupils):
        raise OptionError(f"`count={count}` is too few for {len(pupils)} names; leave it out")
    return pupils + [SPARE] * (count - len(pupils))


def printed_name(pupil: Pupil, options: ClassOptions) -> Text:
    """The name as it goes on the page."""
    try:
        return typeset(pupil.name, REGULAR, options.font)
    except OptionError as error:
        if not isinstance(options.names, str | os.PathLike):
            raise
        failure = FileError(*error.args, advice=error.advice)
        raise failure.within(f"{options.names}: line {pupil.line}") from error


def _as_pupil(given: object) -> Pupil:
    if isinstance(given, Pupil):
        return given
    if not isinstance(given, Mapping):
        return Pupil(str(given))
    if "name" not in given or given.keys() - {"name", "level", "age"}:
        raise OptionError(
            f"a pupil in `names` has a name, and may have a level or an age; not {given!r:.80}"
        )
    return Pupil(str(given["name"]), given.get("level") or None, given.get("age") or None)


def _report(found: ClassList) -> None:
    """Tell the user of all that was left out of the list, and of what may not belong in it."""
    if found.other_tabs:
        others = ", ".join(map(repr, found.other_tabs))
        remark(
            f"the names come from the tab {found.tab!r}, and not from {others}",
            advice=["choose another with `tab`"],
        )
    for heading in found.unused_columns:
        remark(
            f"the column {heading!r} is not used",
            advice=[f"give `level_column={heading!r}` if it should set each pupil's maze"],
        )
    for line, text, reason in found.skipped:
        remark(f"skipped line {line}, {text[:60]!r}, which {reason}")
    for line, text, reason in found.doubtful:
        remark(
            f"line {line}, {text[:60]!r}, gets a maze, but it {reason}",
            advice=["remove the line if it is not a pupil"],
        )
