"""Class set and Book, in the browser."""

import base64
import io
import threading

import openpyxl
import pytest
from playwright.sync_api import expect

from mazeframe.printing.series import PuzzleSeries
from tests.studio.browsing import (
    PHONE,
    assert_the_command_writes,
    command_words,
    downloaded,
    enter,
    page_texts,
    settle,
)

REGISTER = "Oak Class\nName\tAge\nAda Lovelace\t5\nAlan Turnig\t7\nGrace Hopper\nTotal: 3"
DROP = """([name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def names_in_table(page):
    return page.locator("#pupils input").evaluate_all("(boxes) => boxes.map((box) => box.value)")


def drop(page, name, content):
    page.evaluate(DROP, [name, base64.b64encode(content).decode()])


def test_a_pasted_class_is_corrected_and_printed_as_the_command_prints_it(page, open_screen, cli):
    open_screen("class-set")
    page.fill("[name=names]", REGISTER)
    expect(page.locator("#skipped li")).to_contain_text(["Oak Class", "Total: 3"])
    page.locator("#pupils input").nth(1).fill("Alan Turing")
    page.get_by_label("Maze for Ada").select_option(label="Level 2")
    page.fill("[name=age]", "4")
    page.get_by_label("Space").check()

    sheets, key = downloaded(page, "#download"), downloaded(page, "#download-second")
    ada, alan, grace = page_texts(sheets)
    assert ("Ada Lovelace" in ada, "Alan Turing" in alan, "Grace Hopper" in grace) == (True,) * 3
    assert "Alan Turing" in page_texts(key)[0]
    assert downloaded(page, "#names-file").read_text("utf-8").splitlines()[1:] == [
        '"Ada Lovelace","2",""',
        '"Alan Turing","","7"',
        '"Grace Hopper","","4"',
    ]
    assert "--theme space" in page.text_content("#command")
    assert_the_command_writes(page, cli, sheets, key)


def test_nothing_is_lost_to_a_refusal_a_reload_or_another_screen(page, open_screen):
    open_screen("class-set")
    page.fill("[name=names]", REGISTER)
    page.get_by_label("Leave out Grace").click()
    page.get_by_label("Add Oak Class").press("Enter")
    expect(page.get_by_label("Leave out Oak Class")).to_be_focused()
    enter(page, "age", "six")
    expect(page.get_by_role("alert")).to_contain_text("“Age”")
    expect(page.locator("[name=age]")).to_have_attribute("aria-invalid", "true")
    page.fill("[name=title]", "Half typed")

    page.reload()
    page.get_by_role("link", name="Make").click()
    settle(page)
    enter(page, "size", "5x")
    page.get_by_role("link", name="Class set").click()
    settle(page)
    assert names_in_table(page) == ["Oak Class", "Ada Lovelace", "Alan Turnig"]
    kept = [page.input_value(f"[name={name}]") for name in ("names", "age", "title")]
    assert kept == [REGISTER, "six", "Half typed"]
    page.get_by_role("link", name="Play").click()
    expect(page.locator("[name=size]")).to_have_value("5x")


def test_a_dropped_workbook_outlasts_a_file_that_is_refused(page, open_screen):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["Surname", "First name", "Level"], ["Lovelace", "Ada", "easy"]):
        workbook.active.append(row)
    workbook.save(content)
    open_screen("class-set")
    settle(page)
    drop(page, "oak.xlsx", content.getvalue())
    expect(page.get_by_label("Maze for Ada Lovelace")).to_have_value("level=easy")

    drop(page, "elm.csv", "Name\nZoë\n".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("“Encoding” cp1252")
    assert names_in_table(page) == ["Ada Lovelace"]
    enter(page, "encoding", "cp1252")
    page.reload()
    settle(page)
    assert names_in_table(page) == ["Zoë"]


def test_a_book_and_its_cover_equal_the_commands(page, open_screen, cli):
    open_screen("book", count="20", difficulty="1..2")
    page.fill("[name=title]", "Rainy <b>Days</b>")
    page.fill("[name=author]", "A. Writer")
    page.select_option("[name=trim]", "6x9")
    interior, cover = downloaded(page, "#download"), downloaded(page, "#download-second")
    assert "A. Writer" in page_texts(interior)[0]
    expect(page.locator("#pages img")).to_have_count(len(page_texts(interior)) + 1)
    assert_the_command_writes(page, cli, interior, cover)


def test_long_work_shows_progress_and_can_be_cancelled(page, open_screen, monkeypatch):
    make_puzzle, may_go_on, made = PuzzleSeries.puzzle, threading.Event(), []

    def held_at_the_third(series, index, attempt=0):
        if index == 2:
            may_go_on.wait(30)
        made.append(index)
        return make_puzzle(series, index, attempt)

    monkeypatch.setattr(PuzzleSeries, "puzzle", held_at_the_third)
    open_screen("class-set", count="5")
    expect(page.get_by_role("status")).to_have_text("Maze 3 of 5")
    with page.expect_response("**/api/cancel"):
        page.get_by_role("button", name="Cancel").press("Enter")
    may_go_on.set()
    expect(page.get_by_role("status")).to_contain_text("Cancelled")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("5 mazes on 5 pages")
    assert [made.count(index) for index in (1, 2, 3)] == [2, 2, 1]


@pytest.mark.parametrize("kind", ["class-set", "book"])
def test_by_touch_on_a_phone(kind, page, open_screen):
    page.set_viewport_size(PHONE)
    open_screen(kind, count="20" if kind == "book" else "1", difficulty="1")
    page.get_by_label("No theme").tap()
    settle(page)
    expect(page.locator("#download")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.locator("#pages button").first.tap()
    expect(page.locator("dialog img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("button", name="Close").tap()
    expect(page.locator("dialog")).to_be_hidden()


def test_a_strangers_theme_appears_with_its_picture_and_its_options(page, open_screen, install):
    install(
        "picnic",
        """
        from mazeframe.kit import Pairing, Theme

        def picnic(*, meal: Literal["lunch", "tea"] = "lunch"):
            return Theme(pairings=[Pairing("ant", "sandwich", f"Help the ant to its {meal}")])

        @hookimpl
        def register_themes(register):
            register(picnic)
        """,
    )
    open_screen("class-set")
    page.get_by_label("Picnic").check()
    expect(page.locator("[value=picnic] + img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Meal").select_option("tea")
    assert "Help the ant to its tea" in page_texts(downloaded(page, "#download"))[0]


def maze_for(page, name):
    return page.get_by_label(f"Maze for {name}").input_value()


def test_corrections_belong_to_a_row_of_one_list(page, open_screen):
    open_screen("class-set", difficulty="1")
    page.fill("[name=names]", "Sam\nOlivia Brwon\nNoor")
    page.get_by_label("Leave out Sam").click()
    page.get_by_label("Maze for Olivia").select_option(label="Age 6")
    page.fill("[name=names]", "Sam\nOlivia Brown\nNoor\nIan")
    expect(page.get_by_label("Maze for Olivia Brown")).to_have_value("age=6")
    assert names_in_table(page) == ["Olivia Brown", "Noor", "Ian"]

    page.fill("[name=names]", "Sam\nOlivia Brown\nKofi\nMei")
    expect(page.get_by_label("Maze for Sam")).to_be_visible()
    assert maze_for(page, "Olivia") == ""


def test_a_new_file_has_none_of_the_last_ones_corrections_or_encoding(page, open_screen):
    open_screen("class-set", difficulty="1")
    settle(page)
    drop(page, "oak.csv", "Name\nZoë\nSam\n".encode("cp1252"))
    enter(page, "encoding", "cp1252")
    page.get_by_label("Leave out Sam").click()
    drop(page, "elm.csv", "Name\nZoë\nSam\n".encode())
    expect(page.get_by_label("Maze for Sam")).to_be_visible()
    assert names_in_table(page) == ["Zoë", "Sam"]
    drop(page, "list.pdf", b"%PDF-1.4\n\xe2\xe3")
    expect(page.get_by_role("alert")).to_contain_text("it is a PDF")


def test_correcting_a_surname_keeps_a_double_first_name(page, open_screen):
    open_screen("class-set", difficulty="1")
    page.fill("[name=names]", "First name,Surname\nMary Jane,Wtason")
    page.locator("#pupils input").fill("Mary Jane Watson")
    page.keyboard.press("Tab")
    assert '"Mary Jane Watson","Mary Jane"' in downloaded(page, "#names-file").read_text()


def test_a_long_list_is_a_few_tab_stops_and_its_warning_is_in_sight(page, open_screen):
    page.set_viewport_size(PHONE)
    open_screen("class-set", difficulty="1", theme="")
    names = [f"Ada {name}" for name in ("King", "Byron", "Li", "Oz", "Moss", "Fry", "Day", "Roe")]
    page.fill("[name=names]", "\n".join([*names, "Total: 8"]))
    page.get_by_label("Add Total").click()
    expect(page.locator("#notice")).to_be_in_viewport()
    page.locator("#pupils input").first.focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#pupils input").nth(1)).to_be_focused()
    page.focus("[name=names]")
    presses = 0
    while page.evaluate("document.activeElement.name") != "age":
        page.keyboard.press("Tab")
        presses += 1
    assert presses <= 10


def test_download_works_after_a_restart_and_saves_once(page, open_screen):
    open_screen("class-set", difficulty="1", theme="")
    settle(page)
    page.route("**/api/**", lambda route: route.abort())
    page.click("#shuffle")
    expect(page.get_by_role("status")).to_have_text("Your settings are kept.")
    page.unroute("**/api/**")
    lost = {"status": 404, "json": {"error": "the studio no longer has these pages"}}
    page.route("**/class-set.pdf", lambda route: route.fulfill(**lost), times=1)
    saved = []
    page.on("download", saved.append)
    with page.expect_download():
        page.evaluate("for (const press of [1, 2, 3]) document.querySelector('#download').click()")
    expect(page.locator("#download")).to_have_attribute("aria-busy", "false")
    assert len(saved) == 1


def test_a_times_table_is_one_tile(page, open_screen, cli):
    open_screen("class-set", theme="")
    page.get_by_role("radio", name="Times table").check()
    page.get_by_label("Which table?").fill("4")
    page.keyboard.press("Tab")
    sheets, key = downloaded(page, "#download"), downloaded(page, "#download-second")
    assert "times:4" in command_words(page)
    assert_the_command_writes(page, cli, sheets, key)
