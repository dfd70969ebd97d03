import re
import struct
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

import mazeframe as mf
from tests.support import loaded, picture, saved, solved

MAZE = mf.generate(size=(9, 12), seed=2)
seeds = st.integers(0, 10**6)


def online(maze, pitch=16, wall=2, route=False):
    """As online generators draw them, with gaps above the start and below the finish."""
    tiles = maze.to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    rows, columns = (np.where(np.arange(size) % 2, pitch - wall, wall) for size in tiles.shape)
    image = Image.fromarray(255 - 255 * tiles.repeat(rows, 0).repeat(columns, 1)).convert("RGB")
    if route:
        points = maze.topology.centers[mf.solve(maze).rooms] * pitch + wall // 2
        ImageDraw.Draw(image).line(points.ravel().tolist(), "red", 2)
    return image


def transparent(image, color):
    clear = Image.new("RGBA", image.size, color)
    clear.putalpha(ImageOps.invert(image.convert("L")))
    return clear


def framed(image, *borders):
    for border in borders:
        image = ImageOps.expand(image, *border)
    return image


HABITS = {
    "margin": lambda image: saved(ImageOps.expand(image, (3, 40, 90, 7), "white")),
    "light on dark": lambda image: saved(ImageOps.invert(ImageOps.expand(image, 9, "white"))),
    "transparent": lambda image: saved(transparent(image, "black")),
    "white on transparent": lambda image: saved(transparent(image, "white")),
    "coloured": lambda image: saved(ImageOps.colorize(image.convert("L"), "darkgreen", "wheat")),
    "framed": lambda image: saved(framed(image, (16, "white"), (2, "black"), (5, "white"))),
    "dark, in a light margin": lambda image: saved(
        framed(ImageOps.invert(image), (9, "black"), (9, "white"))
    ),
    "gif": lambda image: saved(image, "GIF"),
    "jpeg": lambda image: saved(ImageOps.expand(image, 5, "white"), "JPEG", quality=70),
    "enlarged": lambda image: saved(ImageOps.scale(image, 1.7)),
}


@pytest.mark.slow
@given(
    st.tuples(st.integers(2, 12), st.integers(2, 12)), seeds, st.sampled_from(["400px", "777px"])
)
def test_our_png_reads_back(size, seed, side):
    maze = mf.generate(size=size, seed=seed, braid=seed % 2)
    assume(len(maze.opened) < maze.topology.wall_count)  # Walls show the size.
    assert loaded(solved(maze, "png", width=side, height=side)) == maze


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    "options", [{}, {"wall_width": "60%"}, {"background": "black", "wall_color": "white"}], ids=str
)
def test_our_png_reads_back_with_its_ends_anywhere(options):
    maze = mf.generate(start="bottom", finish="center", seed=1)
    assert loaded(solved(maze, "png", **options)) == maze


@given(
    st.tuples(st.integers(2, 15), st.integers(2, 15)),
    seeds,
    st.integers(8, 30),
    st.integers(1, 3),
    st.booleans(),
)
def test_thin_walls(size, seed, pitch, wall, route):
    maze = mf.generate(size=size, seed=seed)
    assert loaded(saved(online(maze, pitch, wall, route))) == maze


@pytest.mark.parametrize("habit", HABITS)
def test_thin_walls_as_people_save_them(habit):
    assert loaded(HABITS[habit](online(MAZE))) == MAZE


def test_a_jpeg_with_its_route():
    assert loaded(HABITS["jpeg"](online(MAZE, route=True))) == MAZE
    assert loaded(saved(picture(solved(MAZE, "png", width="700px")), "JPEG")) == MAZE


@given(st.tuples(st.integers(2, 15), st.integers(2, 15)), seeds, st.sampled_from([1, 2, 3, 10]))
def test_tiles(size, seed, tile):
    maze = mf.generate(size=size, seed=seed)
    read = loaded(saved(online(maze, 2 * tile, tile)))
    assert mf.solve(read).moves == 2 * mf.solve(maze).moves + 2


@pytest.mark.parametrize("habit", HABITS)
def test_tiles_as_people_save_them(habit):
    assert loaded(HABITS[habit](online(MAZE, 16, 8))) == loaded(saved(online(MAZE, 2, 1)))


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    "options",
    [*({"topology": name} for name in ("polar", "hex", "triangle", "voronoi")), {"shape": "heart"}],
    ids=str,
)
def test_other_kinds_of_maze_are_refused(options):
    with pytest.raises(mf.FileError, match="rectangular maze of square rooms"):
        loaded(solved(mf.generate(seed=1, **options), "png", width="600px"))


@pytest.mark.parametrize("generator", ["kruskal", "backtracker"])
def test_a_route_in_the_walls_colour_is_no_wall(generator):
    for maze in mf.generate_many(5, generator, size=(8, 10), seed=1):
        assert loaded(saved(online(maze, route=True).convert("L"))) == maze


def test_a_grey_copy_of_our_png():
    assert loaded(saved(picture(solved(MAZE, "png", width="500px")).convert("L"))) == MAZE


@pytest.mark.parametrize("animate", ["carving", "search"])
def test_our_gif_is_read_at_its_last_frame(animate):
    assert loaded(solved(MAZE, "gif", animate=animate, seconds=1, width="400px")) == MAZE


@pytest.mark.parametrize(
    ("white", "kind", "format"),
    [
        (1, np.uint8, "PNG"),
        (1, np.uint16, "PNG"),
        (4095, np.uint16, "PNG"),
        (1, np.float32, "TIFF"),
        (2**30, np.int32, "TIFF"),
    ],
)
def test_any_bit_depth(white, kind, format):
    is_white = np.asarray(online(MAZE).convert("L")) > 0
    assert loaded(saved(Image.fromarray((is_white * white).astype(kind)), format)) == MAZE


def hints_in(content, **options):
    """Each option that a refusal suggests with a value."""
    with pytest.raises(mf.FileError) as refusal:
        loaded(content, **options)
    return [dict([pair]) for pair in re.findall(r"`(\w+)=([^`]+)`", str(refusal.value))]


def with_pale_walls(maze, fewer_walls, wall, strength=None):
    """The maze, in which the walls that the other one lacks are pale."""
    images = online(fewer_walls, 16, wall), online(maze, 16, wall)
    return saved(Image.blend(*images, strength or (0.2 if wall == 2 else 0.45)))


@pytest.mark.parametrize("wall", [2, 8])
def test_a_faint_wall_is_settled_either_way(wall):
    braided = mf.generate(size=(9, 12), seed=2, braid=0.3)
    with_walls = replace(braided, opened=braided.opened[:-2])
    faint = with_pale_walls(with_walls, braided, wall)
    as_wall, as_floor = hints_in(faint)
    assert loaded(faint, **as_wall) == loaded(saved(online(with_walls, 16, wall)))
    assert loaded(faint, **as_floor) == loaded(saved(online(braided, 16, wall)))


@pytest.mark.parametrize("wall", [2, 8])
def test_faint_walls_that_make_a_perfect_maze_are_walls(wall):
    faint = with_pale_walls(MAZE, mf.generate(size=(9, 12), seed=2, braid=0.3), wall)
    assert loaded(faint) == loaded(saved(online(MAZE, 16, wall)))


@pytest.mark.parametrize("scale", [3, 5.5, 8])
@pytest.mark.parametrize("method", [Image.NEAREST, Image.BILINEAR, Image.LANCZOS])
def test_tiles_of_one_pixel_enlarged(scale, method):
    tiny = online(MAZE, 2, 1)
    assert loaded(saved(ImageOps.scale(tiny, scale, method))) == loaded(saved(tiny))


def test_a_heading_with_a_line_to_write_on_is_no_wall():
    page = ImageOps.expand(online(MAZE), 30, "white")
    ImageDraw.Draw(page).text((30, 3), "Name", "black")
    ImageDraw.Draw(page).line((64, 14, 190, 14), "black")
    assert loaded(saved(page)) == MAZE


def test_a_heading_with_more_ink_than_the_maze():
    maze = mf.generate(size=(6, 6), seed=1)
    page = ImageOps.expand(online(maze), 150, "white")
    ImageDraw.Draw(page).text((20, 30), "Help the mouse get home", "black", font_size=28)
    assert loaded(saved(page)) == maze


@pytest.mark.parametrize("wall", [2, 8])
@pytest.mark.parametrize("desktop", ["steelblue", "#333"])
def test_a_screenshot_of_a_window(wall, desktop):
    image = online(MAZE, 16, wall)
    screen = framed(image, (20, "white"), ((1, 28, 1, 1), "#888"), (35, desktop))
    ImageDraw.Draw(screen).text((45, 42), "Maze", "white")
    assert loaded(saved(screen)) == loaded(saved(image))


def test_a_title_bar_that_touches_the_outer_wall():
    image = online(MAZE, 32, 16)
    window = ImageOps.expand(image, (0, 32, 0, 0), "#eee")
    ImageDraw.Draw(window).text((8, 8), "A maze in a window", "black", font_size=14)
    assert loaded(saved(window)) == loaded(saved(image))


def test_tiles_with_a_bright_dot_in_each_corridor():
    plain = ImageOps.colorize(online(MAZE, 32, 16).convert("L"), "mediumblue", "black")
    dotted = plain.copy()
    for row, column in np.argwhere(MAZE.to_array() == 0).tolist():
        ImageDraw.Draw(dotted).circle((16 * column + 8, 16 * row + 8), 2, "peachpuff")
    assert loaded(saved(dotted)) == loaded(saved(plain))


def with_rooms(colors, doors=False):
    """The maze with these colours in these rooms."""
    image = online(MAZE)
    pen = ImageDraw.Draw(image)
    if not doors:
        pen.rectangle((0, 0, image.width - 1, image.height - 1), outline="black", width=2)
    for (row, column), color in colors.items():
        pen.circle((16 * column + 9, 16 * row + 9), 4, color)
    return saved(image)


@pytest.mark.parametrize("colors", [("blue", "red"), ("orange", "purple"), ("red", "red")])
def test_two_marks_of_any_colours_are_the_ends(colors):
    read = loaded(with_rooms(dict(zip([(1, 1), (7, 2)], colors, strict=True))))
    assert sorted(read.topology.cells[[read.start, read.finish]].tolist()) == [[1, 1], [7, 2]]


@pytest.mark.parametrize("third", ["blue", "orange"])
def test_which_of_three_marks_are_the_ends_is_asked(third):
    with pytest.raises(mf.FileError, match=r"green at 1,1; \w+ at 4,4; red at 7,2.*`finish`"):
        loaded(with_rooms({(1, 1): "green", (4, 4): third, (7, 2): "red"}))


def test_the_latest_room_of_a_search_is_not_taken_for_the_finish():
    visited = {(0, column): "gold" for column in range(1, 5)}
    search = with_rooms({(0, 0): "green", **visited, (0, 5): "blue"}, doors=True)
    with pytest.raises(mf.FileError, match="could be its ends"):
        loaded(search)
    assert loaded(with_rooms({(0, 0): "green", **visited, (8, 11): "red"}, doors=True)) == MAZE


@pytest.mark.sampled(2)
@pytest.mark.parametrize("part", [np.s_[1:, 1:], np.s_[:-1, :-1], np.s_[1:-1, 1:-1]], ids=str)
@pytest.mark.parametrize(("wall", "page"), [("black", "white"), ("white", "black")])
def test_the_page_round_open_sides_is_not_taken_for_the_outer_wall(part, wall, page):
    walls = MAZE.to_array()[part]
    image = ImageOps.colorize(Image.fromarray(255 * walls), page, wall)
    route = 2 * MAZE.topology.cells[mf.solve(MAZE).rooms] + 1 - (part[0].start or 0)
    ImageDraw.Draw(image).line(route[:, ::-1].ravel().tolist(), "magenta")
    content = saved(ImageOps.scale(ImageOps.expand(image, 1, page), 10, Image.NEAREST))
    ends = {"start": "top-left", "finish": "bottom-right"}
    shade = {"wall_shade": "dark" if wall == "black" else "light"}
    assert shade in hints_in(content, **ends)
    floor = loaded(content, **shade, **ends).topology.mask
    assert np.array_equal(floor, walls == 0)


def test_a_very_pale_wall_on_clean_paper_is_not_lost():
    pale = with_pale_walls(MAZE, mf.generate(size=(9, 12), seed=2, braid=0.3), 2, strength=0.09)
    assert loaded(pale) == MAZE


def test_with_every_wall_standing_the_size_settles_it():
    walled = mf.generate("none", size=(4, 7))
    assert loaded(mf.render(walled, "png", width="400px"), grid_size="4x7") == walled


HAND_MADE = {
    "hall": "########## #........# #..##....# #...#..### #........# ##########",
    "thick walls": "######.## #....#.## #....#..# ######..# #..#....# #.......# ##.######",
    "narrow": "###### #..#.# #..#.# ##.#.# ##.### ##...# #....# ######",
}


@pytest.mark.parametrize("name", HAND_MADE)
@pytest.mark.parametrize("side", [3, 10, 32])
def test_a_tile_map_with_halls_and_thick_walls(name, side):
    floor = np.array([[tile == "." for tile in row] for row in HAND_MADE[name].split()])
    content = saved(ImageOps.scale(Image.fromarray(floor).convert("L"), side, Image.NEAREST))
    read = loaded(content, start="top-left", finish="bottom-right")
    assert np.array_equal(read.topology.mask, floor)


def test_a_grey_tile_between_two_coloured_ones_is_no_faint_wall():
    with_loops = online(mf.generate(size=(9, 12), seed=2, braid=1), 12, 6)
    search = with_loops.copy()
    for top, color in [(0, "#7af"), (6, "#c8c8c8"), (12, "#7af")]:
        search.paste(color, (6, top, 12, top + 6))
    ends = {"start": "top-left", "finish": "bottom-right"}
    assert loaded(saved(search), **ends) == loaded(saved(with_loops), **ends)


@pytest.mark.parametrize("scale", [0.8, 1.13])
def test_an_outer_wall_that_was_moved_inwards_to_stay_in_the_picture(scale):
    pixels = np.delete(np.delete(online(MAZE, 20), [-4, -3], axis=0), [-4, -3], axis=1)
    assert loaded(saved(ImageOps.scale(Image.fromarray(pixels), scale))) == MAZE


def test_an_arrow_that_is_wider_than_a_room_is_no_wall():
    maze = mf.generate(size=(150, 150), seed=1)
    assert loaded(solved(maze, "png", width="1500px")) == maze


def test_without_an_outer_wall_the_shade_is_asked_for():
    walls = MAZE.to_array()[1:-1, 1:-1]
    content = saved(ImageOps.scale(Image.fromarray(255 - 255 * walls), 5, Image.NEAREST))
    ends = {"start": "top-left", "finish": "bottom-right"}
    dark, light = hints_in(content, **ends)
    assert np.array_equal(loaded(content, **dark, **ends).topology.mask, walls == 0)
    assert np.array_equal(loaded(content, **light, **ends).topology.mask, walls == 1)


@pytest.mark.parametrize("size", [(6, 14), (7, 5), (6, 6)])
def test_without_inner_walls_the_size_is_asked_for(size):
    empty = mf.generate("random-delete", keep=0, size=size, seed=1)
    content = mf.render(empty, "png", width="400px")
    with pytest.raises(mf.FileError, match="`grid_size`"):
        loaded(content)
    assert (
        loaded(content, grid_size="{}x{}".format(*size)) == loaded(content, grid_size=size) == empty
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"weave": 0.3}, "bridge"), ({"wrap": "torus"}, "could be its ends")],
    ids=str,
)
def test_what_a_flat_grid_cannot_hold_is_named(options, cause):
    with pytest.raises(mf.FileError, match=cause):
        loaded(mf.render(mf.generate(size=(6, 8), seed=1, **options), "png", width="400px"))


def test_the_user_is_told_what_was_read(cli):
    Path("maze.png").write_bytes(saved(online(MAZE)))
    for command in ("solve", "analyze"):
        assert "Read 9x12 rooms, from 0,0 to 8,11" in cli(f"{command} maze.png").err


def test_the_route_is_painted_over_the_picture(cli):
    original = ImageOps.expand(online(MAZE), (30, 7, 0, 0), "white")
    original.save("maze.png")
    assert "Wrote over.png" in cli("solve maze.png --paint-route over.png").err
    changed = (np.asarray(Image.open("over.png").convert("RGB")) != original).any(axis=2)
    painted_rooms = np.flatnonzero(changed[7 + 9 :: 16, 30 + 9 :: 16])
    assert painted_rooms.tolist() == sorted(mf.solve(MAZE).rooms)
    assert not changed[np.asarray(original.convert("L")) == 0].any()


@pytest.mark.parametrize("pitch", [9, 12, 16, 21])
def test_the_painted_route_has_straight_edges(cli, pitch):
    online(MAZE, pitch).save("maze.png")
    cli("solve maze.png --paint-route over.png --route-color red")
    is_route = (np.asarray(Image.open("over.png").convert("RGB")) == (255, 0, 0)).all(axis=2)
    # A burr would be a pixel with no route on two opposite sides. The ends' dots cut the line.
    middle = is_route[pitch:-pitch, pitch:-pitch]
    assert middle.any()
    for view in (middle, middle.T):
        assert not (view[1:-1] & ~view[:-2] & ~view[2:]).any()


def test_painting_needs_a_picture_and_keeps_it(cli):
    Path("maze.png").write_bytes(saved(online(MAZE)))
    assert "would destroy it" in cli("solve maze.png --paint-route maze.png").err
    Path("maze.txt").write_bytes(mf.render(MAZE, "ascii"))
    assert "read from a picture" in cli("solve maze.txt --paint-route over.png").err


def test_half_a_wall_is_refused_and_not_guessed():
    image = online(mf.generate("none", size=(6, 6)))
    ImageDraw.Draw(image).rectangle((47, 52, 50, 59), "white")
    with pytest.raises(mf.FileError, match="rooms cannot be read"):
        loaded(saved(image))


@pytest.mark.parametrize("side", [10_000, 60_000])
def test_size_is_checked_before_decoding(side):
    data = bytearray(saved(Image.new("1", (1, 1))))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(mf.LimitError, match="pixels"):
        loaded(bytes(data))


@pytest.mark.slow
def test_damage_never_gives_a_traceback():
    rng, outcomes = np.random.default_rng(1), set()
    for trial in range(300):
        image = online(mf.generate(size=(3, 4), seed=trial), *[(16, 2), (2, 1), (8, 4)][trial % 3])
        for _ in range(trial % 4):
            box = np.sort(rng.integers(image.width, size=(2, 2)), axis=0).ravel().tolist()
            ImageDraw.Draw(image).ellipse(box, str(rng.choice(["black", "white", "red"])))
        image = image.crop((0, 0, *rng.integers(1, 9, 2))) if trial % 7 == 0 else image
        data = bytearray(saved(image, str(rng.choice(["PNG", "GIF", "JPEG"]))))
        if trial % 5 == 0:
            data[rng.integers(len(data))] = rng.integers(256)
        hints = {"wall_shade": "light", "wall_threshold": 0.9, "grid_size": f"{trial % 9 + 1}x4"}
        given = {name: value for name, value in hints.items() if rng.random() < 0.25}
        try:
            outcomes.add(type(loaded(bytes(data), **given)))
        except mf.MazeframeError as error:
            outcomes.add(type(error))
    assert {mf.Maze, mf.FileError} <= outcomes
    assert mf.PluginError not in outcomes
