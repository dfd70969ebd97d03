"""A pupil, and all that was found in a class list."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from mazeframe.analysis.levels import Level

BRACKETS = re.compile(r"\s*[(\[].*?[)\]]")
"""A note beside a name, as in "Ada (3B)"."""

SUFFIX = re.compile(r"(jn?r|sn?r|ii|iii|iv)\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Pupil:
    """A name, and perhaps the level or the age that this pupil's maze should suit.

    `given_name` is set where a list has a column for it. `line` is the pupil's line in the list.
    """

    name: str
    level: Level | None = None
    age: int | str | None = None
    given_name: str | None = field(default=None, compare=False, kw_only=True)
    line: int | None = field(default=None, compare=False, kw_only=True)

    @property
    def turned_name(self) -> str:
        """The name with the part before its comma moved to the end.

        >>> Pupil("Lovelace, Ada (3B)").turned_name, Pupil("King, Martin, Jr.").turned_name
        ('Ada Lovelace (3B)', 'Martin King Jr.')
        """
        family, *rest = (part.strip() for part in BRACKETS.sub("", self.name).split(","))
        given = [part for part in rest if part and not SUFFIX.fullmatch(part)]
        if not given:
            return self.name
        suffixes = [part for part in rest if SUFFIX.fullmatch(part)]
        return " ".join([*given, family, *suffixes]) + "".join(BRACKETS.findall(self.name))

    @property
    def first_name(self) -> str:
        """What the pupil is called.

        >>> Pupil("Ada Lovelace").first_name, Pupil("Lovelace, Ada").first_name
        ('Ada', 'Ada')
        """
        if self.given_name:
            return BRACKETS.sub("", self.given_name) or self.given_name
        words = BRACKETS.sub("", self.turned_name).replace(",", " ").split()
        return words[0] if words else self.name


class Note(NamedTuple):
    """A line's number and text, and a remark on it such as "looks like a title"."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class ClassList:
    """The pupils, the lines that were `skipped`, and the `doubtful` lines that were kept.

    `columns` says which were used, and `unused_columns` are other headings with a level or an age.
    For a workbook, `tab` is the sheet that we chose, and `other_tabs` are those left unread.
    """

    pupils: list[Pupil]
    skipped: list[Note]
    doubtful: list[Note]
    columns: str = ""
    unused_columns: list[str] = field(default_factory=list)
    tab: str | None = None
    other_tabs: list[str] = field(default_factory=list)
