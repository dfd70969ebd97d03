"""The words with which people head a column of names, levels or ages, in several languages."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

HeadingKind: TypeAlias = Literal["given", "family", "whole", "infix"]


def words_in(text: str) -> set[str]:
    """The runs of letters in a text, in lower case."""
    return set(re.findall(r"[^\W\d_]+", text.lower()))


GIVEN = words_in(
    "first firstname given forename vorname prénom prenom imię imie voornaam имя όνομα ονομα"
)
FAMILY = words_in(
    """last lastname family surname nachname familienname apellido apellidos cognome nazwisko
    achternaam sobrenome фамилия επώνυμο επωνυμο"""
)
WHOLE = words_in(
    """name names fullname nom noms nombre nombres nome naam namen pupil pupils student students
    child children learner learners kid kids schüler élève élèves alumno alumnos uczeń ученик
    фио піб μαθητής ονοματεπώνυμο"""
)
INFIX = words_in("tussenvoegsel")
"""Dutch lists have a column for the "van" in "Vincent van Gogh"."""

FILLERS = words_in(
    "full preferred initial of the my s l i y and de completo complet class list roster register"
)
"""Other words that such a heading may have, as in "Pupil's full name"."""

HEADING_WORDS = GIVEN | FAMILY | WHOLE | INFIX | FILLERS

LEVEL = words_in("level difficulty niveau stufe schwierigkeit nivel nível livello poziom уровень")
AGE = words_in("age âge alter edad età idade leeftijd wiek возраст ηλικία")
SETTING_FILLERS = words_in("maze pupil student child s in years yrs")
"""Other words that these two headings may have. A "Reading level" is not the maze's."""


class Columns(NamedTuple):
    """The indices of the columns that we read. Those of the `name` are joined in order."""

    name: list[int]
    given_name: int | None
    level: int | None
    age: int | None

    @classmethod
    def headed(cls, heading: Sequence[str]) -> "Columns":
        """The columns that a heading marks."""
        name = _name_columns(heading)
        given = (index for index, cell in enumerate(heading) if heading_kind(cell) == "given")
        level = (index for index, cell in enumerate(heading) if _heads(cell, LEVEL))
        age = (index for index, cell in enumerate(heading) if _heads(cell, AGE))
        return cls(name, next(given, None), next(level, None), next(age, None))

    def with_name(self, name: list[int]) -> "Columns":
        """The same, with the name taken from other columns."""
        given_name = self.given_name if self.given_name in name else None
        return self._replace(name=name, given_name=given_name)


def heads_level_or_age(cell: str) -> bool:
    """Whether this cell heads a column of levels or of ages."""
    return _heads(cell, LEVEL | AGE)


def _heads(cell: str, vocabulary: set[str]) -> bool:
    words = words_in(cell) - SETTING_FILLERS
    return bool(words) and words <= vocabulary


def heading_kind(cell: str) -> HeadingKind | None:
    """Which part of a name this cell heads, or None if it is not such a heading."""
    words = words_in(cell)
    if not words <= HEADING_WORDS or re.search(r"\d", cell):
        return None
    if words & INFIX:
        return "infix"
    if words & GIVEN and words & FAMILY:  # As in "First and last name".
        return "whole"
    if words & GIVEN:
        return "given"
    if words & FAMILY:
        return "family"
    return "whole" if words & WHOLE else None


def _name_columns(heading: Sequence[str]) -> list[int]:
    """The columns that make up a pupil's name, in the order in which to join them."""
    kinds = [heading_kind(cell) for cell in heading]

    def column_of(kind: HeadingKind) -> list[int]:
        """The first column of this kind, in a list that is empty if there is none."""
        return [kinds.index(kind)] if kind in kinds else []

    given, family, whole = column_of("given"), column_of("family"), column_of("whole")
    whole_heading = heading[whole[0]].lower() if whole else ""
    if "full" in whole_heading or "compl" in whole_heading:
        return whole
    if given and (family or whole):  # Beside a given name, a plain "Name" is the family's.
        return given + column_of("infix") + (family or whole)
    if given:
        return given
    if "pupil" in whole_heading or "student" in whole_heading:
        return whole
    return whole + family  # Beside a family name, a plain "Name" is the given one.
