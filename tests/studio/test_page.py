"""The page, driven in Chromium and judged by its pixels and by the library's own mazes."""

import shlex
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import mazeframe as mf
from tests.printing.reading_back import pages, shows, strokes
from tests.studio.browsing import (
    color_at,
    commands_maze,
    downloaded,
    measure,
    pixels,
    red,
    settle,
    spot,
    spot_of_point,
)
from tests.support import built_in, solved


def test_make_solve_and_come_back_by_the_address(page, visit, cli, address):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit("seed=1")
    page.get_by_label("Base shape").select_option("voronoi")
    page.select_option("[name=generator]", "growing-tree")
    page.get_by_label("Selection").select_option("newest")
    page.get_by_role("button", name="Generate new maze").click()
    assert not red(pixels(page))
    seed = int(page.input_value("[name=seed]"))
    maze = mf.generate("growing-tree", topology="voronoi", selection="newest", seed=seed)
    assert commands_maze(page, cli) == maze

    page.get_by_role("button", name="Find shortest path").click()
    assert red(pixels(page)) > 300
    expect(page.locator("#status")).to_contain_text(f"{mf.solve(maze).moves} moves")
    page.reload()
    expect(measure(page, "Dead ends")).to_have_text(str(mf.analyze(maze).dead_ends))
    assert all(url.startswith(address) for url in requests)


def test_no_path_and_errors_are_said_in_words(page, visit):
    visit("generator=none")
    page.click("#solve")
    expect(page.locator("#status")).to_contain_text("There is no path")
    page.fill("[name=size]", "<img src=x>")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("'<img src=x>'")
    page.fill("[name=size]", "5x5")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_strangers_plugin_gets_controls(page, visit, install):
    source = "def few(t, rng, *, doors: int = 1):\n    '<b>Few</b>'\n    return range(doors)\n"
    install("few", source + "@hookimpl\ndef register_generators(register): register(few)")
    visit("generator=few&size=1x9")
    page.get_by_role("spinbutton", name="Doors").fill("5")
    page.keyboard.press("Tab")
    expect(measure(page, "Unreachable rooms")).to_have_text("3")
    expect(page.get_by_text("<b>Few</b>")).to_be_visible()


def test_shapes_words_uploads_and_difficulty(page, visit, cli):
    visit("seed=1&shape=star&difficulty=6")
    assert commands_maze(page, cli) == mf.generate(shape="star", difficulty=6, seed=1)
    page.get_by_label("Word").fill("it's $5")
    page.keyboard.press("Tab")
    settle(page)
    assert commands_maze(page, cli) == mf.generate(text="it's $5", difficulty=6, seed=1)

    image = Image.new("RGB", (90, 60), "white")
    ImageDraw.Draw(image).ellipse((5, 5, 85, 55), "black")
    image.save("my egg.png")
    page.set_input_files("#upload", "my egg.png")
    expect(page.locator("#command")).to_contain_text("my egg.png")
    assert commands_maze(page, cli) == mf.generate(shape="my egg.png", difficulty=6, seed=1)


def test_clicks_move_the_ends_under_pan_and_zoom(page, visit, cli):
    visit("seed=1&size=9x9")
    before, pitch = spot(page, 41), spot(page, 42)[0] - spot(page, 41)[0]
    page.mouse.move(*spot(page, 40))
    page.mouse.wheel(0, -100)
    page.mouse.down()
    page.mouse.move(before[0] + 30, before[1] + 40, steps=3)
    page.mouse.up()
    assert spot(page, 41)[1] == pytest.approx(before[1] + 40, abs=2)
    assert spot(page, 42)[0] - spot(page, 41)[0] == pytest.approx(1.2 * pitch)

    for end, room in (("start", 31), ("finish", 50)):
        page.select_option("#mover", end)
        page.mouse.click(*spot(page, room))
        settle(page)
    assert commands_maze(page, cli) == mf.generate(size="9x9", seed=1, start=31, finish=50)


def test_colour_by_distance(page, visit):
    visit("size=1x9")
    plain = pixels(page)
    page.check("#distances")
    colored = pixels(page)
    assert len({tuple(color) for color in colored[len(plain) // 2 + 25]}) >= 9
    assert not np.array_equal(plain, colored)


def test_watching_shows_the_sets_merge(page, visit):
    visit("seed=1&size=5x5&mode=watch&generator=union-find")
    expect(page.locator("#position")).not_to_have_text("0 of 24")
    page.locator("#scrubber").fill("14")
    page.click("#step")
    expect(page.locator("#position")).to_have_text("15 of 24")
    expect(page.locator("#run")).to_have_text("Play")

    maze, screen = mf.generate("union-find", size="5x5", seed=1), pixels(page, "body")
    sets = nx.connected_components(nx.Graph(maze.topology.wall_rooms[maze.opened[:15]].tolist()))
    corners = maze.topology.centers + np.array([0.3, -0.3])
    colors = [
        {tuple(color_at(screen, spot_of_point(page, maze, corners[room]))) for room in rooms}
        for rooms in sets
    ]
    assert all(len(shared) == 1 for shared in colors)
    expect(page.locator(".tally").first).to_have_text("10 sets")

    page.select_option("#watching", "search")
    expect(page.locator("figcaption").first).to_contain_text("A route of")
    expect(page.locator("#run")).to_have_text("Play")
    assert red(pixels(page)) > 300
    page.click("#back")
    assert not red(pixels(page))


def test_comparing(page, visit):
    visit("seed=1&mode=compare")
    page.select_option("#rival", "wilson")
    dead_ends = mf.analyze(mf.generate("wilson", seed=1)).dead_ends
    expect(page.locator("figcaption").last).to_contain_text(f"{dead_ends} dead ends")
    page.select_option("#comparing", "solver")
    expect(page.locator("figcaption")).to_contain_text(["dijkstra", "dfs"])
    page.locator("#scrubber").fill("100")
    assert not np.array_equal(pixels(page), pixels(page, "#other"))


def test_taking_away(page, visit):
    visit("seed=1&size=6x6")
    maze = mf.generate(size="6x6", seed=1)
    assert page.locator("#format option").all_text_contents() == built_in("exporter")
    page.check("#with-solution")
    assert downloaded(page, "#download").read_bytes() == solved(maze, "svg")
    page.select_option("#format", "tiled")
    assert len(zipfile.ZipFile(downloaded(page, "#download")).namelist()) == 2
    puzzle, key = pages(downloaded(page, "#worksheet"))
    assert shows(strokes(puzzle, 0), maze)
    assert shows(strokes(key, 0.52), maze)


def test_a_value_just_typed_counts(page, visit, cli):
    visit("seed=1&size=6x6")
    page.fill("[name=seed]", "42")
    page.click("#generate")
    settle(page)
    page.select_option("#format", "png")
    page.fill("[name=size]", "7x7")
    file = downloaded(page, "#download")
    assert mf.load(file) == mf.generate(size="7x7", seed=42)
    settle(page)
    cli(*shlex.split(page.text_content("#command"))[1:])
    assert Path("maze.png").read_bytes() == file.read_bytes()

    page.go_back()
    expect(measure(page, "Rooms")).to_have_text("36")


def test_a_slow_reply_never_replaces_a_newer_one(page, visit):
    visit("seed=1")
    held = []
    page.route("**/api/maze", lambda route: route.continue_() if held else held.append(route))
    for size in ("3x3", "4x4"):
        page.fill("[name=size]", size)
        page.keyboard.press("Tab")
    expect(measure(page, "Rooms")).to_have_text("16")
    with page.expect_request_finished():
        held[0].continue_()
    settle(page)
    assert measure(page, "Rooms").text_content() == "16"


def test_every_control_has_a_label_and_a_large_maze_shows(page, visit):
    visit("size=200x200&generator=union-find")
    expect(measure(page, "Rooms")).to_have_text("40,000")
    unlabelled = "(all) => all.filter((box) => !box.labels.length && !box.ariaLabel).length"
    assert page.locator("input:not([type=hidden]), select").evaluate_all(unlabelled) == 0


def test_a_name_is_painted_on_its_island(page, visit, cli):
    visit("seed=1&text=Oliver&age=5")
    maze = commands_maze(page, cli)
    settle(page)
    corners = maze.topology.lettering.points
    left, top = map(round, spot_of_point(page, maze, corners.min(axis=0)))
    right, bottom = map(round, spot_of_point(page, maze, corners.max(axis=0)))
    is_ink = pixels(page, "body")[top:bottom, left:right].max(axis=2) < 60
    assert 0.1 < is_ink.mean() < 0.4
