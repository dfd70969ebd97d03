"""Every pair of features works, or is in the manual's list. Each refusal's advice is followed."""

import re
import warnings
from itertools import combinations

import networkx as nx
import pytest

import mazeframe as mf
from tests.support import ROOT, graph_of, solved

FEATURES = {
    "--age": {"age": 8},
    "--minutes": {"minutes": 0.5},
    "--difficulty": {"difficulty": 5},
    "--min-length": {"min_length": 45},
    "--shape": {"shape": "heart"},
    "--text": {"text": "Al"},
    "--reveal": {"reveal": "heart"},
    "--labels": {"labels": "count:2"},
    "--flow": {"flow": "spiral"},
    "--weave": {"weave": 0.5},
    "--floors": {"floors": 2},
    "--wrap": {"wrap": "torus"},
    "--braid": {"braid": 0.4},
    "--transform sparsify": {"transform": "sparsify"},
    "--transform wind": {"transform": "wind"},
    "--transform unicursal": {"transform": "unicursal"},
    "--finish farthest": {"finish": "farthest"},
    "--start random": {"start": "random"},
    "--topology hex": {"topology": "hex"},
    "--topology voronoi": {"topology": "voronoi"},
    "--topology cube": {"topology": "cube"},
    "--generator eller": {"generator": "eller"},
}
PAIRS = [(a, b) for a, b in combinations(FEATURES, 2) if not FEATURES[a].keys() & FEATURES[b]]


def listed_pairs():
    """The pairs in the manual's table. A flag with no value there stands for all of its values."""
    manual = (ROOT / "docs" / "generating.md").read_text("utf-8")
    table = manual.split("## What cannot go together")[1].split("\n## ")[0]

    def features(cell):
        flags = re.findall(r"`(--[^`]+)`", cell)
        return [name for name in FEATURES if name in flags or name.split()[0] in flags]

    rows = [line.split("|")[1:3] for line in table.splitlines() if line.startswith("| ")]
    return {frozenset((a, b)) for one, two in rows for a in features(one) for b in features(two)}


def following(advice, options):
    if match := re.fullmatch(r"leave out `(\w+)`", advice):
        assert match[1] in options
        return {name: value for name, value in options.items() if name != match[1]}
    name, value = re.fullmatch(r"use `(\w+)=(.+)`(?: or more)?", advice).groups()
    return options | {name: value}


def refusal_of(options):
    """None if the options give a maze, which must then be right."""
    try:
        with warnings.catch_warnings(action="ignore", category=mf.MazeframeWarning):
            maze = mf.generate(seed=1, **options)
    except mf.OptionError as refusal:
        return refusal
    assert_is_as_asked(maze, options)
    return None


def assert_is_as_asked(maze, options):
    graph, route, figures = graph_of(maze), mf.solve(maze), mf.analyze(maze)
    assert nx.is_path(graph, route.rooms)
    assert solved(maze, "svg")
    has_own_route = "labels" in options or "reveal" in options
    moves = route.moves if has_own_route else nx.shortest_path_length(graph, *maze.ends)
    assert moves >= int(options.get("min_length", 1))
    if "minutes" in options:
        assert figures.seconds == pytest.approx(60 * float(options["minutes"]), rel=0.1)
    elif "difficulty" in options and "labels" not in options:
        assert figures.level == pytest.approx(float(options["difficulty"]), abs=0.25)
    elif options.get("age") == 8 and not has_own_route:
        assert 35 <= moves <= 90
    if options.get("finish") == "farthest" and "labels" not in options:
        assert moves == max(nx.shortest_path_length(graph, maze.start).values())
    if "braid" in options:
        assert nx.cycle_basis(graph) or options.get("transform") == "unicursal"


def assert_advice_works(refusal, options):
    assert refusal.advice
    for advice in refusal.advice:
        assert refusal_of(following(advice, options)) is None, advice


@pytest.mark.sampled(24)
@pytest.mark.parametrize("pair", PAIRS, ids=" ".join)
def test_a_pair_works_or_is_listed_and_refused_with_good_advice(pair):
    options = FEATURES[pair[0]] | FEATURES[pair[1]]
    refusal = refusal_of(options)
    assert bool(refusal) == (frozenset(pair) in listed_pairs()), refusal
    if refusal:
        assert_advice_works(refusal, options)


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    "options",
    [
        {"text": "Christopher", "age": 3, "weave": 0.5, "size": "30x30"},
        {"text": "Christopher", "rooms": 20},
        {"shape": "ring", "size": "2x2"},
        {"age": 4, "size": "30x30"},
        {"age": 3, "minutes": 5},
        {"age": 3, "floors": 6},
        {"age": 5, "min_length": 200},
        {"minutes": 5, "size": "6x6"},
        {"difficulty": 9, "size": "8x8"},
        {"difficulty": 1, "size": "30x30"},
        {"size": "3x3", "min_length": 9},
        {"size": "1x2", "floors": 2},
        {"size": "3x3", "labels": "word:hippopotamus"},
        {"size": "21x20", "reveal": "heart"},
        {"size": "5x5", "topology": "hex", "wrap": "torus"},
        {"topology": "triangle", "weave": 0.5},
    ],
    ids=str,
)
def test_what_is_out_of_reach_is_refused_with_good_advice(options):
    assert_advice_works(refusal_of(options), options)


def test_a_size_that_mazeframe_chooses_is_never_refused():
    mf.sheet("a.pdf", reveal="cat", look="corridors", save_mazes="kept", seed=1)
    assert mf.load("kept/001.json").shaded


def test_a_maze_whose_size_an_age_decides_is_not_told_to_grow():
    with pytest.warns(mf.MazeframeWarning, match="bridge") as caught:
        mf.generate(text="Christopher", age=5, weave=0.5, seed=1)
    assert list(caught[0].message.advice) == ["leave out `weave`"]
