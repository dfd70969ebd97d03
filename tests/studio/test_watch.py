"""Watch and Compare."""

import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect

import mazeframe as mf
from tests.studio.browsing import color_at, is_color, pixels, settle, spot_of_point, view

COLORS = "view.scene.outlines.offsets.slice(1).map((_, room) => view.state.colorOf(room))"


@pytest.mark.parametrize("more", [{}, {"weave": 1, "wrap": "torus"}], ids=str)
def test_touching_sets_never_share_a_colour(page, visit, more):
    page.emulate_media(reduced_motion="reduce")
    visit("generator=kruskal&seed=4&mode=watch" + "".join(f"&{k}={v}" for k, v in more.items()))
    maze = mf.generate("kruskal", seed=4, **more)
    pairs = maze.topology.wall_rooms
    for step in (150, 260, 345):
        page.locator("#scrubber").fill(str(step))
        colors, sets = view(page, COLORS), nx.utils.UnionFind()
        for a, b in pairs[maze.opened[:step]].tolist():
            sets.union(a, b)
        reached = set(sets)
        for a, b in pairs.tolist():
            if a in reached and b in reached:
                assert (colors[a] == colors[b]) == (sets[a] == sets[b])
        expect(page.locator(".tally").first).to_have_text(f"{400 - step} sets")


@pytest.mark.parametrize("look", ["walls", "corridors"])
def test_doors_open_in_order_and_the_last_is_marked(page, visit, look):
    visit(f"size=1x4&seed=1&mode=watch&generator=backtracker&look={look}")
    maze = mf.generate("backtracker", size="1x4", seed=1)
    page.locator("#scrubber").fill("2")
    screen = pixels(page, "body")
    doors = maze.topology.centers[maze.topology.wall_rooms[maze.opened]].mean(axis=1)
    first, second, third = (color_at(screen, spot_of_point(page, maze, door)) for door in doors)
    assert first.min() > 100
    assert is_color(second, (214, 0, 42))
    assert not np.array_equal(third, first)


def test_two_variants_have_their_own_options_captions_and_measures(page, visit):
    visit("seed=1&size=9x9&mode=compare&generator=growing-tree&rival=growing-tree")
    page.select_option("[name=growing_tree_selection]", "newest")
    page.select_option("[name=rival_growing_tree_selection]", "random")
    page.wait_for_url("**/*rival_growing_tree_selection=random*")
    page.reload()
    settle(page)
    expect(page.locator("figcaption")).to_contain_text(["selection newest", "selection random"])
    mazes = [
        mf.generate("growing-tree", selection=selection, size="9x9", seed=1)
        for selection in ("newest", "random")
    ]
    dead_ends = [str(mf.analyze(maze).dead_ends) for maze in mazes]
    expect(page.locator("dt:text-is('Dead ends') ~ dd")).to_have_text(dead_ends)

    for canvas in ("#maze", "#other"):
        before = view(page, "view.scale")
        page.locator(canvas).press("+")
        assert view(page, "view.scale") > before
        assert view(page, "view.onScreen(3)") == pytest.approx(view(page, "view.twin.onScreen(3)"))


def test_a_solver_that_fails_still_has_its_count(page, visit):
    visit("size=7x7&braid=1&seed=1&start=center&mode=compare&comparing=solver&rival=wall-follower")
    maze = mf.generate(size="7x7", braid=1, seed=1, start="center")
    with pytest.raises(mf.NoPathError) as failure:
        mf.solve(maze, "wall-follower")
    count = len(set(failure.value.visited))
    expect(page.locator("figcaption").last).to_contain_text(f"after visiting {count} rooms")
