"""Each release's pins. A failure here is a broken promise, never a stale fixture."""

import json
import pickle
import shlex

import pytest

import mazeframe as mf
from mazeframe.testing import check_plugin
from tests.promises import observing
from tests.support import ROOT, call

RELEASES = sorted((ROOT / "tests" / "golden" / "releases").iterdir())


def pinned(name):
    """Run a test on each entry of one file of pins, in every release."""
    entries = []
    for release in RELEASES:
        pins = json.loads((release / f"{name}.json").read_text("utf-8"))
        entries += pins.items() if isinstance(pins, dict) else pins
    return entries


def test_every_public_name_takes_what_it_took():
    objects = observing.public_objects()
    for name, then in pinned("names"):
        assert name in objects
        if then:
            now = observing.signature(objects[name])
            assert now["positional"][: len(then["positional"])] == then["positional"], name
            assert then["defaults"].items() <= now["defaults"].items(), name
            added = now["defaults"].keys() - then["defaults"].keys()
            assert "required" not in [now["defaults"][keyword] for keyword in added], name


def test_every_flag_is_still_there():
    assert set(pinned("flags")) - observing.flags().items() == set()


@pytest.mark.parametrize("pin", pinned("mazes"))
def test_a_seed_gives_the_same_carving_order_and_geometry(pin):
    assert observing.maze_facts(mf.generate(**pin["recipe"])) == pin["facts"]


@pytest.mark.parametrize("pin", pinned("searches"))
def test_a_solver_visits_the_same_rooms_and_finds_the_same_route(pin):
    assert observing.search_facts(mf.generate(**pin["recipe"]), pin["solver"]) == pin["facts"]


@pytest.mark.parametrize("pin", pinned("documents"))
def test_a_seeded_sheet_or_book_has_the_same_mazes(pin, tmp_path):
    assert observing.printed_mazes(pin["document"], pin["options"], tmp_path) == pin["mazes"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_pickle_opens_whole(release):
    for maze, route, facts in pickle.loads((release / "mazes.pickle").read_bytes()):
        assert observing.maze_facts(maze) == facts
        assert mf.solve(maze) == route
        assert mf.render(maze, "svg", route=route).startswith(b"<?xml")


@pytest.mark.parametrize("pin", pinned("studio"))
def test_a_route_of_the_studio_gives_what_it_gave(pin, address):
    status, reply = call(f"{address}/api/{pin['route']}", pin["body"])
    assert status == 200
    assert pin["facts"].items() <= observing.reply_facts(json.loads(reply)).items()


def test_the_studio_still_has_its_catalogue_and_its_worksheet(address):
    catalogue = json.loads(call(f"{address}/api/catalogue")[1])
    assert catalogue.keys() >= {"plugins", "places", "shapes", "levels", "uploadBytes"}
    body = {"seed": 1, "paper": "Letter", "title": "Week 3"}
    assert call(f"{address}/api/worksheet", body)[1].startswith(b"%PDF")


@pytest.mark.parametrize(("query", "fingerprint"), pinned("bookmarks"))
def test_a_bookmark_opens_the_same_maze(query, fingerprint, page, address, cli):
    page.goto(f"{address}/?{query}")
    page.wait_for_selector("main[aria-busy=false]")
    words = shlex.split(page.text_content("#command"))[1:]
    assert cli(*words, "--export", "json", "-o", "same.json").code == 0
    assert mf.load("same.json").fingerprint == fingerprint


@pytest.mark.parametrize(
    "source",
    [path for release in RELEASES for path in sorted(release.glob("plugins/*.txt"))],
    ids=lambda path: path.stem,
)
def test_a_scaffolded_plugin_still_passes_its_checks(source, install):
    install("pinned", source.read_text("utf-8"))
    assert check_plugin(f"pinned-{source.stem}", kind=source.stem) > 0
