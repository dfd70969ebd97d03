"""What a request for a class set or a book may hold."""

import json
from pathlib import Path

import pytest

import mazeframe as mf
from mazeframe.analysis.ages import parse_ages
from mazeframe.analysis.levels import parse_range
from mazeframe.printing.book.plan import BOOK
from mazeframe.printing.sheet.plan import SHEET
from mazeframe.remarks import collecting_remarks
from mazeframe.studio import class_lists, controls, documents
from tests.support import call

FILE_OPTIONS = ["names", "key", "cover", "font", "words", "save_mazes", "shape", "reveal"]


@pytest.mark.parametrize("route", ["class-set", "book"])
@pytest.mark.parametrize("option", FILE_OPTIONS)
def test_no_option_can_name_a_file(route, option, address):
    mask = Path("mask.txt").resolve()
    mask.write_text("...\n...\n")
    for prefix in ("", "sheet_", "book_", "maze_"):
        status, reply = call(f"{address}/api/{route}", {"options": {prefix + option: str(mask)}})
        assert (status, b"unknown" in reply) == (400, True)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("class-set", {"pupils": "names.txt"}),
        ("class-set", {"pupils": ["Ada"]}),
        ("class-set", {"options": {"jobs": 2}}),
        ("class-set", {"options": {"count": 5000}}),
        ("class-set", {"options": {"count": 1}, "pupils": [{"name": "A"}, {"name": "B"}]}),
        ("book", {"options": {"count": 2}}),
        ("book", {"options": {"trim": "1x1"}}),
        ("book", {"options": {"difficulty": "9..2"}}),
        ("book", {"options": {"isbn": "12"}}),
        ("class-list", {"text": "Ada,Lovelace\nAlan,Turing"}),
        ("class-list", {"data": "?"}),
        ("cancel", {}),
    ],
    ids=str,
)
def test_a_refusal_is_in_the_pages_words(route, body, address):
    status, reply = call(f"{address}/api/{route}", body)
    message = json.loads(reply)["error"]
    assert (status in (400, 413), "`" in message, "--" in message) == (True, False, False)


@pytest.mark.parametrize("group", [SHEET, BOOK])
def test_no_help_names_a_flag_or_a_keyword(group):
    helps = [control["help"] for control in controls.document_controls(group)]
    assert [text for text in helps if "`" in text or "--" in text] == []


def test_the_names_file_gives_back_the_same_pupils():
    pupils = [
        mf.Pupil('Lovelace, Ada "Addie"', "hard"),
        mf.Pupil("Mary Ann Li", given_name="Mary Ann"),
    ]
    found = mf.read_class_list(class_lists.as_names_file(pupils)).pupils
    assert (found, found[1].first_name) == (pupils, "Mary Ann")


def test_a_name_that_the_command_would_skip_is_pointed_out():
    with collecting_remarks() as remarks:
        order = documents.Order.of("class-set", {"pupils": [{"name": "Ada"}, {"name": "Total: 1"}]})
    assert (order.maze_count, "would skip" in str(remarks[0])) == (2, True)


def test_a_theme_goes_with_a_list_of_shapes():
    options = {"theme": "sea", "shape": "heart, fish", "count": 2, "seed": 1}
    made = documents.Order.of("class-set", {"options": options}).build(bool, documents.Made())
    assert sorted(page["shape"] for page in made.pages) == ["fish", "heart"]


@pytest.mark.parametrize("ages", ["5 to 7", "5\u20137", "5 - 7", "5..7"])
def test_a_range_is_read_as_people_write_it(ages):
    assert parse_ages(ages) == parse_range(ages) == (5, 7)
