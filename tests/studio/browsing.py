"""What the tests of the page share."""

import shlex
from pathlib import Path

import numpy as np
import pdfplumber
from playwright.sync_api import expect

import mazeframe as mf
from tests.support import picture

expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 740}
ROUTE_RED, TRAIL_ORANGE = (224, 32, 32), (240, 140, 0)


def settle(page):
    """Wait until the page has its answer from the server, and has painted it."""
    page.wait_for_selector("main[aria-busy=false]")
    next_frame(page)


def next_frame(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def measure(page, title):
    return page.locator(f"dt:text-is('{title}') + dd")


def enter(page, name, text):
    """Type in a box of the form, and leave it."""
    page.fill(f"form [name={name}]", text)
    page.keyboard.press("Tab")
    settle(page)


def pixels(page, selector="#maze"):
    settle(page)
    shot = page.locator(selector).screenshot(animations="disabled")
    return np.asarray(picture(shot).convert("RGB"), int)


def is_color(image, color):
    return abs(image - color).max(axis=-1) < 20


def red(image):
    return np.count_nonzero(is_color(image, ROUTE_RED))


def view(page, expression):
    """The value of an expression that mentions the main `view`."""
    return page.evaluate(f"import('./stage.js').then(({{ mainView: view }}) => {expression})")


def spot(page, room):
    """Where a room's centre is in the window."""
    on_canvas, box = view(
        page, f"[view.onScreen({room}), view.canvas.getBoundingClientRect().toJSON()]"
    )
    return np.add(on_canvas, (box["x"], box["y"])).tolist()


def spot_of_point(page, maze, point):
    """Where a point of the maze's own plane is in the window."""
    offset = np.subtract(point, maze.topology.centers[0]) * view(page, "view.scale")
    return (spot(page, 0) + offset).tolist()


def color_at(screen, position):
    x, y = position
    return screen[round(y), round(x)]


def touch(page, *moments):
    """Put fingers down, move them and lift them. Each moment lists where every finger is."""
    session = page.context.new_cdp_session(page)
    fingers_down = 0
    for fingers in moments:
        kind = "touchStart" if len(fingers) > fingers_down else "touchMove"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers_down = len(fingers)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    next_frame(page)


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def command_words(page):
    return shlex.split(page.text_content("#command"))[1:]


def commands_maze(page, cli):
    assert cli(*command_words(page), "--export", "json", "-o", "same.json").code == 0
    return mf.load("same.json")


def page_texts(path):
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


def assert_the_command_writes(page, cli, *files):
    contents = [file.read_bytes() for file in files]
    for file in files:
        file.unlink()
    assert cli(*command_words(page), "--jobs", "1").code == 0
    assert [file.read_bytes() for file in files] == contents
