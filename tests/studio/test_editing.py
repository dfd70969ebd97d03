"""Changing one page of a class set or a book, and keeping the project."""

import base64
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import mazeframe as mf
from mazeframe.printing.series import PuzzleSeries
from mazeframe.studio.archives import zipped
from mazeframe.studio.documents import CLASS_SET, PROJECT, Made, Order
from tests.studio.browsing import PHONE, assert_the_command_writes, downloaded, page_texts, settle
from tests.support import call

OPTIONS = {"count": 3, "difficulty": 2, "seed": 1}


def built(earlier=None, **body):
    return Order.of("class-set", {"options": OPTIONS} | body).build(
        lambda _: None, earlier or Made()
    )


def upload(files):
    return {"name": "project.zip", "data": base64.b64encode(zipped(files)).decode()}


def draw_a_blob(name):
    blob = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(blob).circle((450, 450), 440, "teal")
    blob.save(name)


def edit(page, action):
    with page.expect_response(lambda response: response.url.endswith(("/class-set", "/book"))):
        action()
    settle(page)


def test_only_the_changed_page_is_made_again(monkeypatch):
    first, made = built(), []
    make = PuzzleSeries.puzzle
    monkeypatch.setattr(PuzzleSeries, "puzzle", lambda *args: made.append(args[1]) or make(*args))
    assert built(first, pages=first.pages).files[CLASS_SET] == first.files[CLASS_SET]
    second = built(first, pages=[first.pages[0], first.pages[1] | {"seed": 5}, first.pages[2]])
    assert made == [1]
    assert len(first.mazes.keys() & second.mazes.keys()) == 2


def test_comments_and_options_without_a_control_outlast_an_edit():
    text = "# Mine\nformat = 1\nmin_length = 9\n[[page]]\nseed = 4 # Ada's\n[[page]]\nseed = 5\n"
    made = built(
        project=upload({"a/project.toml": text.encode()}), pages=[{"seed": 5}, {"seed": 4}]
    )
    Path("saved.zip").write_bytes(made.files[PROJECT])
    saved = zipfile.ZipFile("saved.zip").read("project/project.toml").decode()
    assert all(part in saved for part in ("# Mine", "min_length = 9"))
    assert saved.index("seed = 5") < saved.index("seed = 4 # Ada's")


@pytest.mark.parametrize(
    "body",
    [
        {"pages": []},
        {"pages": [{"maze": "secret.json"}]},
        {"pages": [{"shape": "secret.json"}]},
        {"options": {"character": "secret.json"}},
        {"files": {"../outside.png": "AAAA"}},
        {"project": upload({"project.toml": b"format = 1", "../outside.png": b""}), "pages": [{}]},
        {"project": upload({"notes.txt": b""})},
        {"project": {"name": "a.zip", "data": "AAAA"}},
    ],
    ids=lambda body: str(body)[:40],
)
def test_a_request_reaches_no_file_outside_its_project(body):
    mf.export(mf.generate(seed=1), "secret.json")
    with pytest.raises(mf.MazeframeError) as refusal:
        built(**body)
    assert not isinstance(refusal.value, mf.PluginError)


def test_a_book_is_not_opened_as_a_class_set(address):
    project = upload({"project.toml": b'format = 1\ndocument = "book"'})
    status, reply = call(f"{address}/api/open-class-set", {"project": project})
    assert (status, b"is a book" in reply, b"/tmp" in reply) == (400, True, False)


@pytest.mark.parametrize("viewport", [None, PHONE], ids=["desktop", "phone"])
def test_a_page_is_changed_moved_and_removed_with_undo(page, open_screen, cli, viewport):
    if viewport:
        page.set_viewport_size(viewport)
    open_screen("class-set", theme="animals", age="5")
    page.fill("[name=names]", "Ada\nBen\nCy")
    expect(page.get_by_role("status")).to_contain_text("3 mazes")
    page.get_by_role("button", name="Worksheets, page 1").tap()
    dialog = page.locator("#page")
    dialog.get_by_label("Caption").fill("Off we go")
    edit(page, lambda: page.keyboard.press("Enter"))
    edit(page, lambda: dialog.get_by_label("Kind").select_option(label="Sums"))
    edit(page, dialog.get_by_role("button", name="Move later").tap)
    expect(dialog.locator("h2")).to_have_text("Maze 2 of 3")
    edit(page, dialog.get_by_role("button", name="Remove").tap)
    expect(dialog.locator("h2")).to_have_text("Maze 2 of 2")
    edit(page, dialog.get_by_role("button", name="Undo").tap)
    dialog.get_by_role("button", name="Close").tap()

    sheets, key = downloaded(page, "#download"), downloaded(page, "#download-second")
    ben, ada, _ = page_texts(sheets)
    assert ("Ben" in ben, "Ada" in ada, "Off we go" in ada, "10" in ada) == (True,) * 4
    zipfile.ZipFile(downloaded(page, "#save-project")).extractall()
    assert_the_command_writes(page, cli, sheets, key)


def test_a_change_that_is_refused_is_taken_back(page, open_screen):
    open_screen("class-set", theme="animals", age="4")
    page.get_by_role("button", name="Worksheets, page 1").click()
    page.get_by_label("Caption").last.fill("much too long " * 60)
    page.keyboard.press("Enter")
    expect(page.locator("#page-problem")).to_contain_text("too long")
    expect(page.get_by_role("status")).to_have_text("1 maze on 1 page")


def test_new_settings_set_the_edits_aside_until_undo(page, open_screen):
    open_screen("class-set", theme="", count="2", difficulty="1")
    page.get_by_role("button", name="Worksheets, page 2").click()
    edit(page, page.locator("#page-remove").click)
    page.keyboard.press("Escape")
    page.fill("[name=title]", "Friday")
    edit(page, lambda: page.keyboard.press("Tab"))
    expect(page.get_by_role("status")).to_have_text("1 maze on 1 page")
    edit(page, page.locator("#shuffle").click)
    expect(page.locator("#notice")).to_contain_text("Undo brings")
    edit(page, page.locator("#undo").click)
    [only] = page_texts(downloaded(page, "#download"))
    assert "Friday" in only


@pytest.mark.slow
def test_a_book_with_own_art_and_a_chosen_cover_is_saved_and_opened(page, open_screen, cli):
    draw_a_blob("blob.png")
    open_screen("book", theme="animals", count="20", age="4")
    page.get_by_label("Spotlight").check()
    expect(page.locator("[value=spotlight] + img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Character…").set_input_files("blob.png")
    expect(page.locator("#command")).to_contain_text("--character blob.png")
    interior, cover = downloaded(page, "#download"), downloaded(page, "#download-second")
    assert_the_command_writes(page, cli, interior, cover)
    contents, project = (
        (interior.read_bytes(), cover.read_bytes()),
        downloaded(page, "#save-project"),
    )

    page.evaluate("sessionStorage.clear()")
    open_screen("book", count="24", difficulty="1")
    settle(page)
    page.set_input_files("#open-project", project)
    expect(page.get_by_label("Spotlight")).to_be_checked()
    again = downloaded(page, "#download"), downloaded(page, "#download-second")
    assert tuple(file.read_bytes() for file in again) == contents
