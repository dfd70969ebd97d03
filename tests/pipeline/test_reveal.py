import json
import pickle
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from mazeframe.remarks import collecting_remarks
from tests.support import SHAPES, TOPOLOGIES, call, graph_of, loaded, picture, saved, solved


def shading(maze):
    """By [row, column], the rooms of the only route."""
    graph = graph_of(maze)
    assert nx.is_tree(graph)
    route = nx.shortest_path(graph, maze.start, maze.finish)
    return np.isin(maze.topology.room_ids, route)


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


def built_in_mask(name):
    area = SHAPES[name]()
    left, top, right, bottom = area.bounds
    y, x = (np.mgrid[:60, :60] - 29.5) * max(right - left, bottom - top) / 60
    return shapely.contains_xy(area, x + (left + right) / 2, y + (top + bottom) / 2)


def as_text(mask):
    return "\n".join("".join("X."[int(cell)] for cell in row) for row in mask).encode()


def texture(maze, rooms):
    """Among these rooms, the shares of dead ends, of straight corridors and of forks."""
    tiles = maze.to_array()
    exits = maze.passages.degrees.reshape(rooms.shape)
    is_straight = (exits == 2) & (tiles[1::2, :-1:2] == tiles[1::2, 2::2])
    return [kind[rooms].mean() for kind in (exits == 1, is_straight, exits > 2)]


@pytest.mark.sampled(3)
@pytest.mark.parametrize("name", SHAPES)
def test_the_solution_is_the_picture_and_the_walls_do_not_show_it(name):
    mask, mazes = built_in_mask(name), [*mf.generate_many(3, reveal=name, size="60x60", seed=1)]
    assert min(overlap(shading(maze), mask) for maze in mazes) >= 0.85

    inside = np.mean([texture(maze, mask) for maze in mazes], axis=0)
    outside = np.mean([texture(maze, ~mask) for maze in mazes], axis=0)
    assert (abs(inside - outside) < [0.025, 0.08, 0.04]).all()
    on_outline = mask.ravel()[mazes[0].topology.wall_rooms].sum(axis=1) == 1
    assert np.mean([maze.is_open[on_outline] for maze in mazes]) > 0.35  # Elsewhere it is a half.


@pytest.mark.parametrize("invert", [False, True])
@pytest.mark.parametrize("form", ["picture", "text"])
def test_a_file_with_several_pieces(form, invert):
    image = Image.new("L", (60, 60), "white")
    for box in [(0, 0, 24, 24), (35, 3, 59, 27), (15, 35, 45, 59)]:
        ImageDraw.Draw(image).ellipse(box, "black")
    mask = np.asarray(image) == 0
    large = image.resize((600, 600), Image.Resampling.NEAREST)
    Path("dots").write_bytes(saved(large) if form == "picture" else as_text(mask))
    maze = mf.generate(reveal="dots", size="60x60", invert=invert, seed=2)
    assert overlap(shading(maze), mask ^ invert) >= 0.85


@given(st.integers(1, 9), st.integers(1, 9), st.floats(0, 1), st.integers(0, 1000))
def test_any_mask_at_any_size_gives_a_perfect_maze(half_rows, half_columns, density, seed):
    mask = np.random.default_rng(seed).random((7, 7)) < density
    mask[3, 3] = True
    with collecting_remarks():
        maze = mf.generate(reveal=as_text(mask), size=(2 * half_rows, 2 * half_columns), seed=seed)
    assert nx.is_tree(graph_of(maze))
    assert maze.start != maze.finish


def test_a_seed_and_a_recipe_give_the_same_maze_compiled_or_not():
    with kernel_mode("plain"):
        maze = mf.generate(reveal="heart", rooms=900, seed=3)
    with kernel_mode("compiled"):
        assert mf.generate(**maze.recipe) == maze
    assert mf.generate(reveal="heart", rooms=900, seed=4) != maze


def test_a_picture_too_fine_for_its_rooms_gets_a_remark():
    with pytest.warns(UserWarning, match="too fine for 36 rooms"):
        mf.generate(reveal="star", size="6x6", seed=1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("topology", topology) for topology in TOPOLOGIES if topology != "grid"],
        ("generator", "wilson"),
        ("shape", "star"),
        ("text", "Al"),
        ("braid", 0.1),
        ("transform", "wind"),
        ("weave", 0.5),
        ("floors", 2),
        ("wrap", "torus"),
        ("start", 0),
        ("finish", "farthest"),
        ("size", "21x20"),
    ],
)
def test_what_would_spoil_the_picture_is_refused_by_name(name, value):
    with pytest.raises(mf.OptionError, match=f"`{name}"):
        mf.generate(reveal="heart", **{name: value})


def red_share(data):
    red, green, _ = np.asarray(picture(data).convert("RGB"), int).T
    return np.mean(red - green > 100)


def test_the_key_is_shaded_and_stays_so_when_stored():
    maze = mf.generate(reveal=b"X.X\n...\nX.X", size="24x24", seed=1)
    key = solved(maze, "png", width="500px")
    assert red_share(key) > 0.6 * shading(maze).mean() * 0.8  # Margins take a fifth.
    assert red_share(mf.render(maze, "png", width="500px")) == 0
    for stored in (loaded(mf.render(maze, "json")), pickle.loads(pickle.dumps(maze))):
        assert solved(stored, "png", width="500px") == key


@pytest.mark.parametrize("document", [mf.sheet, mf.book])
def test_a_document_takes_a_list_of_pictures(document):
    document(
        "out.pdf", reveal="heart,star", count=17, rooms=900, seed=1, save_mazes="mazes", jobs=1
    )
    mazes = [mf.load(path) for path in Path("mazes").iterdir()]
    assert {maze.recipe["reveal"] for maze in mazes} == {"heart", "star"}
    assert all(maze.shaded for maze in mazes)


@pytest.mark.filterwarnings("ignore:the picture is too fine")
def test_four_to_a_page_still_take_a_pencil():
    mf.sheet("out.pdf", reveal="heart", count=4, per_page=4, seed=1, save_mazes="mazes", jobs=1)
    assert len(list(Path("mazes").iterdir())) == 4


def test_the_pictures_file_is_never_overwritten(cli):
    Path("mask.txt").write_text("X.X\n...\n")
    assert cli("generate --reveal mask.txt -o mask.txt").code != 0
    assert Path("mask.txt").read_text() == "X.X\n...\n"


def test_the_studio_takes_a_name_and_never_a_path(address):
    Path("mask.txt").write_text("X.X\n...\n")
    status, reply = call(f"{address}/api/solution", {"reveal": "heart", "seed": 1})
    assert (status, json.loads(reply)["route"]["width"]) == (200, 0.875)
    path = str(Path("mask.txt").resolve())
    for body in (
        {"reveal": path},
        {"options": {"reveal": path}},
        {"options": {"maze_reveal": path}},
    ):
        assert call(f"{address}/api/maze", body)[0] == 400
