"""Playing learning mazes, in the HTML export and in the studio."""

from itertools import pairwise
from pathlib import Path

import networkx as nx
from playwright.sync_api import expect

import mazeframe as mf
from tests.studio.browsing import commands_maze, enter, pixels, red, settle, spot, view
from tests.support import graph_of

ARROWS = {-7: "ArrowUp", 1: "ArrowRight", 7: "ArrowDown", -1: "ArrowLeft"}


def walk(page, rooms):
    for here, there in pairwise(rooms):
        page.keyboard.press(ARROWS[there - here])


def test_only_the_way_that_obeys_the_rule_wins(page):
    word = "</script><b>$x"
    maze = mf.generate(labels=f"word:{word}", size="7x7", seed=1)
    mf.export(maze, "maze.html", route=mf.solve(maze))
    page.goto(Path("maze.html").absolute().as_uri())
    expect(page.locator("h2")).to_contain_text(word)

    walk(page, nx.shortest_path(graph_of(maze), maze.start, maze.finish))
    expect(page.get_by_role("status")).to_contain_text("breaks the rule")
    page.click("#again")
    walk(page, mf.solve(maze).rooms)
    expect(page.get_by_role("status")).to_contain_text("the best possible")


def test_the_studio_makes_solves_and_plays_by_the_rule(page, address, cli):
    page.goto(address)
    settle(page)
    expect(page.locator("#instruction")).to_be_hidden()
    enter(page, "labels", "multiples:7")
    enter(page, "weave", "0.3")
    enter(page, "finish", "center")
    expect(page.locator("#instruction")).to_have_text("Step only on multiples of 7.")
    route = mf.solve(commands_maze(page, cli))
    assert view(page, "view.scene.rule.way") == route.rooms

    page.click("#solve")
    assert red(pixels(page))
    expect(page.locator("#status")).to_contain_text(f"{route.moves} moves")
    page.click("[data-mode=play]")
    settle(page)
    for room in route.rooms[1:]:
        page.mouse.click(*spot(page, room))
    expect(page.locator("#status")).to_contain_text("You made it")
