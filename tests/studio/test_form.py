"""The settings form is built from the options' declarations, and errors point into it."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.studio.browsing import measure, settle
from tests.support import ROOT, running_studio

NEW_OPTIONS = """
    storeys: Annotated[
        int, Option(min=1, max=9, control=Control(label="Storeys", section="Building"))
    ] = 1
    lift: Annotated[bool, Option(control=Control(label="Lift", section="Building"))] = True
    roof: Annotated[
        str | None,
        Option(control=Control(label="Roof", section="Maze", menu=lambda: {"flat": "Flat"})),
    ] = None
"""


@pytest.fixture
def address_with_new_options():
    """The studio of a copy of mazeframe that differs only by some declarations."""
    shutil.copytree(ROOT / "mazeframe", "mazeframe")
    request = Path("mazeframe/pipeline/request.py")
    source = request.read_text("utf-8")
    request.write_text(source.replace("\nREQUEST = ", f"{NEW_OPTIONS}\nREQUEST = "), "utf-8")
    with running_studio() as (_, address):
        yield address


def test_declaring_a_core_option_gives_it_a_control(page, address_with_new_options):
    page.goto(f"{address_with_new_options}?seed=1")
    settle(page)
    expect(page.locator("form h2")).to_have_text(
        ["Maze", "Outline", "Route", "Links", "Building", "Transforms", "Drawing"]
    )
    expect(page.get_by_label("Lift")).to_be_checked()

    page.get_by_label("Storeys").fill("10")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text(
        "“Storeys” must be a whole number from 1 to 9"
    )
    expect(page.get_by_label("Storeys")).to_have_attribute("aria-invalid", "true")

    page.get_by_label("Storeys").fill("3")
    page.get_by_label("Lift").uncheck()
    page.get_by_label("Roof").select_option(label="Flat")
    page.wait_for_url("**/*roof=flat*")
    page.reload()
    expect(page.locator("#command")).to_contain_text("--storeys 3 --no-lift --roof flat")


def test_the_order_of_the_controls(page, visit):
    visit("seed=1")
    names = page.locator("form section").first.locator("[name]")
    order = names.evaluate_all("(inputs) => inputs.map((input) => input.name)")
    assert order[:4] == ["age", "minutes", "topology", "generator"]
    assert "seed" in order


@pytest.mark.parametrize(
    ("query", "words", "control"),
    [
        ("braid=2", "“Loops” must be a number from 0 to 1", "braid"),
        ("size=wide", "“Size” must be", "size"),
        ("size=0", "“Size” must be", "size"),
        ("seed=-1", "“Seed” must be", "seed"),
        ("difficulty=11", "“Difficulty”", "difficulty"),
        ("finish=nowhere", "nowhere", "finish"),
        ("generator=missing", "Unknown generator 'missing'", "generator"),
        ("generator=random-delete&random_delete_keep=7", "“Keep” must be", "random_delete_keep"),
    ],
)
def test_an_error_names_and_marks_the_control(page, visit, query, words, control):
    visit(query)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).not_to_contain_text("--")
    expect(page.get_by_role("alert")).not_to_contain_text("`")
    assert page.locator("[aria-invalid=true]").get_attribute("name") == control


def test_the_mark_goes_when_the_value_is_mended(page, visit):
    visit("braid=2")
    page.get_by_role("textbox", name="Loops").fill("0")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("[aria-invalid]")).to_have_count(0)


def test_an_exporters_option_is_marked_too(page, visit):
    visit("size=3x3")
    page.select_option("#format", "gif")
    page.get_by_label("Seconds").fill("-1")
    page.click("#download")
    expect(page.get_by_role("alert")).to_contain_text("“Seconds” must be")
    expect(page.get_by_label("Seconds")).to_have_attribute("aria-invalid", "true")


def test_a_rooms_id_is_dropped_only_when_the_rooms_change(page, visit):
    visit("size=5x5&start=7&finish=center")
    page.select_option("[name=generator]", "prim")
    settle(page)
    expect(page.locator("[name=start]")).to_have_value("7")
    page.select_option("[name=topology]", "hex")
    expect(page.locator("[name=start]")).to_have_value("")
    expect(page.locator("[name=finish]")).to_have_value("center")


def test_a_picture_replaces_the_shape_until_it_is_removed(page, visit):
    visit("shape=star")
    Path("mask.txt").write_text("X..\n...\n")
    page.set_input_files("#upload", "mask.txt")
    expect(measure(page, "Rooms")).to_have_text("5")
    expect(page.locator("[name=shape]")).to_have_value("")
    page.get_by_role("button", name="Remove the picture").click()
    expect(measure(page, "Rooms")).to_have_text("400")
