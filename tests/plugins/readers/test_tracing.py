import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazeframe as mf
from tests.plugins.readers.photographs import follows_the_key, photograph
from tests.support import loaded, picture, saved

ROUND = mf.generate(topology="polar", rooms=80, seed=1)
FLAT_MAZES = {
    "grid": {"size": (12, 12)},
    **{name: {"topology": name, "rooms": 150} for name in ("hex", "triangle", "polar", "voronoi")},
    **{name: {"shape": name, "rooms": 200} for name in ("heart", "star")},
}
BLACK = {"start_color": "black", "finish_color": "black"}


def traced(data, **options):
    return mf.trace(io.BytesIO(data), **options)


def drawn(maze=ROUND, **style):
    return picture(mf.render(maze, "png", width="500px", **style)).convert("RGB")


def touches_a_wall(trace, image):
    route = Image.new("1", image.size)
    ImageDraw.Draw(route).line(trace.points.ravel().tolist(), 1)
    return (np.asarray(route) & (np.asarray(image).max(axis=2) < 100)).any()


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("style", [{}, BLACK], ids=["colour", "black"])
@pytest.mark.parametrize("name", FLAT_MAZES)
def test_a_photograph_is_traced_along_the_true_route(name, style, seed):
    maze = mf.generate(seed=seed, **FLAT_MAZES[name])
    trace = traced(photograph(maze, seed, **style))
    assert trace.moves is None
    assert follows_the_key(maze, seed, trace)


def test_the_command_writes_the_picture_and_counts_no_moves(cli):
    drawn().save("round.jpg")
    code, _, err = cli("solve round.jpg")
    assert code == 0
    assert re.search(r"Traced .* from x=\d+,y=\d+ to .*\nWrote maze.png", err)
    assert "moves" not in err
    assert Image.open("maze.png").size == drawn().size
    assert cli("solve round.jpg -o answer.jpg").code == 0
    assert Image.open("answer.jpg").format == "JPEG"
    assert "would destroy it" in cli("solve round.jpg -o round.jpg").err


@pytest.mark.parametrize("command", ["analyze a.png", "solve a.png --export json"])
def test_what_needs_rooms_is_refused(cli, command):
    drawn().save("a.png")
    assert "rooms cannot be read" in cli(command).err
    assert [path.name for path in Path().iterdir()] == ["a.png"]


def test_a_round_maze_goes_from_its_gap_to_its_centre():
    unmarked = drawn(start_color="white", finish_color="white")
    trace, marked = traced(saved(unmarked)), traced(saved(drawn()))
    assert np.hypot(*(trace.points[-1] - marked.points[-1])) < trace.passage / 2
    assert not touches_a_wall(trace, unmarked)


def test_the_centre_of_a_square_is_not_guessed():
    maze = mf.generate(topology="voronoi", rooms=80, seed=1)
    maze = mf.generate(
        topology="voronoi", rooms=80, finish=int(maze.topology.room_near(0.3, 0.7)), seed=1
    )
    with pytest.raises(mf.FileError, match="`start` and `finish` as pixels"):
        traced(saved(drawn(maze, start_color="white", finish_color="white")))


def test_the_ends_may_be_given_as_pixels():
    ends = traced(saved(drawn())).points[[-1, 0]].astype(int)
    start, finish = (f"x={x}, y={y}" for x, y in ends)
    back = traced(saved(drawn()), start=start, finish=finish)
    assert abs(back.points[[0, -1]] - ends).max() < back.passage / 2
    with pytest.raises(mf.OptionError, match="off the picture"):
        traced(saved(drawn()), start="x=9000,y=1")
    with pytest.raises(mf.OptionError, match="as pixels"):
        traced(saved(drawn()), start="2,3")


def test_pixels_name_rooms_too():
    maze = mf.generate(size=(5, 5), seed=1)
    data = saved(drawn(maze))
    x, y = traced(data).points[2].astype(int)
    assert loaded(data, finish=f"x={x},y={y}").finish == mf.solve(maze).rooms[2]


@pytest.mark.parametrize("change", [ImageOps.invert, ImageOps.grayscale])
def test_a_negative_or_a_grey_copy(change):
    trace = traced(saved(change(drawn())))
    assert not touches_a_wall(trace, drawn())


def test_a_route_that_is_already_drawn_is_no_wall():
    solved = picture(mf.render(ROUND, "png", route=mf.solve(ROUND), width="500px"))
    assert not touches_a_wall(traced(saved(solved)), drawn())


def two_rooms():
    """Each has a door, and a slanted wall is between them."""
    image = Image.new("RGB", (300, 200), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((10, 10, 290, 190), outline="black", width=4)
    pen.line((140, 12, 160, 188), "black", 4)
    pen.rectangle((0, 90, 30, 110), "white")
    pen.rectangle((270, 90, 300, 110), "white")
    return saved(image)


def test_no_way_is_found_through_a_wall_or_round_the_outside():
    with pytest.raises(mf.FileError, match="no way leads from x="):
        traced(two_rooms(), start="x=80,y=100", finish="x=220,y=100")


def test_a_leak_is_reported_with_its_place():
    maze_picture = drawn()
    trace = traced(saved(maze_picture))
    x, y = trace.points[len(trace.points) // 2]
    pen = ImageDraw.Draw(maze_picture)
    pen.circle((x, y), trace.passage, "black")
    pen.line(trace.points.ravel().tolist(), "white", 5)
    ends = {
        end: "x={},y={}".format(*trace.points[at].astype(int))
        for end, at in [("start", 0), ("finish", -1)]
    }
    with pytest.warns(mf.MazeframeWarning, match="may leak") as warned:
        traced(saved(maze_picture), **ends)
    place = re.search(r"x=(\d+),y=(\d+)", str(warned[0].message)).groups()
    assert np.hypot(int(place[0]) - x, int(place[1]) - y) < 1.5 * trace.passage


def test_pencil_across_a_passage_of_thick_walls_is_crossed_and_reported():
    clean = drawn(mf.generate(topology="hex", size=(4, 4), seed=1), wall_width="20%")
    trace, image = traced(saved(clean)), clean.copy()
    middle = trace.points[len(trace.points) // 2].tolist()
    ImageDraw.Draw(image).circle(middle, trace.passage, outline="black", width=2)
    with pytest.warns(mf.MazeframeWarning, match="thin line at x="):
        assert not touches_a_wall(traced(saved(image)), clean)


@pytest.mark.parametrize("color", ["white", "black", "grey"])
def test_a_blank_picture_is_refused(color):
    with pytest.raises(mf.FileError, match="no walls"):
        traced(saved(Image.new("RGB", (200, 100), color)))
