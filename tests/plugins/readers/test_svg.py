import pytest

import mazeframe as mf
from tests.support import loaded, solved

MAZE = mf.generate(size=(4, 5), seed=3)
WALLS = "M10 0H40V40M30 40H0V0M10 0V30H20M20 10H40M20 10V20H30V40"
ROUTE = "M5 0V35H25V25H15V5"


def drawing(more="", walls=WALLS, pen='stroke="black"'):
    return (
        '<?xml version="1.0"?>\n<!-- A maze -->\n<svg xmlns="http://www.w3.org/2000/svg">'
        f'<path d="{walls}" fill="none" {pen}/>{more}</svg>'
    )


@pytest.mark.parametrize("format", ["svg", "plotter"])
@pytest.mark.parametrize(
    "options",
    [
        {"size": (6, 9)},
        {"size": (1, 5)},
        {"size": (7, 7), "start": "3,3", "finish": "top-right", "braid": 1},
        {"size": (9, 9), "generator": "caves"},
    ],
    ids=str,
)
def test_our_own_reads_back(format, options):
    maze = mf.generate(seed=1, **options)
    read = loaded(solved(maze, format))
    assert (read.to_array() == maze.to_array()).all()
    assert (read.start, read.finish) == (maze.start, maze.finish)


@pytest.mark.parametrize(
    ("options", "style", "cause"),
    [
        ({"weave": 0.8}, {}, "bridges"),
        ({"floors": 2}, {}, "stairs"),
        ({"wrap": "cylinder"}, {}, "seams"),
        ({"labels": "count:2"}, {}, "labels"),
        ({"topology": "hex"}, {}, "slanted"),
        ({"topology": "triangle"}, {}, "slanted"),
        ({"shape": "heart"}, {}, "not a rectangle"),
        ({}, {"look": "corridors"}, "corridors"),
    ],
    ids=str,
)
def test_our_other_mazes_are_refused_and_their_json_is_read(options, style, cause):
    maze = mf.generate(size=(8, 8), seed=1, **options)
    with pytest.raises(mf.FileError, match=f"{cause}.*as JSON"):
        loaded(mf.render(maze, "svg", **style), start=0, finish=1)
    assert loaded(mf.render(maze, "json")) == maze


@pytest.mark.parametrize(
    "more",
    [
        f'<path d="{ROUTE}" fill="none" stroke="red"/>',
        '<circle cx="5" cy="5" r="3" fill="green"/><text>Start</text>',
        '<path d="M0 10H10" stroke="black" display="none"/>',
        '<rect x="10" y="10" width="10" height="10" fill="yellow"/>',
    ],
)
def test_what_does_not_touch_the_walls_is_ignored(more):
    assert loaded(drawing(more)) == loaded(drawing())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (drawing('<path d="M10 0V10" stroke="white"/>'), "more than one colour"),
        (drawing('<rect y="9" width="10" height="2"/>'), "blocks a doorway"),
        (drawing('<rect x="8" width="4" height="10" fill="white"/>'), "hides a wall"),
        (drawing(walls=WALLS + ROUTE), "route"),
        (drawing(walls=WALLS + "M0 10H3"), "grid of equal rooms"),
        (drawing(walls="M0 0H9000V9000H0ZM1 0v1M0 1h1"), "grid of equal rooms"),
        (drawing(pen='stroke="black" transform="scale(1 2)"'), "whether its rooms are square"),
        (drawing("".join(f'<path d="{WALLS}" stroke="#{n}00"/>' for n in "468")), "many colours"),
        (drawing(pen='stroke="black" stroke-width="6"'), "may be the passages"),
        (drawing(pen='stroke="black" stroke-dasharray="2"'), "dashed"),
        (drawing('<use href="other.svg#walls"/>'), "another file"),
        (drawing('<polyline points="0,10 10.010.0" stroke="black"/>'), "damaged"),
        (drawing(walls=WALLS.replace("V30", "V30.\n0")), "damaged"),
        (drawing()[:-20], "cut short"),
        (drawing(walls=WALLS.replace("V30", "V?30")), "damaged"),
        ("<svg><text>maze</text></svg>", "only text or pictures"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(mf.FileError, match=cause):
        loaded(text)


@pytest.mark.parametrize("scale", ["1 1.5", "1.3 1"])
def test_a_stretched_grid(scale):
    assert loaded(drawing(pen=f'stroke="black" transform="scale({scale})"')) == loaded(drawing())


def test_a_plot_is_read_without_its_axes():
    """The groups and the attributes are those that Matplotlib writes."""
    plot = f"""<svg xmlns="http://www.w3.org/2000/svg"><g id="axes_1" fill="none" stroke="black">
    <g id="matplotlib.axis_1"><path d="M20 -3V43" clip-path="url(#a)"/><path d="M20 43V46"/></g>
    <g id="line2d_1"><path d="{WALLS}" clip-path="url(#a)"/></g>
    <g id="patch_3"><path d="M-3 -3V43H43"/></g>
    <g id="text_1"><defs><path id="space" transform="scale(2)"/></defs><use href="#space"/></g>
    </g></svg>"""
    assert loaded(plot) == loaded(drawing())


def test_squares_are_refused_and_their_png_is_read():
    import resvg_py

    tiles = MAZE.to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    squares = [
        f'<rect x="{8 * x}" y="{8 * y}" width="8" height="8"/>'
        for y, x in zip(*tiles.nonzero(), strict=True)
    ]
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="88" height="72">{"".join(squares)}</svg>'
    )
    with pytest.raises(mf.FileError, match=r"only filled shapes.*as a PNG"):
        loaded(text)
    png = bytes(resvg_py.svg_to_bytes(svg_string=text, background="white"))
    assert mf.solve(loaded(png)).moves == 2 * mf.solve(MAZE).moves + 2
