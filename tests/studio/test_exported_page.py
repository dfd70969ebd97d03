"""The HTML export plays by itself, with no server."""

from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

import mazeframe as mf
from mazeframe import kit
from tests.studio.browsing import TRAIL_ORANGE, is_color, next_frame, red
from tests.support import picture


@pytest.fixture
def open_export(page):
    def export(maze, **options):
        mf.export(maze, "play.html", **options)
        page.goto(Path("play.html").resolve().as_uri())

    return export


def canvas_pixels(page):
    next_frame(page)
    return np.asarray(picture(page.locator("canvas").screenshot()).convert("RGB"), int)


def test_the_keys_work_after_any_button_and_in_either_case(page, open_export):
    maze = mf.generate(size=(1, 4))
    open_export(maze, route=mf.solve(maze))
    page.get_by_role("button", name="Show the solution").click()
    assert red(canvas_pixels(page)) > 300
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Fit").press("Enter")
    for key in ("D", "A", "d", "d"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("5 moves, and the best is 3. Time 0:")


def test_start_again_and_fit_bring_the_dot_back(page, open_export):
    open_export(mf.generate(size=(1, 12)))
    whole = canvas_pixels(page)
    for key in ["+"] * 4 + ["ArrowRight"] * 11:
        page.keyboard.press(key)
    page.get_by_role("button", name="Start again").click()
    assert is_color(canvas_pixels(page), TRAIL_ORANGE).sum() > 3000
    page.get_by_role("button", name="Fit").click()
    assert np.mean(canvas_pixels(page) != whole) < 0.01


def test_a_maze_with_no_path_says_so(page, open_export):
    open_export(mf.generate("none", size=(2, 2)))
    expect(page.get_by_role("status")).to_contain_text("has no path")


def test_key_signs_show_on_a_dark_background(page, open_export):
    open_export(mf.generate(topology="hex", rooms=9, seed=1), background="black", wall_color="blue")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    assert is_color(canvas_pixels(page)[9:-9, 9:-9], (255, 255, 255)).sum() > 1000


def test_it_has_the_look_and_the_stairs(page, open_export):
    maze = mf.generate(size=(1, 5), floors=2, seed=1)
    open_export(maze, look="corridors", floor_color="#ffd0f0")
    assert is_color(canvas_pixels(page), (255, 208, 240)).sum() > 5000
    centers = maze.topology.centers[mf.solve(maze).rooms]
    for across, down in np.diff(centers, axis=0):
        is_level = np.hypot(across, down) < 1.01
        page.keyboard.press(("d" if across > 0 else "a") if is_level else "Space")
    expect(page.get_by_role("status")).to_contain_text("You made it")


def test_a_scene_keeps_its_released_keys():
    maze = mf.generate(size=(2, 2), seed=1)
    scene = kit.scene(kit.Drawing(maze, mf.solve(maze)))
    released = "bounds centers outlines walls opened start finish pieces pieceWalls wallWidth"
    assert scene.keys() >= {*released.split(), "wallColor", "background"}
    assert [layer["name"] for layer in scene["layers"]] == ["route", "start", "finish"]
