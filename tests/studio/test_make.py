"""Make keeps what the user gave it, and says what a download lacks."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import expect

import mazeframe as mf
from tests.printing.reading_back import pages, shows, strokes
from tests.studio.browsing import (
    PHONE,
    command_words,
    commands_maze,
    downloaded,
    enter,
    measure,
    pixels,
    settle,
    spot,
    touch,
    view,
)


def upload_an_egg(page):
    image = Image.new("RGB", (90, 60), "white")
    ImageDraw.Draw(image).ellipse((5, 5, 85, 55), "black")
    image.save("egg.png")
    page.set_input_files("#upload", "egg.png")
    expect(page.locator("#command")).to_contain_text("egg.png")


def boxes(page, *names):
    return [page.input_value(f"form [name={name}]") for name in names]


def test_refused_input_changes_nothing(page, visit):
    visit("text=Hi&size=150&start=7&finish=30&seed=1")
    command = command_words(page)
    Path("notes.pdf").write_bytes(b"%PDF-1.4\n\xe2\xe3\n")
    page.set_input_files("#upload", "notes.pdf")
    expect(page.get_by_role("alert")).to_contain_text("choose a PNG, JPEG")
    for name, typo, right in (("size", "15o", "150"), ("floors", "x", "")):
        enter(page, name, typo)
        expect(page.get_by_role("alert")).to_be_visible()
        assert boxes(page, "text", "start", "finish") == ["Hi", "7", "30"]
        enter(page, name, right)
    assert command_words(page) == command


def test_a_picture_outlasts_refusals_a_reload_and_back(page, visit, cli):
    visit("seed=1&size=80")
    upload_an_egg(page)
    Path("huge.png").write_bytes(bytes(5_000_001))
    page.set_input_files("#upload", "huge.png")
    expect(page.get_by_role("alert")).to_contain_text("5 MB")
    expect(page.locator("#picture-name")).to_have_text("egg.png")
    enter(page, "text", "W" * 500)  # That is too long.
    expect(page.get_by_role("alert")).to_be_visible()
    enter(page, "text", "")

    page.click("#generate")
    settle(page)
    page.select_option("#format", "png")
    page.select_option("#paper", "Letter")
    for navigate in (page.reload, page.go_back):
        with page.expect_event("load"):
            navigate()
        settle(page)
        assert [page.input_value("#format"), page.input_value("#paper")] == ["png", "Letter"]
    assert commands_maze(page, cli) == mf.generate(shape="egg.png", rooms=80, seed=1)


def test_a_picture_that_is_not_kept_is_asked_for(page, visit):
    visit("picture=0123456789abcdef")
    expect(page.get_by_role("alert")).to_contain_text("choose it again")
    expect(page.locator("#maze")).to_be_hidden()


def test_a_long_name_gets_a_worksheet_and_thousands_are_rooms(page, visit, cli):
    visit("text=Christopher&seed=1")
    puzzle, _ = pages(downloaded(page, "#worksheet"))
    expect(page.locator("#download-note")).to_contain_text("so that a pencil fits")
    assert shows(strokes(puzzle, 0), commands_maze(page, cli))

    page.locator("#who").get_by_label("Adult").check()  # The page's own Size blocks no age.
    expect(page.locator("[name=size]")).to_have_value("")
    page.locator("#who").get_by_label("Any").check()
    enter(page, "size", "2,500")
    assert command_words(page)[command_words(page).index("--rooms") + 1] == "2500"
    page.click("#worksheet")  # A size that the user chose is never changed.
    expect(page.get_by_role("alert")).to_contain_text("lower “Size”, or choose a larger “Paper”")


def test_a_typed_seed_is_used_once_however_generate_is_pressed(page, visit):
    visit("seed=1&size=3x3")
    enter(page, "seed", "42")
    page.locator("#generate").press("Enter")
    assert boxes(page, "seed") == ["42"]
    page.locator("#generate").press("Enter")
    assert boxes(page, "seed") != ["42"]


def test_a_download_without_its_solution_says_so(page, visit):
    visit("size=7x7&braid=1&seed=1&start=center&solver=wall-follower")
    page.check("#with-solution")
    downloaded(page, "#download")
    expect(page.locator("#download-note")).to_contain_text("The file has no solution")
    page.click("#solve")
    expect(page.locator("#notice")).to_contain_text("cannot reach the finish")


def test_the_download_has_the_look_the_colours_and_the_paper(page, visit, cli):
    visit("size=5x5&weave=1&seed=1&look=corridors")
    page.check("#distances")
    page.select_option("#format", "pdf")
    page.select_option("#paper", "A5")
    expect(page.locator("#command")).to_contain_text("corridors --color-by-distance --paper A5")
    file = downloaded(page, "#download")
    assert cli(*command_words(page)).code == 0
    assert file.read_bytes() == Path("maze.pdf").read_bytes()


def test_nothing_stale_stays_on_the_screen(page, visit):
    visit("size=9x9&mode=watch")
    enter(page, "size", "wide")
    for selector in ("#maze", "#scrubber"):
        expect(page.locator(selector)).to_be_hidden()
    assert (measure(page, "Rooms").text_content(), page.text_content("#command")) == ("\u2013", "")

    enter(page, "size", "3x3")
    page.select_option("[name=generator]", "none")
    expect(page.locator("#notice")).to_contain_text("no path")
    page.click("#worksheet")
    expect(page.get_by_role("alert")).to_be_visible()
    page.select_option("#format", "png")
    expect(page.get_by_role("alert")).to_be_hidden()
    page.select_option("[name=generator]", "prim")
    expect(page.locator("#notice")).to_be_hidden()


def test_on_a_phone_a_swipe_scrolls_and_the_maze_stays_in_sight(page, visit):
    page.set_viewport_size(PHONE)
    visit("size=5x5")
    on_canvas = view(page, "view.onScreen(12)")
    x, y = spot(page, 22)
    touch(page, *([(x, y - travel)] for travel in range(0, 200, 20)))
    page.wait_for_function("() => scrollY > 50")
    assert view(page, "view.onScreen(12)") == on_canvas

    page.locator("[name=look]").focus()
    expect(page.locator("#maze")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[name=look]")).to_be_in_viewport()


ROADS = """
from mazeframe.kit import Layer

def roads(drawing):
    lines = drawing.passage_lines
    return [Layer("kerb", lines, "purple", 0.7), Layer("tar", lines, "#00ffff", 0.5, "floor")]

@hookimpl
def register_looks(register): register(roads)
"""


@pytest.mark.parametrize("is_colored", [False, True])
def test_a_strangers_look_shows_as_it_exports(page, visit, install, is_colored):
    install("roads", ROADS)
    visit("size=4x4&seed=1&look=roads" + ("&distances=true" if is_colored else ""))
    on_screen = pixels(page)[4:-4, 4:-4]
    height, width, _ = pixels(page).shape
    maze, size = mf.generate(size="4x4", seed=1), {"width": f"{width}px", "height": f"{height}px"}
    mf.export(maze, "roads.png", look="roads", color_by_distance=is_colored, **size)
    exported = np.asarray(Image.open("roads.png").convert("RGB"), int)[4:-4, 4:-4]
    assert np.mean(abs(on_screen - exported).max(axis=2) > 12) < 0.03


def test_a_download_waits_for_an_upload_and_is_saved_once(page, visit, cli):
    visit("seed=1&size=80")
    page.select_option("#format", "json")
    held, saved = [], []
    page.route("**/api/picture", held.append)
    page.on("download", saved.append)
    Image.new("L", (40, 40), "black").save("block.png")
    ImageOps.expand(Image.open("block.png"), (30, 5), "white").save("block.png")
    page.set_input_files("#upload", "block.png")
    expect(page.get_by_role("status")).to_contain_text("Reading the picture")
    for _ in range(3):
        page.click("#download")
    expect(page.locator("#download")).to_have_attribute("aria-busy", "true")
    with page.expect_download() as download:
        held[0].continue_()
    assert mf.load(download.value.path()) == commands_maze(page, cli)
    assert ("block.png" in command_words(page), len(saved)) == (True, 1)


def test_download_works_again_once_the_server_is_back(page, visit):
    visit("seed=1&size=5x5")
    page.route("**/api/**", lambda route: route.abort())
    page.click("#generate")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    expect(page.get_by_role("status")).to_have_text("Your settings are kept.")
    page.unroute("**/api/**")
    assert downloaded(page, "#download").suffix == ".svg"


@pytest.mark.parametrize(("name", "typo"), [("size", "wide"), ("start", "middel"), ("rule", "ise")])
def test_a_message_is_in_plain_words(page, visit, name, typo):
    visit("seed=1")
    enter(page, name, typo)
    message = page.get_by_role("alert").text_content()
    assert message
    assert not re.search(r"ROWSxCOLS|mask|\?\.|`", message)
