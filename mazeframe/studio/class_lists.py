"""A class list on its way to the page's table of pupils, and back."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import reading
from mazeframe.printing.class_lists import Pupil, read_class_list
from mazeframe.studio.bodies import plain_values
from mazeframe.studio.uploads import upload_bytes

READING_OPTIONS = ("column", "level_column", "tab", "encoding")
HEADINGS = {"name": "Full name", "given_name": "First name", "level": "Level", "age": "Age"}


def read(body: dict[str, Any]) -> dict[str, Any]:
    """The pupils and the skipped lines of pasted `text`, or of a file's `name` and `data`."""
    values = {name: str(value) for name, value in plain_values(body).items()}
    content = upload_bytes(values["data"]) if "data" in values else values.get("text", "")
    with reading(values.get("name", "the Names box")):
        found = read_class_list(content, **{name: values.get(name) for name in READING_OPTIONS})
    return asdict(found) | {
        "skipped": [note._asdict() for note in found.skipped],
        "doubtful": [note._asdict() for note in found.doubtful],
    }


def pupils_from(rows: object) -> list[Pupil]:
    """The pupils in the page's table. A row with no name is left out."""
    if not isinstance(rows, list):
        raise OptionError("the pupils must be a list")
    limits.PRINTED_MAZES.check(len(rows))
    pupils = []
    for row in map(plain_values, rows):
        cells = {field: " ".join(str(row.get(field, "")).split()) or None for field in HEADINGS}
        if name := cells["name"]:
            pupils.append(Pupil(name, cells["level"], cells["age"], given_name=cells["given_name"]))
    return pupils


def as_names_file(pupils: Sequence[Pupil]) -> bytes:
    """The list as the command reads it. It has only the columns that some pupil fills."""
    fields = [field for field in HEADINGS if any(getattr(pupil, field) for pupil in pupils)]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(HEADINGS[field] for field in fields)
    writer.writerows([getattr(pupil, field) for field in fields] for pupil in pupils)
    return text.getvalue().encode()


def is_read_back_whole(pupils: Sequence[Pupil]) -> bool:
    """Whether the command finds these pupils in their file. It would skip one called "Total"."""
    try:
        return read_class_list(as_names_file(pupils)).pupils == list(pupils)
    except FileError:
        return False
