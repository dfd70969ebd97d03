"""Themed sheets and books, read back from the PDF."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.kit import Pairing, Theme
from mazeframe.printing.dressing.casting import running_order
from mazeframe.printing.dressing.theme import run_theme
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage
from mazeframe.testing import check_plugin
from tests.printing.ages import FIGURES, MM, door_points, narrowest_gap
from tests.printing.reading_back import pages, strokes
from tests.support import built_in

THEMES = {name: run_theme(Stage(registry().get("theme", name))) for name in built_in("theme")}
FOR_CHILDREN = [name for name, theme in THEMES.items() if not theme.is_sober]


def made(command, folder, **options):
    command(folder / "out.pdf", save_mazes=folder, seed=1, jobs=1, **options)
    return pages(folder / "out.pdf"), [mf.load(path) for path in sorted(folder.glob("*.json"))]


def captions_on(page, theme):
    text = page.extract_text()
    return [pairing for pairing in THEMES[theme].pairings if pairing.caption in text]


def walls_on(page, age):
    """The lines that have the age's weight. The frame has another."""
    weight = FIGURES[age][1] * MM
    lines = [line for line in strokes(page, 0) if abs(line["linewidth"] - weight) < 0.03]
    return shapely.MultiLineString([line["pts"] for line in lines])


def black_shapes(page):
    curves = [each for each in page.curves if each["fill"] and not any(each["non_stroking_color"])]
    return [shapely.LineString(curve["pts"]) for curve in curves]


def kind_of(maze):
    recipe = maze.recipe
    return [recipe.get(key) for key in ("topology", "generator", "shape", "weave", "floors")]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    printed, mazes = made(mf.book, tmp_path_factory.mktemp("book"), theme="sea", count=20)
    return [page for page in printed if captions_on(page, "sea")], mazes


def age_on(page):
    return next(age for age in range(3, 12) if f"Age {age}" in page.extract_text())


@pytest.mark.slow
def test_a_book_rises_through_the_usual_ages(book):
    puzzle_pages, _ = book
    assert [age_on(page) for page in puzzle_pages] == sorted([4, 5, 6, 7, 8] * 4)


@pytest.mark.slow
def test_neighbours_differ(book):
    puzzle_pages, mazes = book
    pairings = [captions_on(page, "sea")[0] for page in puzzle_pages]
    assert len(set(pairings)) == len(mazes)
    assert all(first.character != second.character for first, second in pairwise(pairings))
    assert all(kind_of(first) != kind_of(second) for first, second in pairwise(mazes))
    assert len({str(kind_of(maze)) for maze in mazes}) >= 6


@pytest.mark.slow
def test_mazes_span_over_half_of_the_body(book):
    body = (8.5 - 0.625 - 0.5) * (11 - 1) * 72**2
    shares = [walls_on(page, age_on(page)).envelope.area / body for page in book[0]]
    assert np.median(shares) > 0.55
    assert min(shares) > 0.35  # A wide shape cannot fill an upright page.


@pytest.mark.slow
def test_nothing_is_drawn_over_a_wall(book):
    for page in book[0]:
        walls = walls_on(page, age_on(page))
        shapely.prepare(walls)
        large_shapes = [shape for shape in black_shapes(page) if shape.length > 25 * MM]
        assert len(large_shapes) > 5
        # A figure's eye fills a hole, so its whole edge is a wall.
        is_a_detail = shapely.covers(walls.buffer(0.5), shapely.boundary(large_shapes))
        assert not (shapely.intersects(walls, large_shapes) & ~is_a_detail).any()


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("age", "options"),
    [
        (3, {"topology": "grid", "paper": "A5"}),
        (6, {"topology": "voronoi"}),
        (8, {"topology": "hex", "paper": "Letter"}),
        (7, {"topology": "grid", "shape": "heart"}),
        (11, {"topology": "polar"}),
        (6, {"topology": "grid", "landscape": True}),
    ],
)
def test_the_figures_of_an_age_hold_as_printed(tmp_path, age, options):
    (page,), (maze,) = made(
        mf.sheet, tmp_path, theme="space", age=age, look="walls", weave=0, key=False, **options
    )
    assert maze.recipe.get("topology", "grid") == options["topology"]
    walls, corners, doors = walls_on(page, age), maze.topology.outlines.points, door_points(maze)
    if options.get("landscape"):  # The maze is turned a quarter to the left.
        corners, doors = (points[..., ::-1] * (1, -1) for points in (corners, doors))
    left, top, right, _ = walls.bounds
    scale = (right - left) / np.ptp(corners[:, 0])
    gap = narrowest_gap(walls, (doors - corners.min(axis=0)) * scale + (left, top))
    least_door, wall, fewest, most = FIGURES[age]
    assert gap / MM - wall >= least_door - 0.02
    assert fewest <= mf.solve(maze).moves <= most


@pytest.mark.parametrize("seed", range(3))
def test_a_large_picture_stands_beside_each_gate(tmp_path, seed):
    def eggs():
        return Theme(pairings=[Pairing("egg", "egg", "From egg to egg")])

    ends = {"start": "top", "finish": "bottom"}
    mf.sheet(tmp_path / "out.pdf", theme=eggs, age=7, look="walls", seed=seed, key=False, **ends)
    (page,) = pages(tmp_path / "out.pdf")
    shapes = black_shapes(page)
    arrows = [shape for shape in shapes if len(shape.coords) in (7, 8)]
    outlines = [shape for shape in shapes if shape.convex_hull.area > (14 * MM) ** 2]
    beside = [min(shapely.distance(arrow, outlines)) < 8 * MM for arrow in arrows]
    assert sum(beside) >= 2


@pytest.mark.parametrize("name", FOR_CHILDREN)
def test_no_pairing_repeats_within_30_pages(name):
    order = running_order(THEMES[name].pairings, np.random.default_rng(0))
    assert len({(pairing.character, pairing.goal) for pairing in order}) == len(order) >= 30


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "options",
    [
        {"per_page": 2, "count": 2},
        {"per_page": 6, "count": 2, "landscape": True},
        {"labels": "count:2"},
        {"reveal": "heart"},
        {"difficulty": "2..7", "count": 2},
        {"minutes": 1},
        {"floors": 2, "age": 9},
        {"wrap": "torus", "age": 9},
        {"finish": "center"},
        {"size": "6x14"},
        {"generator": "sidewinder", "count": 2},
        {"names": ["Ada"], "name_shapes": True, "age": 10},
    ],
    ids=str,
)
def test_a_theme_goes_with_other_options(tmp_path, options):
    printed, mazes = made(mf.sheet, tmp_path, theme="winter", key=False, **options)
    words = " ".join(page.extract_text() for page in printed)
    assert sum(pairing.caption in words for pairing in THEMES["winter"].pairings) == len(mazes)


def test_each_pupil_keeps_their_own_age(tmp_path):
    pupils = [{"name": "Ada", "age": 10}, {"name": "Bo", "age": 4}]
    _, (older, younger) = made(mf.sheet, tmp_path, theme="sea", names=pupils)
    assert mf.solve(younger).moves <= 18 < 80 <= mf.solve(older).moves


@pytest.mark.slow
def test_the_pages_do_not_depend_on_the_number_of_jobs(tmp_path):
    for jobs in (1, 2):
        mf.sheet(tmp_path / f"{jobs}.pdf", theme="vehicles", count=4, seed=3, jobs=jobs)
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()


def test_the_adults_theme_has_words_in_place_of_characters(tmp_path):
    printed, _ = made(mf.sheet, tmp_path, theme="classic", topology="grid", key=False)
    assert {"Start", "Finish"} <= {word["text"] for word in printed[0].extract_words()}


def test_captions_can_be_translated(cli, tmp_path):
    assert not cli("words --theme sea -o words.txt").code
    english = (tmp_path / "words.txt").read_text("utf-8").splitlines()
    keys = [line.partition(" = ")[0] for line in english if line.startswith("caption.")]
    assert len(keys) == len(THEMES["sea"].pairings)
    words = dict.fromkeys(keys, "Aide-moi à sortir")
    (page,), _ = made(mf.sheet, tmp_path, theme="sea", words=words, key=False)
    assert "Aide-moi à sortir" in page.extract_text()


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("sea", "is not a Theme"),
        (Theme(scenery=["no-such-thing"]), "no emoji called"),
        (Theme(pairings=[("cat", "fish")]), "caption"),
        (Theme(pairings=[Pairing("cat", "fish", "Go {")]), "braces"),
        (Theme(shapes=["blob-of-jelly"]), "shape"),
        (Theme(frame="wavy"), "waves"),
        (Theme(pairings=[Pairing("cat", "fish", "Go")] * 2), "twice"),
    ],
)
def test_a_faulty_theme_is_named(theme, message):
    def faulty():
        return theme

    with pytest.raises(mf.PluginError, match=f"faulty.*{message}"):
        check_plugin(faulty, "theme")


def test_a_theme_is_refused_by_name_for_one_maze(cli):
    with pytest.raises(mf.OptionError, match="theme"):
        mf.generate(theme="sea")
    refusal = cli("generate --theme sea")
    assert refusal.code
    assert "--theme" in refusal.err


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{}, {"weave": 0.3, "shape": "heart,star", "look": "corridors"}]
)
def test_workers_make_the_same_themed_pages(options):
    for jobs in (1, 2):
        mf.sheet(f"{jobs}.pdf", theme="sea", age=8, count=4, seed=1, jobs=jobs, **options)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
