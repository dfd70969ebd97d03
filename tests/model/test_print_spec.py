"""The page that a maze was made for stays with it, in memory and in its file."""

import io
import json
import pickle
from dataclasses import replace

import pytest

import mazeframe as mf
from mazeframe.kit import PrintSpec

STORED = {
    "width": 190.0,
    "height": 120.5,
    "door": 12,
    "wall": "2mm",
    "inset": 0.1,
    "widest": 0.6,
    "passage": 0.5,
}
SPEC = PrintSpec(**STORED)
PLAIN = mf.generate(size=(4, 5), seed=1)
MAZE = replace(PLAIN, print_spec=SPEC)


def document_of(maze):
    return json.loads(mf.render(maze, "json"))


def loaded(document, **options):
    return mf.load(io.BytesIO(json.dumps(document).encode()), **options)


def test_a_maze_for_an_age_has_a_page_and_a_plain_one_has_none():
    maze = mf.generate(age=5, seed=1)
    assert (maze.print_spec.width, maze.print_spec.height) == (190, 277)
    assert "print_spec" not in maze.recipe
    assert PLAIN.print_spec is None
    assert "print_spec" not in document_of(PLAIN)


def test_every_copy_keeps_the_page():
    copies = [
        replace(MAZE, rock=True),
        MAZE.edited(open=[0], finish="farthest"),
        pickle.loads(pickle.dumps(MAZE)),
        loaded(document_of(MAZE)),
        loaded(document_of(MAZE), start="center"),
    ]
    assert {copy.print_spec for copy in copies} == {SPEC}


def test_the_page_is_stored_by_name_and_needs_no_newer_version():
    document = document_of(MAZE)
    assert (document["print_spec"], document["version"]) == (STORED, 1)


def test_a_list_in_the_recipe_becomes_the_field_and_an_area():
    document = document_of(PLAIN)
    document["recipe"]["print_spec"] = list(STORED.values())
    maze = loaded(document)
    assert maze.print_spec == SPEC
    assert maze.recipe == {**PLAIN.recipe, "area": "190x120.5mm"}
    assert mf.render(maze, "svg") == mf.render(MAZE, "svg")


@pytest.mark.parametrize(
    "change",
    [
        {"width": 0},
        {"width": "190"},
        {"height": 10**400},
        {"door": True},
        {"wall": 0},
        {"wall": "thick"},
        {"inset": None},
        {"passage": float("nan")},
    ],
)
def test_a_damaged_value_is_refused(change):
    with pytest.raises(mf.FileError, match="print_spec"):
        loaded(document_of(PLAIN) | {"print_spec": STORED | change})


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"print_spec": list(STORED.values())}, "must be an object"),
        ({"print_spec": {"width": 190}}, 'no "height"'),
        ({"recipe": {"print_spec": [190, 277]}}, "damaged"),
    ],
)
def test_a_spec_of_the_wrong_form_is_refused(members, message):
    with pytest.raises(mf.FileError, match=message):
        loaded(document_of(PLAIN) | members)
