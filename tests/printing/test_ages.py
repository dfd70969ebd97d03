"""Sheets and books by age and by the minute, measured from the PDF."""

import io
import json

import numpy as np
import pytest

import mazeframe as mf
from mazeframe.studio import replies
from mazeframe.studio.settings import Settings
from tests.printing.ages import FIGURES, MM, printed_figures
from tests.printing.reading_back import pages, strokes


def made(command, folder, **options):
    command(folder / "out.pdf", save_mazes=folder, seed=1, jobs=1, **options)
    return pages(folder / "out.pdf"), [mf.load(path) for path in sorted(folder.glob("*.json"))]


@pytest.mark.parametrize(
    ("age", "options"),
    [
        (3, {"paper": "A5"}),
        (6, {"topology": "voronoi", "landscape": True}),
        (8, {"topology": "hex", "paper": "Letter"}),
        (5, {"shape": "cat"}),
        (11, {"topology": "polar"}),
        ("adult", {"paper": "A5"}),
    ],
)
def test_the_figures_hold_on_the_paper_in_use(tmp_path, age, options):
    (page,), (maze,) = made(mf.sheet, tmp_path, age=age, key=False, **options)
    door, wall, width = printed_figures(page, maze)
    least_door, weight, fewest, most = FIGURES[age]
    assert door >= least_door - 0.02
    assert wall == pytest.approx(weight, abs=0.01)
    assert fewest <= mf.solve(maze).moves <= most
    assert width > 0.65 * page.width / MM


def test_the_figures_hold_with_four_to_a_page(tmp_path):
    (page,), (maze,) = made(mf.sheet, tmp_path, age=4, per_page=4, key=False)
    assert printed_figures(page, maze)[0] >= 14


def test_through_a_book_the_time_rises_and_the_entrances_vary(tmp_path):
    book, mazes = made(mf.book, tmp_path, count=18, minutes="0.5..0.8", trim="6x9")
    seconds = [mf.analyze(maze).seconds for maze in mazes]
    assert seconds == pytest.approx(np.linspace(30, 48, 18), rel=0.05)
    assert (seconds[0], seconds[-1]) == pytest.approx((30, 48), rel=0.1)
    assert len({maze.start for maze in mazes}) > 6
    assert "how long it takes" in book[1].extract_text()
    assert "About 30 seconds" in book[2].extract_text()


def test_a_book_rises_through_its_ages_within_its_margins(tmp_path):
    book, mazes = made(mf.book, tmp_path, count=18, age="3..5", trim="6x9", margin=0.25)
    for page, maze, age in zip(book[2:], mazes, [3] * 6 + [4] * 6 + [5] * 6, strict=False):
        assert f"Age {age}" in page.extract_text()
        assert printed_figures(page, maze)[0] >= FIGURES[age][0]
    assert "level" not in book[1].extract_text()


@pytest.mark.parametrize("options", [{}, {"age": 9}])
def test_walls_are_printed_at_the_width_given(tmp_path, options):
    (page,), (maze,) = made(mf.sheet, tmp_path, wall_width="3mm", key=False, **options)
    door, wall, _ = printed_figures(page, maze)
    assert wall == pytest.approx(3, abs=0.01)
    assert door >= 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"age": "3..9", "per_page": 6, "paper": "A5"}, "lower `per_page`"),
        ({"minutes": "1..50"}, "use `minutes="),
        ({"age": "8..5"}, "must rise"),
        ({"minutes": 1, "difficulty": "easy"}, "`difficulty`"),
        ({"wall_width": "0.1mm"}, "at least 0.8pt"),
    ],
)
def test_a_refusal_comes_before_the_work(tmp_path, options, message):
    done = []
    with pytest.raises(mf.OptionError, match=message):
        mf.sheet(tmp_path / "out.pdf", count=30, seed=1, progress=done.append, **options)
    assert not done


def test_in_a_mix_a_grid_only_generator_leaves_the_shapes_to_another(tmp_path):
    mix = {"generator": "eller,prim", "shape": "none,heart"}
    _, mazes = made(mf.sheet, tmp_path, age=5, count=3, **mix)
    used = {(maze.recipe["generator"], maze.recipe.get("shape")) for maze in mazes}
    assert used == {("eller", None), ("prim", None), ("prim", "heart")}


def test_walls_that_would_block_the_doors_are_refused(tmp_path):
    with pytest.raises(mf.OptionError, match="would block the doors"):
        mf.sheet(tmp_path / "out.pdf", topology="voronoi", wall_width="40%")


def test_the_studios_worksheet_is_fitted_to_its_paper():
    values = {"age": "6", "topology": "hex", "seed": 1, "paper": "Letter"}
    pdf = replies.worksheet(Settings.parse(json.dumps(values).encode())).content
    lines = strokes(pages(io.BytesIO(pdf))[0], 0)
    side = min(
        abs(complex(*a) - complex(*b))
        for line in lines
        for a, b in zip(line["pts"], line["pts"][1:], strict=False)
    )
    assert (side - lines[0]["linewidth"]) / MM >= 10  # A door is one side of a hexagon.
