"""SVG and PDF are drawn, and then read as any picture is."""

import pytest

import mazeframe as mf
from tests.support import loaded, solved

MAZE = mf.generate(size=(4, 5), seed=3)
WALLS = "M10 0H40V40M30 40H0V0M10 0V30H20M20 10H40M20 10V20H30V40"
ROUTE = "M5 0V35H25V25H15V5"


def drawing(more="", pen='stroke="black"'):
    return (
        '<?xml version="1.0"?>\n<!-- A maze -->\n'
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 70 70">'
        f'<path d="{WALLS}" fill="none" {pen}/>{more}</svg>'
    )


@pytest.mark.sampled(2)
@pytest.mark.parametrize("format", ["svg", "plotter", "pdf"])
@pytest.mark.parametrize(
    "options",
    [
        {"size": (6, 9)},
        {"size": (1, 5)},
        {"size": (7, 7), "start": "left", "finish": "top-right", "braid": 1},
        {"size": (9, 9), "transform": "sparsify"},
        {"size": (120, 120)},
    ],
    ids=str,
)
def test_our_own_reads_back(format, options):
    maze = mf.generate(seed=1, **options)
    read = loaded(solved(maze, format))
    assert (
        read.topology.cells[mf.solve(read).rooms].tolist()
        == maze.topology.cells[mf.solve(maze).rooms].tolist()
    )
    assert len(read.opened) == len(maze.opened)


def test_a_ring_round_the_lower_door_makes_it_the_start():
    maze = mf.generate(size=(6, 6), start="bottom", finish="top", seed=1)
    read = loaded(mf.render(maze, "plotter"))
    assert (read.start, read.finish) == (maze.start, maze.finish)


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "options",
    [{"weave": 0.8}, {"floors": 2}, {"labels": "count:2"}, {"rule": "one-way"}, {"shape": "heart"}],
    ids=str,
)
def test_what_a_plain_grid_cannot_hold_is_not_read_as_one(options):
    maze = mf.generate(size=(8, 8), seed=1, **options)
    with pytest.raises(mf.FileError, match=r"rooms cannot be read.*as JSON"):
        loaded(mf.render(maze, "svg"), start=0, finish=1)


@pytest.mark.parametrize(
    "more",
    [
        f'<path d="{ROUTE}" fill="none" stroke="red"/>',
        '<text y="55" font-size="6">Start</text>',
        '<path d="M0 10H10" stroke="black" display="none"/>',
    ],
)
def test_what_is_no_wall_is_ignored(more):
    assert loaded(drawing(more)) == loaded(drawing(), reader="svg")


def test_a_wall_is_what_the_eye_sees_however_it_is_written():
    with pytest.raises(mf.NoPathError):
        mf.solve(loaded(drawing('<rect y="9.5" width="10" height="1"/>')))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (drawing('<path d="M0 10H3" stroke="black"/>'), "rooms cannot be read"),
        (drawing('<use href="other.svg#walls"/>'), "another file"),
        (drawing()[:-20], "cut short"),
        (b"%PDF-1.4\n\0\xff", "PDF is damaged"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(mf.FileError, match=cause):
        loaded(text)


def test_a_stretched_grid():
    assert loaded(drawing(pen='stroke="black" transform="scale(1 1.5)"')) == loaded(drawing())


def test_squares_are_tiles():
    tiles = MAZE.to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    squares = "".join(
        f'<rect x="{8 * x}" y="{8 * y}" width="8" height="8"/>'
        for y, x in zip(*tiles.nonzero(), strict=True)
    )
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="88" height="72">{squares}</svg>'
    assert mf.solve(loaded(text)).moves == 2 * mf.solve(MAZE).moves + 2


@pytest.mark.slow
def test_a_page_of_a_worksheet_is_chosen():
    mf.sheet("sheets.pdf", count=2, size="6x6", seed=1, save_mazes="saved")
    with pytest.warns(mf.MazeframeWarning, match="first of"):
        first = mf.trace("sheets.pdf")
    assert first.moves == mf.solve(mf.load("saved/001.json")).moves
    assert mf.load("sheets.pdf", page=2).opened.tolist() == sorted(mf.load("saved/002.json").opened)
    with pytest.raises(mf.OptionError, match="no page 9"):
        mf.load("sheets.pdf", page=9)
