"""Play keeps its game and its keys, and follows the player."""

import numpy as np
from playwright.sync_api import expect

from tests.studio.browsing import PHONE, is_color, pixels, settle, spot, touch, view


def trail(page):
    return view(page, "view.player.trail")


def test_the_keys_go_back_to_the_maze_after_a_control_is_used(page, visit):
    visit("size=4x4&seed=1&mode=play")
    page.locator("[name=topology]").focus()
    page.select_option("[name=topology]", "hex")
    settle(page)
    page.keyboard.press("ArrowDown")
    expect(page.locator("[name=topology]")).to_have_value("hex")

    page.select_option("[name=topology]", "grid")
    page.fill("[name=size]", "1x5")
    page.keyboard.press("Enter")
    settle(page)
    page.keyboard.press("D")
    page.get_by_label("Zoom in").click()
    page.keyboard.press("ArrowRight")
    assert trail(page) == [0, 1, 2]


def test_a_game_outlasts_other_modes_and_a_change_of_look_or_solver(page, visit):
    visit("size=1x4&mode=play")
    page.keyboard.press("ArrowRight")
    page.click("[data-mode=watch]")
    page.select_option("[name=solver]", "bfs")
    page.select_option("[name=look]", "corridors")
    settle(page)
    page.click("[data-mode=play]")
    settle(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#status")).to_contain_text("2 moves")


def test_the_view_follows_a_drag_and_comes_back_to_the_start(page, visit):
    page.emulate_media(reduced_motion="reduce")
    visit("size=1x16&mode=play")
    view(page, "view.zoom(4)")
    page.click("#again")
    box = page.locator("#maze").bounding_box()
    for _ in range(15):
        x, y = spot(page, view(page, "view.player.room"))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] - 10, y, steps=3)
        page.mouse.up()
        if view(page, "view.player.won"):
            break
    expect(page.locator("#status")).to_contain_text("You made it! 15 moves, the best possible")
    assert is_color(pixels(page), (11, 125, 61)).sum() > 1500  # The card that says so.

    page.click("#again")
    assert box["x"] < spot(page, 0)[0] < box["x"] + box["width"]


def test_two_fingers_zoom_and_pan_and_leave_the_dot_alone(page, visit):
    page.set_viewport_size(PHONE)
    visit("size=1x9&mode=play")
    scale, (x, y) = view(page, "view.scale"), spot(page, 2)
    touch(page, [(x, y)], *([(x, y), (x + gap, y)] for gap in (50, 100, 150)))
    assert view(page, "view.scale") > 2 * scale

    before = spot(page, 2)
    touch(page, *([(200 - travel, y), (280 - travel, y)] for travel in range(0, 80, 20)))
    assert np.allclose(np.subtract(spot(page, 2), before), (-60, 0), atol=8)
    assert trail(page) == [0]

    touch(page, [spot(page, 2)])
    expect(page.locator("#status")).to_have_text("2 moves. Drag back to undo.")
