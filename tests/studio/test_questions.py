"""The questions that Make opens on."""

import json
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect

import mazeframe as mf
from mazeframe.printing.sheet.plan import SheetPlan
from mazeframe.registry.discovery import registry
from mazeframe.studio import replies
from mazeframe.studio.questions import questions
from mazeframe.studio.settings import Settings
from tests.photo.judging import face
from tests.printing.reading_back import pages
from tests.studio.browsing import (
    PHONE,
    command_words,
    commands_maze,
    downloaded,
    enter,
    settle,
    spot,
)
from tests.support import loaded

AGES, SHAPES = ([answer.value for answer in questions()[name]] for name in ("who", "shape"))
OUTLINES = [*({"shape": shape} for shape in SHAPES), {"text": "Jo"}]
KINDS = [kind for kind in questions()["kind"] if not kind.takes_a_file]
LOOKS = registry().names("look")


def settings_of(values):
    body = {"seed": 7, "generator": "kruskal", "topology": "grid", **values}
    return Settings.parse(json.dumps(body).encode())


@pytest.mark.sampled(2)
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_tile_that_is_not_dimmed_goes_through_to_the_worksheet(kind):
    """Each kind meets a third of the ages, with the outlines and the looks in turn."""
    first = KINDS.index(kind)
    for row, age in enumerate(AGES):
        outline = {} if kind.control == "reveal" else OUTLINES[(first + row) % len(OUTLINES)]
        others = {"age": age, **outline, "look": LOOKS[(first // 2 + row) % len(LOOKS)]}
        if row % 3 != first % 3 or settings_of(others).conflict_with(kind, KINDS):
            continue
        settings = settings_of(others | {kind.control: kind.value})
        try:
            worksheet = replies.worksheet(settings)
        except mf.OutOfReachError:  # Only making the maze can show this, and it gives advice.
            continue
        except mf.OptionError:  # With no age, the page chooses a size that fits.
            rooms = replies.printable_rooms(settings)
            assert (others["age"], bool(rooms)) == ("", True)
            worksheet = replies.worksheet(Settings({**settings.values, "rooms": rooms}))
        assert worksheet.content.startswith(b"%PDF")


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("shape", "more", "paper"),
    list(
        product(["heart", "rocket"], [{}, {"weave": "0.6"}, {"finish": "center"}], ["A4", "Letter"])
    ),
    ids=str,
)
def test_the_maze_on_the_screen_is_the_maze_that_prints(shape, more, paper, monkeypatch):
    settings = settings_of({"age": "5", "shape": shape, "paper": paper, **more})
    printed, print_puzzles = [], SheetPlan.print_puzzles
    monkeypatch.setattr(
        SheetPlan, "print_puzzles", lambda plan, it: printed.extend(it) or print_puzzles(plan, it)
    )
    assert replies.worksheet(settings).note == ""
    assert [loaded(puzzle.json) for puzzle in printed] == [settings.maze()]


def test_every_shape_can_be_hidden():
    assert all(settings_of({"reveal": shape}).maze().shaded for shape in SHAPES if shape)


def test_a_parent_taps_three_pictures(page, address, cli):
    page.set_viewport_size(PHONE)
    page.add_init_script("sessionStorage.more = 'false'")
    page.goto(address)
    settle(page)
    expect(page.locator("[name=generator]")).to_be_hidden()
    for value in ("6", "cat", "weave"):
        page.tap(f".tiles [value='{value}']")
        expect(page.locator(f"[value='{value}'] + img")).not_to_have_js_property("naturalWidth", 0)
    settle(page)
    page.select_option("#format", "json")
    maze = mf.load(downloaded(page, "#download"))
    assert (maze.recipe["age"], maze.recipe["shape"], maze.recipe["weave"]) == (6, "cat", 0.6)
    assert commands_maze(page, cli) == maze
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_hidden_picture_sets_the_name_aside_and_keeps_its_ends(page, visit):
    visit("seed=1")
    enter(page, "text", "Mia")
    page.get_by_label("Hidden picture", exact=True).first.check()
    expect(page.locator("#command")).to_contain_text("--reveal heart")
    expect(page.locator("[name=text]")).to_be_disabled()
    settle(page)
    page.mouse.click(*spot(page, 200))
    expect(page.get_by_role("status")).to_contain_text("its ends stay")
    assert "--start" not in command_words(page)

    page.reload()
    page.get_by_label("Times table").check()
    page.get_by_label("Which table?").fill("3")
    page.keyboard.press("Tab")
    expect(page.locator("#command")).to_contain_text("--rule times:3")
    assert "Mia" in command_words(page)


def test_a_tile_that_cannot_go_with_the_others_is_dimmed_with_the_reason(page, visit):
    visit("topology=voronoi&seed=1")
    expect(page.locator("[value=ice]")).to_be_disabled()
    page.locator("label:has([value=ice])").tap(force=True)
    expect(page.locator("#kind .reason")).to_contain_text("straight")
    page.select_option("[name=topology]", "grid")
    expect(page.locator("[value=ice]")).to_be_enabled()


def test_a_strangers_rule_is_a_kind(page, visit, install):
    install(
        "no_going_up",
        """
        from mazeframe import Rule

        class NoGoingUp(Rule):
            instruction = "Never go up."

            def start(self, board):
                return None

            def moves(self, board, room, state):
                return [(other, None) for other in board.neighbors(room)]

        @hookimpl
        def register_rules(register):
            register(NoGoingUp)
        """,
    )
    visit("seed=1")
    expect(page.get_by_label("No going up")).to_be_enabled()


@pytest.mark.slow
def test_a_photograph_is_cropped_and_printed_as_the_command_makes_it(page, visit, cli):
    face().resize((600, 600)).save("face.png")
    visit("seed=1&size=300")
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Photo", exact=True).click()
    chooser.value.set_files("face.png")
    box = page.locator("#crop .frame").bounding_box()
    page.mouse.move(box["x"] + 0.25 * box["width"], box["y"] + 1)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.75 * box["width"], box["y"] + 2 * box["height"])
    page.mouse.up()
    page.get_by_role("button", name="Use this part").click()
    expect(page.locator("#command")).to_contain_text("--photo face-copy.jpg")

    page.reload()
    settle(page)
    cropped = Image.open(downloaded(page, "#kind .bar button"))
    assert cropped.size == pytest.approx((300, 600), abs=4)
    page.select_option("#format", "json")
    assert mf.load(downloaded(page, "#download")) == commands_maze(page, cli)
    assert len(pages(downloaded(page, "#worksheet"))) == 2
    page.get_by_label("Plain").check()
    expect(page.locator("#command")).not_to_contain_text("--photo")
