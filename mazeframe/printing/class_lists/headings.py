"""What a column's heading says that the column holds, in several languages."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

NamePart: TypeAlias = Literal["given", "family", "whole", "infix"]

RUN_TOGETHER = re.compile(
    r"\b(first|last|given|family|full|preferred|legal|student|pupil)(?=\w{3})"
)
"""The start of a heading that is written as one word, as in "givenname" and "LASTFIRST"."""


def words_in(text: str) -> set[str]:
    """The runs of letters in a text, in lower case.

    >>> sorted(words_in("givenName")), sorted(words_in("LASTFIRST"))
    (['given', 'name'], ['first', 'last'])
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower()
    return set(re.findall(r"[^\W\d]+", RUN_TOGETHER.sub(r"\1 ", spaced)))


GIVEN = words_in(
    "first given forename forenames vorname prénom prenom imię imie voornaam имя όνομα"
)
FAMILY = words_in(
    """last family surname nachname familienname apellido apellidos cognome nazwisko achternaam
    sobrenome фамилия επώνυμο"""
)
NAME = words_in("name names nom noms nombre nombres nome naam namen фио піб ονοματεπώνυμο")
PUPIL = words_in(
    """pupil pupils student students child children learner learners kid kids schüler élève élèves
    alumno alumnos uczeń ученик μαθητής"""
)
INFIX = words_in("tussenvoegsel")
"""Dutch lists have a column for the "van" in "Vincent van Gogh"."""

PREFERRED, LEGAL = words_in("preferred chosen"), words_in("legal")
FILLERS = PREFERRED | LEGAL | words_in("full middle initial of the s l i y and de completo complet")
NAME_WORDS = GIVEN | FAMILY | NAME | PUPIL | INFIX | FILLERS
"""A heading with any other word is not that of the pupil's name: "Class name", "Student ID"."""

ALSO_NAMES = words_in("given first last family child kid")
"""Words of headings that people are also called."""

LEVEL = words_in("level difficulty niveau stufe schwierigkeit nivel nível livello poziom уровень")
AGE = words_in("age âge alter edad età idade leeftijd wiek возраст ηλικία")
YEARS = words_in("y yr yrs yo year years j jahre jaar a ans años anos anni lat лет года")
MONTHS = words_in("m mo mos mth mths month months monate maanden mois meses mesi месяцев")
SETTING_FILLERS = words_in("maze pupil student child s in en") | YEARS | MONTHS
"""Other words that those two headings may have. A "Reading level" may not be the maze's."""

OTHER_COLUMNS = words_in(
    """id no nr number e mail email address username class group team section reg form house gender
    sex dob date of birth born role score total upn"""
)
"""Headings of columns that we do not read. They show that a row is the heading."""


def name_part(cell: str) -> NamePart | None:
    """Which part of the pupil's name this cell heads, if any."""
    words = words_in(cell)
    if not words <= NAME_WORDS or re.search(r"\d", cell):
        return None
    if words & INFIX:
        return "infix"
    if words & GIVEN and words & FAMILY:
        return "whole"
    if words & GIVEN:
        return "given"
    if words & FAMILY:
        return "family"
    if words & {"middle", "initial"}:
        return None
    return "whole" if words & (NAME | PUPIL) else None


def heads(cell: str, vocabulary: set[str]) -> bool:
    """Whether a cell heads the pupils' levels, or their ages, and says no more."""
    words = words_in(cell) - SETTING_FILLERS
    return bool(words) and words <= vocabulary


def heading_score(cells: Sequence[str]) -> tuple[int, int]:
    """How many of a row's cells head a pupil's name, and how many head anything that we know."""
    filled = [cell for cell in cells if cell]
    is_a_form_entry = len(filled) > 1 and filled[0].endswith(":")  # As in "Name:, Mrs Smith".
    known = [cell for cell in filled if _is_known_heading(cell)]
    # "Given" or "Child" may be a pupil, unless all the row is like it. Alone, "Given" still is.
    may_be_a_pupil = all(words_in(cell) <= ALSO_NAMES for cell in known) and (
        len(known) < min(len(filled), 2) or words_in(" ".join(filled)) == {"given"}
    )
    if is_a_form_entry or may_be_a_pupil:
        return 0, 0
    return sum(1 for cell in known if name_part(cell)), len(known)


def _is_known_heading(cell: str) -> bool:
    words = words_in(cell)
    if not words or re.search(r"[\d@]", cell):
        return False
    mentions_a_name = words & ((GIVEN | FAMILY | NAME) - ALSO_NAMES)
    heads_another = words <= OTHER_COLUMNS | PUPIL and words - {"e", "of"}
    return bool(name_part(cell) or mentions_a_name or heads(cell, LEVEL | AGE) or heads_another)
