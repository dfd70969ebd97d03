"""The questions that Make opens on."""

import json

import pytest
from playwright.sync_api import expect

import mazeframe as mf
from mazeframe.studio.questions import QUESTIONS
from mazeframe.studio.settings import Settings
from tests.studio.browsing import PHONE, commands_maze, enter, settle

AGES = [answer.value for answer in QUESTIONS["who"]]
SHAPES = [answer.value for answer in QUESTIONS["shape"]]
OUTLINES = [*({"shape": shape} for shape in SHAPES), {"text": "Jo"}]
KINDS = [{}, {"weave": "0.6"}, {"labels": "count:1"}]


def is_solvable(settings):
    body = {"seed": 1, "generator": "kruskal", "topology": "grid", **settings}
    return mf.solve(Settings.parse(json.dumps(body).encode()).maze()).moves > 0


@pytest.mark.sampled(2)
@pytest.mark.parametrize("row", range(len(AGES)), ids=AGES)
def test_every_age_goes_with_every_outline(row):
    for column, outline in enumerate(OUTLINES):
        kind = KINDS[(row + column) % len(KINDS)]  # Each pair of answers is met at least once.
        assert is_solvable({"age": AGES[row], **outline, **kind})


def test_every_shape_can_be_hidden():
    assert all(is_solvable({"reveal": shape}) for shape in SHAPES if shape)


def test_a_parent_taps_three_pictures(page, address, cli):
    page.set_viewport_size(PHONE)
    page.add_init_script("sessionStorage.more = 'false'")
    page.goto(address)
    settle(page)
    expect(page.locator("[name=generator]")).to_be_hidden()
    for value in ("6", "cat", "bridges"):
        expect(page.locator(f"[value='{value}'] + img")).not_to_have_js_property("naturalWidth", 0)
        page.tap(f".tiles [value='{value}']")
    settle(page)
    seed = int(page.input_value("[name=seed]"))
    wanted = mf.generate(age=6, shape="cat", weave=0.6, seed=seed)
    assert commands_maze(page, cli).fingerprint == wanted.fingerprint
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_hidden_picture_sets_the_age_and_the_name_aside(page, visit):
    visit("age=5&seed=1")
    enter(page, "text", "Mia")
    page.locator("#kind :checked").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#command")).to_contain_text("--reveal heart")
    expect(page.locator("[name=text]")).to_be_disabled()
    page.reload()
    page.locator("#kind").get_by_label("Numbers").check()
    page.get_by_label("3 times table").check()
    expect(page.locator("#command")).to_contain_text("--labels multiples:3 --text Mia")
    expect(page.locator("#who :checked")).to_have_value("5")
