"""Nothing takes a game from its player."""

import numpy as np
import pytest
from playwright.sync_api import expect

import mazeframe as mf
from tests.studio.browsing import next_frame, pixels, settle, spot, touch, view

HALL = "mode=play&size=30x30&generator=random-delete&random_delete_keep=0&seed=1"


def test_a_drag_towards_the_edge_goes_no_farther_than_the_finger(page, visit):
    visit(HALL)
    view(page, "view.zoom(8)")
    view(page, "[1, 2, 3].map(() => view.player.press('ArrowRight'))")
    width, scale = view(page, "[view.canvas.clientWidth, view.scale]")
    x, y = spot(page, 3)
    rooms = int((width - view(page, "view.onScreen(3)[0]")) / scale)
    touch(page, *([(x + travel, y)] for travel in np.linspace(0, rooms * scale, 60)))
    assert view(page, "view.player.moves") == 3 + rooms
    assert view(page, "view.onScreen(view.player.room)[0]") < width - scale


def test_the_zoom_buttons_keep_the_dot_in_sight(page, visit):
    visit(HALL)
    for _ in range(5):
        page.get_by_label("Zoom in").click()
    assert view(page, "view.roomAt(...view.onScreen(0))") == 0
    assert min(view(page, "view.onScreen(0)")) > 0


def test_a_small_scroll_zooms_a_little(page, visit):
    visit("size=9x9&seed=1")
    before = view(page, "view.scale")
    page.mouse.move(*spot(page, 40))
    page.mouse.wheel(0, -4)
    next_frame(page)
    assert 1 < view(page, "view.scale") / before < 1.02


@pytest.mark.parametrize("control", ["#kind :checked", "[name=topology]"])
def test_an_arrow_key_after_choosing_nothing_new_is_a_move(page, visit, control):
    visit(HALL)
    page.click(control)
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    settle(page)
    assert view(page, "[view.player.room, view.scene.centers.length]") == [30, 1800]


def test_a_game_outlasts_a_reload_and_another_screen(page, visit):
    visit(HALL)
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Backspace"):
        page.keyboard.press(key)
    page.reload()
    page.get_by_role("link", name="Solve").click()
    page.go_back()
    settle(page)
    assert view(page, "[view.player.trail, view.player.moves]") == [[0, 30, 31], 4]
    page.click("#again")
    page.reload()
    settle(page)
    assert view(page, "view.player.moves") == 0


def test_clicking_play_again_keeps_the_clock_and_the_card_can_be_closed(page, visit):
    page.clock.install()
    page.emulate_media(reduced_motion="reduce")
    visit("mode=play&size=1x3&seed=1")
    page.keyboard.press("ArrowRight")
    page.clock.fast_forward(60_000)
    page.get_by_role("button", name="Play", exact=True).click()
    settle(page)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("status")).to_contain_text("Time 1:0")
    with_card = pixels(page)
    page.touchscreen.tap(*spot(page, 1))
    assert (pixels(page) != with_card).any()


def test_the_exported_page_keeps_its_game_too(page, tmp_path):
    mf.export(mf.generate(size=(1, 4), seed=1), tmp_path / "maze.html")
    page.goto((tmp_path / "maze.html").as_uri())
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("1 move")


@pytest.mark.parametrize("size", [(740, 360), (360, 740)], ids=["sideways", "upright"])
def test_compare_is_legible_on_a_phone(page, visit, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    visit("mode=compare&size=8x8&floors=2&seed=1")
    assert view(page, "view.scale") > 12
