"""`python -m tests.promises.record NAME` pins the code that is checked out, as a release."""

import contextlib
import json
import pickle
import sys
import tempfile
from itertools import product

import mazeframe as mf
from mazeframe.registry.kinds import KINDS
from mazeframe.testing.scaffold import write_package
from tests.promises import observing
from tests.support import ROOT, built_in, call, running_studio

NAMES = ["Ada", "Łucja", "Omar"]
DOCUMENTS = [
    ("sheet", {}),
    ("sheet", {"names": NAMES, "difficulty": "easy..hard"}),
    ("sheet", {"count": 6, "per_page": 4, "paper": "Letter", "topology": "grid,hex,polar"}),
    ("sheet", {"count": 2, "landscape": True, "rooms": 150, "generator": "eller,wilson"}),
    ("sheet", {"count": 3, "paper": "A5", "shape": "heart,cat,none"}),
    ("sheet", {"count": 2, "text": "Ada", "per_page": 2}),
    ("sheet", {"count": 2, "size": "8x6", "braid": 0.5, "generator": "growing-tree"}),
    ("book", {"count": 20, "difficulty": "2..5"}),
    ("book", {"count": 12, "trim": "6x9", "blank_backs": True, "margin": 0.75, "rooms": 90}),
    ("book", {"count": 18, "difficulty": "3..4", "topology": "grid,voronoi", "shape": "none,star"}),
]
STUDIO_SETTINGS = [
    {"seed": 3},
    {"seed": "4", "topology": "hex", "rooms": "60", "solver": "bfs", "finish": "center"},
    {"seed": 5, "shape": "heart", "invert": True, "braid": "0.5", "size": "24x24"},
    {"seed": 6, "text": "Hi", "difficulty": "5", "start": "top"},
    {"seed": 7, "generator": "growing-tree", "options": {"growing_tree_selection": "newest"}},
    {"seed": 8, "upload": {"name": "mask.txt", "data": "WC4uCi4uLgouLi4K"}},
]
BOOKMARKS = {
    "topology=hex&generator=growing-tree&size=9x12&seed=4&braid=0.3&start=top&solver=bfs"
    "&growing_tree_selection=newest&mode=make&distances=true": {
        "topology": "hex",
        "generator": "growing-tree",
        "size": "9x12",
        "seed": 4,
        "braid": 0.3,
        "start": "top",
        "selection": "newest",
    },
    "topology=grid&generator=prim&size=300&seed=5&shape=star&invert=true&difficulty=5&mode=play": {
        "generator": "prim",
        "rooms": 300,
        "seed": 5,
        "shape": "star",
        "invert": True,
        "difficulty": 5,
    },
}


def recipes():
    goldens = json.loads((ROOT / "tests/golden/fingerprints.json").read_text("utf-8"))
    yield from goldens.values()
    yield from ({"text": text, "seed": 1} for text in ("Emma", "Oliver", "Σοφία", "Jan 7"))
    yield {"size": (6, 9), "finish": "farthest", "seed": 1}
    yield {"size": "7x7", "start": "farthest", "finish": "farthest", "seed": 2}
    yield {"generator": "union-find", "method": "SNL", "start": "center", "seed": 3}
    yield {"generator": "sidewinder", "shape": "ring", "rooms": 200, "seed": 4}
    for generator in ("wilson", "aldous-broder"):
        yield from ({"generator": generator, "size": size, "seed": 5} for size in ("1x60", "2x40"))


def searches():
    for solver, topology, braid in product(built_in("solver"), built_in("topology"), (0, 0.7)):
        recipe = {"topology": topology, "rooms": 90, "braid": braid, "seed": 2}
        facts = observing.search_facts(mf.generate(**recipe), solver)
        yield {"recipe": recipe, "solver": solver, "facts": facts}


def documents():
    for seed, (document, options) in enumerate(DOCUMENTS):
        with tempfile.TemporaryDirectory() as folder:
            mazes = observing.printed_mazes(document, {**options, "seed": seed}, folder)
        yield {"document": document, "options": {**options, "seed": seed}, "mazes": mazes}


def studio_replies():
    with running_studio() as (_, address):
        for settings, route in product(STUDIO_SETTINGS, ("maze", "solution", "command", "export")):
            body = {**settings, "format": "json", "solution": True}
            reply = json.loads(call(f"{address}api/{route}", body)[1])
            yield {"route": route, "body": body, "facts": observing.reply_facts(reply)}


def pickled_mazes():
    mazes = [mf.generate(topology=name, rooms=20, seed=1) for name in built_in("topology")]
    mazes.append(mf.generate(shape="heart", rooms=60, seed=1))
    return [(maze, mf.solve(maze), observing.maze_facts(maze)) for maze in mazes]


def record(folder):
    objects = observing.public_objects()
    pins = {
        "names": {name: observing.signature(value) for name, value in objects.items()},
        "flags": observing.flags(),
        "mazes": [
            {"recipe": recipe, "facts": observing.maze_facts(mf.generate(**recipe))}
            for recipe in recipes()
        ],
        "searches": list(searches()),
        "documents": list(documents()),
        "studio": list(studio_replies()),
        "bookmarks": {
            query: mf.generate(**recipe).fingerprint for query, recipe in BOOKMARKS.items()
        },
    }
    (folder / "plugins").mkdir(parents=True)
    for name, pin in pins.items():
        (folder / f"{name}.json").write_text(_a_line_to_an_entry(pin), "utf-8")
    (folder / "mazes.pickle").write_bytes(pickle.dumps(pickled_mazes(), protocol=4))
    for kind in KINDS:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            (module,) = write_package(f"pinned-{kind}", kind).glob("*.py")
            (folder / "plugins" / f"{kind}.txt").write_bytes(module.read_bytes())


def _a_line_to_an_entry(pin):
    if isinstance(pin, list):
        return "[\n" + ",\n".join(map(json.dumps, pin)) + "\n]\n"
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pin.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    record(ROOT / "tests" / "golden" / "releases" / sys.argv[1])
