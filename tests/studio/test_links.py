"""Playing mazes to the end by keys, mouse and finger: on each topology, and through each link."""

from itertools import pairwise
from urllib.parse import urlencode

import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect

import mazeframe as mf
from tests.studio.browsing import (
    PHONE,
    TRAIL_ORANGE,
    color_at,
    is_color,
    pixels,
    spot,
    spot_of_point,
    touch,
    view,
)
from tests.support import built_in, graph_of

LINKED = {
    "under": {"size": "7x7", "weave": 1},
    "stairs": {"size": "3x3", "floors": 3},
    "seam": {"size": "4x4", "wrap": "torus"},
}
OTHERS = [
    {"size": "4x5", "wrap": "mobius"},
    {"rooms": 50, "topology": "hex", "weave": 1, "floors": 2, "look": "corridors"},
    *({"rooms": 30, "topology": name} for name in built_in("topology")),
]
EVERY_KIND = pytest.mark.parametrize("options", [*LINKED.values(), *OTHERS], ids=urlencode)
ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}

ROOMS_BEHIND_KEYS = """view.scene.centers.flatMap((_, index) => {
  const room = index / 2;
  if (index % 2 || room === view.scene.finish) return [];
  const arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
  return [...arrows, "PageUp", "PageDown", ..."12345"].flatMap((key) => {
    view.player.trail.splice(0, Infinity, room);
    view.canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
    return view.player.room === room ? [] : [[room, view.player.room]];
  });
})"""


def links_by_rooms(maze):
    """The kind of each link, and its port in the room that it leaves."""
    links, found = maze.topology.links, {}
    for wall, kind, ports in zip(links.walls, links.kinds, links.ports, strict=True):
        a, b = maze.topology.wall_rooms[wall].tolist()
        found |= {(a, b): (kind, ports[0]), (b, a): (kind, ports[1])}
    return found


@pytest.fixture
def play(visit):
    def start(options):
        """Open a maze whose route takes a link, if it has any. Return it and the route's steps."""
        for seed in range(100):
            maze = mf.generate(seed=seed, **{k: v for k, v in options.items() if k != "look"})
            links = links_by_rooms(maze)
            route = nx.shortest_path(graph_of(maze), maze.start, maze.finish)
            steps = [(a, b, *links.get((a, b), ("plain", None))) for a, b in pairwise(route)]
            if not links or any(kind != "plain" for _, _, kind, _ in steps[:-1]):
                query = urlencode({**options, "seed": seed, "mode": "play"})
                visit(query.replace("rooms=", "size="))  # The Size box takes either.
                return maze, steps
        raise AssertionError("no route takes a link")

    return start


def arrow_towards(maze, room, point):
    return ARROWS[tuple(np.sign((point - maze.topology.centers[room]).round(3)))]


def expect_a_perfect_win(page, steps):
    expect(page.locator("#status")).to_contain_text(f"made it! {len(steps)} moves, the best")


@pytest.mark.parametrize("options", [*LINKED.values(), {"rooms": 54, "topology": "cube"}], ids=str)
def test_playing_by_the_obvious_keys_while_zoomed_in(page, play, options):
    maze, steps = play(options)
    for _ in range(4):
        page.keyboard.press("+")
    box = page.locator("#maze").bounding_box()
    for here, there, kind, port in steps:
        if kind == "stairs":
            expect(page.locator("#status")).to_contain_text("Stairs")
            is_named = "Space" in page.text_content("#status")
            page.keyboard.press("Space" if is_named else "PageUp" if there > here else "PageDown")
        else:
            target = maze.topology.centers[there] if port is None else port
            page.keyboard.press(arrow_towards(maze, here, target))
        x, y = view(page, f"view.onScreen({there})")
        assert 0 < x < box["width"]
        assert 0 < y < box["height"]
    expect_a_perfect_win(page, steps)


@EVERY_KIND
def test_every_door_has_a_key_and_the_mouse_reaches_the_finish(page, play, options):
    maze, steps = play(options)
    doors = {(a, b) for a, b in graph_of(maze).to_directed().edges if a != maze.finish}
    assert set(map(tuple, view(page, ROOMS_BEHIND_KEYS))) == doors

    view(page, "view.player.restart()")
    page.mouse.move(*spot(page, maze.start))
    page.mouse.down()
    for here, there, kind, port in steps:
        if kind in ("plain", "under"):
            page.mouse.move(*spot(page, there))
            continue
        center = maze.topology.centers[here]
        if kind == "seam":
            page.mouse.move(*spot_of_point(page, maze, 2 * port - center))
            page.mouse.up()
        else:
            page.mouse.up()
            nudge = (0, -0.1 if there > here else 0.1)
            page.mouse.click(*spot_of_point(page, maze, center + nudge))
        page.mouse.move(*spot(page, there))
        page.mouse.down()
    expect_a_perfect_win(page, steps)


@pytest.mark.parametrize("options", LINKED.values(), ids=LINKED)
def test_playing_by_taps_on_a_phone(page, play, options):
    page.set_viewport_size(PHONE)
    maze, steps = play(options)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    for here, there, kind, port in steps:
        center = maze.topology.centers[here]
        if kind == "plain":
            target = maze.topology.centers[there]
        elif kind == "stairs":
            target = np.add(center, (0, -0.2 if there > here else 0.2))
        else:
            target = 2 * port - center  # The bridge, or the seam's number.
        touch(page, [spot_of_point(page, maze, target)])
    expect_a_perfect_win(page, steps)


@pytest.mark.parametrize("link", ["under", "seam"])
def test_the_trail_breaks_at_a_link(page, play, link):
    maze, steps = play(LINKED[link])
    links = links_by_rooms(maze)
    here, there, _, port = next(step for step in steps if step[2] == link)
    view(page, f"void view.player.trail.splice(0, Infinity, {here})")
    page.keyboard.press(arrow_towards(maze, here, port))
    screen = pixels(page, "body")
    middle = maze.topology.centers[[here, there]].mean(axis=0)
    has_trail = [
        is_color(color_at(screen, spot_of_point(page, maze, point)), TRAIL_ORANGE)
        for point in (port, middle, links[there, here][1])
    ]
    assert has_trail == [True, False, True]


def test_one_cannot_turn_from_a_deck_into_its_tunnel(page, visit):
    # With every wall open, the tunnel's mouth is only three moves from the deck.
    visit("size=7x7&weave=1&seed=1&generator=random-delete&random_delete_keep=0&mode=play")
    maze = mf.generate("random-delete", keep=0, size="7x7", weave=1, seed=1)
    for rooms in maze.topology.wall_rooms[maze.topology.links.walls].tolist():
        deck = sum(rooms) // 2
        view(page, f"void view.player.trail.splice(0, Infinity, {deck})")
        page.keyboard.press(arrow_towards(maze, deck, maze.topology.centers[rooms[0]]))
        page.mouse.click(*spot(page, rooms[0]))
        touch(page, [spot(page, deck)], [spot(page, rooms[1])])
        assert view(page, "view.player.trail") == [deck]
