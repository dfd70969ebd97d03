"""The words with which people head a column of names, in several languages."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

HeadingKind: TypeAlias = Literal["given", "family", "whole", "infix"]


def _words(text: str) -> set[str]:
    """The runs of letters in a text, in lower case."""
    return set(re.findall(r"[^\W\d_]+", text.lower()))


GIVEN = _words(
    "first firstname given forename vorname prénom prenom imię imie voornaam имя όνομα ονομα"
)
FAMILY = _words(
    """last lastname family surname nachname familienname apellido apellidos cognome nazwisko
    achternaam sobrenome фамилия επώνυμο επωνυμο"""
)
WHOLE = _words(
    """name names fullname nom noms nombre nombres nome naam namen pupil pupils student students
    child children learner learners kid kids schüler élève élèves alumno alumnos uczeń ученик
    фио піб μαθητής ονοματεπώνυμο"""
)
INFIX = _words("tussenvoegsel")
"""Dutch lists have a column for the "van" in "Vincent van Gogh"."""

FILLERS = _words(
    "full preferred initial of the my s l i y and de completo complet class list roster register"
)
"""Other words that such a heading may have, as in "Pupil's full name"."""

HEADING_WORDS = GIVEN | FAMILY | WHOLE | INFIX | FILLERS


def heading_kind(cell: str) -> HeadingKind | None:
    """Which part of a name this cell heads, or None if it is not such a heading."""
    words = _words(cell)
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


def name_columns(heading: Sequence[str]) -> list[int]:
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
