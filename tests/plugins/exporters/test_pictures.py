"""Every picture format is rendered by another library, and must show the same thing."""

import re
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import ImageSequence

import mazeframe as mf
from mazeframe.kit import Drawing, Style
from tests.support import every_topology, picture, solved

SIZE = {"width": "600px", "height": "600px"}
COLORS = {"wall_color": "#000080", "route_color": "#ff00ff", "background": "#ffffc0"}
COLORS |= {"start_color": "#00ff00", "finish_color": "#00ffff"}
every_format = pytest.mark.parametrize("format", ["png", "svg", "pdf"])


def pixels(format, data):
    if format == "pdf":
        image = pypdfium2.PdfDocument(data)[0].render(300 / 72).to_pil()
    else:
        image = picture(bytes(resvg_py.svg_to_bytes(data.decode())) if format == "svg" else data)
    return np.asarray(image.convert("RGB"), int)


def near(image, color):
    return abs(image - list(bytes.fromhex(color[1:]))).max(axis=-1) < 60


@every_format
@every_topology
def test_walls_doors_route_and_ends_are_where_they_belong(format, topology):
    maze = mf.generate(topology=topology, rooms=60, seed=1)
    image = pixels(format, solved(maze, format, **SIZE, **COLORS))
    page, mesh = Drawing(maze, style=Style(**SIZE)).page, maze.topology.mesh

    def at(points):
        x, y = ((points * page.scale + page.origin) * page.pixels_per_mm).astype(int).T
        return image[y, x]

    assert abs(np.subtract(image.shape[:2], 600)).max() <= 1
    for wall in range(maze.topology.wall_count):
        ends = mesh.segments(np.flatnonzero(maze.topology.piece_walls == wall))
        painted = near(at(ends.mean(axis=1)), COLORS["wall_color"]).mean() > 0.6
        assert painted != maze.is_open[wall]
    start, finish = at(maze.topology.centers[[maze.start, maze.finish]])
    assert near(start, COLORS["start_color"])
    assert near(finish, COLORS["finish_color"])
    assert near(image, COLORS["route_color"]).sum() > 1000
    assert near(image[0, 0], COLORS["background"])
    blank = pixels(format, mf.render(maze, format, **SIZE, **COLORS))
    assert not near(blank, COLORS["route_color"]).any()


@every_format
def test_wall_width(format):
    maze = mf.generate("none", size=(5, 5))
    row = pixels(format, mf.render(maze, format, wall_width="20px", **SIZE))[300, :, 0]
    assert (255 - row).sum() / 255 == pytest.approx(6 * 20, abs=4)


def test_png_matches_a_true_rasteriser_with_smooth_lines_and_closed_joints():
    maze = mf.generate(topology="voronoi", rooms=50, seed=1)
    png = pixels("png", solved(maze, "png", wall_width="22%", **SIZE))
    svg = pixels("svg", solved(maze, "svg", wall_width="22%", **SIZE))
    assert abs(png - svg).mean() < 1.5
    assert (abs(png - svg).max(axis=2) > 140).sum() == 0


def test_png_has_its_real_size_and_can_be_transparent():
    image = picture(mf.render(mf.generate(), "png", width="2in", dpi=150, background="none"))
    assert (image.width, round(image.info["dpi"][0]), image.getpixel((0, 0))[3]) == (300, 150, 0)


def test_png_has_a_pixel_limit():
    with pytest.raises(mf.LimitError, match="pixels"):
        mf.render(mf.generate(), "png", width="100000px")


def test_svg_is_portable():
    text = solved(mf.generate(), "svg", width="7in").decode()
    root = ElementTree.fromstring(text)
    assert (root.get("width"), len(root.get("viewBox").split())) == ("177.8mm", 4)
    assert not re.search("<style|style=|class=|CDATA", text)


def test_a_large_svg_is_compact_and_its_paths_line_up(monkeypatch):
    maze = mf.generate(size=(110, 110), seed=1)
    whole = mf.render(maze, "svg", **SIZE)
    monkeypatch.setattr("mazeframe_plugins.exporters._path_data.LINES_PER_PATH", 100)
    assert len(whole) < 8 * 110**2
    assert abs(pixels("svg", mf.render(maze, "svg", **SIZE)) - pixels("svg", whole)).mean() < 0.5


@pytest.mark.sampled(3)
@every_topology
@pytest.mark.parametrize("animate", ["carving", "search"])
def test_gif_runs_up_to_the_solved_maze(topology, animate):
    maze = mf.generate(topology=topology, rooms=30, seed=1)
    gif = picture(solved(maze, "gif", animate=animate, width="200px"))
    frames = [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(gif)]
    first, last = (near(frames[at], "#000000").sum() for at in (0, -1))
    assert len(frames) > 5
    assert [near(frames[at], "#e02020").any() for at in (0, -1)] == [False, True]
    assert (first > 1.15 * last) == (animate == "carving")


@pytest.mark.sampled(5)
@pytest.mark.parametrize("seconds", [1, 1.4, 2.37, 4.996, 120])
@pytest.mark.parametrize(
    ("size", "animate"), [((1, 1), "carving"), ((2, 4), "search"), ((8, 8), "carving")]
)
def test_a_gif_runs_for_the_time_asked_and_then_pauses(seconds, size, animate):
    maze = mf.generate(size=size, seed=1)
    gif = picture(solved(maze, "gif", animate=animate, seconds=seconds, width="60px"))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    pause = 2000
    assert sum(durations) - pause == pytest.approx(1000 * seconds, abs=5)
    assert durations[-1] >= pause
    assert min(durations) >= 20  # Browsers show a shorter frame for 100 ms.


@pytest.mark.parametrize(
    ("format", "options", "keyword"),
    [
        ("png", {"width": "100000px"}, "width"),
        ("gif", {"width": "5000px"}, "width"),
        ("gif", {"animate": "search"}, "animate"),
        ("svg", {"wall_width": "90%"}, "wall_width"),
        ("plotter", {"thickness": "90mm"}, "thickness"),
    ],
)
def test_a_refusal_names_the_keyword_and_no_flag(format, options, keyword):
    with pytest.raises(mf.OptionError) as refusal:
        mf.render(mf.generate(seed=1), format, **options)
    assert refusal.value.option == keyword
    assert "--" not in str(refusal.value)
