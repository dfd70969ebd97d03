"""The Solve screen."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

import mazeframe as mf
from tests.studio.browsing import PHONE, downloaded

ROUND = mf.generate(topology="polar", rooms=80, seed=1)


@pytest.fixture
def choose(page, address):
    def go(name):
        page.goto(f"{address}/solve.html")
        expect(page.locator("nav [aria-current]")).to_have_text("Solve")
        page.set_input_files("#maze-file", name)

    return go


def test_a_picture_is_solved_as_the_command_solves_it(page, choose, cli):
    mf.export(ROUND, "round.png", width="500px")
    choose("round.png")
    expect(page.get_by_role("status")).to_contain_text("Here is the way")
    assert cli("solve round.png -o same.png").code == 0
    assert downloaded(page, "#download").read_bytes() == Path("same.png").read_bytes()


def test_ends_that_are_not_found_are_tapped(page, choose):
    maze = mf.generate(size=(6, 6), start="1,1", finish="4,3", seed=2)
    mf.export(maze, "marked.png", width="500px")
    mf.export(maze, "plain.png", width="500px", start_color="white", finish_color="white")
    page.set_viewport_size(PHONE)
    choose("plain.png")
    for end, point in zip(["start", "finish"], mf.trace("marked.png").points[[0, -1]], strict=True):
        expect(page.get_by_role("status")).to_contain_text(f"the {end}")
        expect(page.locator("#photo img")).not_to_have_js_property("naturalWidth", 0)
        x, y = point * page.locator("#photo img").bounding_box()["width"] / 500
        page.locator("#photo img").tap(position={"x": x, "y": y})
    expect(page.get_by_role("status")).to_have_text(f"Solved in {mf.solve(maze).moves} moves.")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_question_is_answered_with_a_button(page, choose):
    walls = mf.generate(size=(6, 6), seed=1).to_array()[1:-1, 1:-1]
    image = ImageOps.scale(Image.fromarray(np.uint8(255 - 255 * walls)), 20, Image.NEAREST)
    image.save("open.png")
    choose("open.png")
    page.get_by_role("button", name="The walls are the darker part").click()
    expect(page.get_by_role("status")).to_have_text("Tap the start.")


def test_what_is_no_picture_is_refused(page, choose):
    mf.export(ROUND, "round.json")
    choose("round.json")
    expect(page.get_by_role("alert")).to_have_text("It is not a picture.")
