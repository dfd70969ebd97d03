"""A class list as people save it: a name to a line, or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from mazeframe.errors import FileError

GIVEN = "first firstname given forename vorname prénom prenom imię imie voornaam имя όνομα ονομα"
FAMILY = """last lastname family surname nachname familienname apellido apellidos cognome nazwisko
    achternaam sobrenome фамилия επώνυμο επωνυμο"""
WHOLE = """name names fullname nom noms nombre nombres nome naam namen pupil pupils student students
    child children learner learners kid kids schüler élève élèves alumno alumnos uczeń ученик
    фио піб μαθητής ονοματεπώνυμο"""
INFIX = "tussenvoegsel"
FILLERS = (
    "full preferred initial of the my s l i y and de completo complet class list roster register"
)
HEADING_WORDS = set(f"{GIVEN} {FAMILY} {WHOLE} {INFIX} {FILLERS}".split())
TITLE_ROWS = 6
TITLE = re.compile(r"[:\d]|^(class|year|grade|form|room|week)\b", re.IGNORECASE)
SUMMARY = re.compile(r"total\b|(average|points possible)\W*$", re.IGNORECASE)


class Row(NamedTuple):
    """A row's line in the file, and its cells."""

    line: int
    cells: list[str]


def parse_names(text: str, column: str | None = None) -> dict[int, str]:
    """The names by line. `column` chooses by heading or number, or joins several: `2,1`."""
    rows = _rows(text)
    at = _heading_at(rows, column)
    heading = [] if at is None else rows[at].cells
    rows = _without_title(rows) if at is None else rows[at + 1 :]
    rows = [row for row in rows if row.cells != heading]
    if not rows:
        raise FileError("it holds no names")
    if column:
        chosen = [_named_column(part.strip(), heading) for part in column.split(",")]
    else:
        chosen = _headed_columns(heading) or _only_column(rows)

    names = {}
    for line, cells in rows:
        if heading and any(cells[len(heading) :]):
            raise FileError(
                f"line {line} has more cells than the heading; put quotes round a comma"
            )
        name = " ".join(filter(None, (cells[index] for index in chosen if index < len(cells))))
        names[line] = re.sub(r"^(\d+[.)]|[-*•])\s+", "", name).strip()
        if SUMMARY.match(names[line]):
            raise FileError(f"line {line}, {names[line]!r}, is not a pupil; remove the line")
        if not re.search(r"[^\W\d]", names[line]):
            raise FileError(f"line {line} has no name; fill it in, or remove the line")
    return names


def _rows(text: str) -> list[Row]:
    lines = [re.sub(r"^(sep=.$|#\s.*|```.*)", "", line) for line in re.split(r"\r\n|[\r\n]", text)]
    bare = [re.sub(r'"[^"]*"', "", line).strip(" ") for line in lines if line.strip()]
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line.strip() for line in bare))
    # A person types a space after a comma, as in "Lovelace, Ada", and a spreadsheet does not.
    typed = len(bare) > 1 and not any(re.search(r",(\S|$)|,.*,", line) for line in bare)
    if delimiter == "," and typed and not ("," in bare[0] and _kind(bare[0].split(",")[0])):
        delimiter = "\t"
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    rows, line = list[Row](), 1
    try:
        for cells in reader:
            if reader.line_num > line and text.count('"') % 2:
                raise FileError(f"line {line} opens a quotation mark and does not close it")
            rows.append(Row(line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(f"line {line} is not a name or a row of CSV") from error
    if not any(any(row.cells[1:]) and row.cells[0] for row in rows) and delimiter == "\t":
        rows = [Row(row.line, [" ".join(row.cells).strip()]) for row in rows]  # Tabs that indent.
    return [row for row in rows if any(row.cells)]


def _kind(cell: str) -> str | None:
    """Whether a cell is the heading of given, family or whole names."""
    words = set(re.findall(r"[^\W\d_]+", cell.lower()))
    if not words <= HEADING_WORDS or re.search(r"\d", cell):
        return None
    if INFIX in words:
        return "infix"
    given, family, whole = (bool(words & set(known.split())) for known in (GIVEN, FAMILY, WHOLE))
    if given != family:
        return "given" if given else "family"
    return "whole" if given or whole else None


def _heading_at(rows: Sequence[Row], column: str | None) -> int | None:
    """Which row is the heading. Only titles may stand above it, so that no pupil is dropped."""
    asked = {part.strip().lower() for part in (column or "").split(",") if part.strip()}

    def headings(row: Row) -> int:
        is_label = row.cells[0].endswith(":") and any(row.cells[1:])  # As in "Name:, Mrs Smith".
        cells = [] if is_label else [cell for cell in row.cells if not cell.isdigit()]
        return sum(bool(_kind(cell)) or cell.lower() in asked for cell in cells)

    scores = [headings(row) for row in rows[:TITLE_ROWS]]
    if not any(scores):
        return None
    at = scores.index(max(scores))
    filled = sum(map(bool, rows[at].cells))
    alike = [row for row in rows[:at] if sum(map(bool, row.cells)) >= filled]
    namelike = [row for row in alike if not TITLE.search(" ".join(row.cells))]
    if filled > 1 and namelike:
        return None  # Such as Julia Child, in a list with no heading.
    if len(namelike) > 1:
        raise FileError(f"line {rows[at].line} is a heading, but names stand above it")
    repeated = [cell for cell in rows[at].cells if _kind(cell) and rows[at].cells.count(cell) > 1]
    if repeated and not column:
        raise FileError(f"line {rows[at].line} heads two columns {repeated[0]!r}; give --column")
    return at


def _without_title(rows: list[Row]) -> list[Row]:
    """Without a first line such as `Class 3B`, where no other line looks like it."""
    titles = [bool(TITLE.search(re.sub(r"^\d+", "", row.cells[0]))) for row in rows]
    return rows[1:] if titles[:1] == [True] and sum(titles) == 1 else rows


def _named_column(part: str, heading: Sequence[str]) -> int:
    if part.isdecimal() and int(part):
        return int(part) - 1
    titles = [cell.lower() for cell in heading]
    if part.lower() not in titles:
        raise FileError(f"no column is headed {part!r}; give --column a heading or a number")
    return titles.index(part.lower())


def _headed_columns(heading: Sequence[str]) -> list[int]:
    kinds = [_kind(cell) for cell in heading]
    given, infix, family, whole = (
        [kinds.index(kind)] if kind in kinds else []
        for kind in ("given", "infix", "family", "whole")
    )
    if whole and re.search("(?i)full|compl", heading[whole[0]]):
        return whole
    if given and (family or whole):  # Beside a given name, a plain "Name" is the family's.
        return given + infix + (family or whole)
    if whole and family and re.search("(?i)pupil|student", heading[whole[0]]):
        return whole
    return given or whole + family


def _only_column(rows: Sequence[Row]) -> list[int]:
    """With no heading, the one column that holds words and not numbers, dates or addresses."""
    wordy: dict[int, int] = {}
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if len(cells) == 1 or (re.search(r"[^\W\d]", cell) and not re.search(r"[\d@]", cell)):
                wordy.setdefault(index, line)
    if len(wordy) > 1:
        raise FileError(
            f"line {max(wordy.values())} has several columns of words, and no heading marks "
            "the name; put one name on a line, head a column Name, or give --column 1 or 1,2"
        )
    return list(wordy) or [0]
