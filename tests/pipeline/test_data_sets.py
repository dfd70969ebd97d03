"""Series without repeats, random ends, least lengths, and reading data sets back."""

import io
import zipfile
from collections import Counter
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import mazeframe as mf
from tests.support import graph_of

RANDOM_ENDS = {"start": "random", "finish": "random"}


def walls_of(mazes):
    return [maze.is_open.tobytes() for maze in mazes]


def test_a_unique_series_is_the_series_without_its_repeats():
    plain = list(dict.fromkeys(mf.generate_many(400, size=(3, 3), seed=1)))
    assert list(mf.generate_many(100, size=(3, 3), seed=1, unique=True)) == plain[:100]
    later = list(mf.generate_many(30, size=(3, 3), seed=1, unique=True, first=101))
    assert later == plain[100:130]
    assert mf.generate(**later[-1].recipe) == later[-1]


@pytest.mark.parametrize("suffix", ["npz", "jsonl", "tokens"])
@pytest.mark.slow
def test_unique_mazes_do_not_depend_on_the_cores(cli, suffix):
    line = "generate --size 3x3 --count 60 --first 41 --unique --start random --seed 1"
    for jobs in (1, 3):
        assert "Warning" not in cli(f"{line} --jobs {jobs} -o {jobs}.{suffix}").err
    assert Path(f"1.{suffix}").read_bytes() == Path(f"3.{suffix}").read_bytes()


def test_other_ends_do_not_make_a_maze_new():
    assert len(set(walls_of(mf.generate_many(4, size=(2, 2), unique=True, **RANDOM_ENDS)))) == 4


def test_too_few_mazes_are_counted_and_nothing_is_written(cli):
    outcome = cli("generate --size 2x3 --count 10 --seed 1 --first 7 --unique --jobs 1 -o few.npz")
    assert "gave only 15 different mazes" in outcome.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("output", ["a.npz", "a.txt"])
def test_repeats_and_missing_routes_are_reported(cli, output):
    assert (
        "16 of the 20 mazes repeat"
        in cli(f"generate --size 2x2 --count 20 --seed 1 -o {output}").err
    )
    for more in ("", "--no-solution"):
        outcome = cli(f"generate --generator none --size 2x2 --count 3 {more} -o b{output}")
        assert "no route was found in 3 of them" in outcome.err


def test_every_pair_of_random_ends_is_as_likely():
    mazes = mf.generate_many(1200, size=(2, 2), seed=1, **RANDOM_ENDS)
    pairs = Counter((maze.start, maze.finish) for maze in mazes)
    assert len(pairs) == 12
    assert all(a != b and 65 < count < 135 for (a, b), count in pairs.items())


@pytest.mark.parametrize(
    "options",
    [
        {"weave": 0.8},
        {"floors": 2},
        {"topology": "cube"},
        {"generator": "caves"},
        {"shape": "heart"},
    ],
    ids=str,
)
def test_random_ends_are_joined_and_move_no_wall(options):
    mazes = list(mf.generate_many(6, rooms=100, seed=1, **options, **RANDOM_ENDS))
    assert walls_of(mazes) == walls_of(mf.generate_many(6, rooms=100, seed=1, **options))
    assert len({maze.start for maze in mazes}) > 3
    for maze in mazes:
        assert nx.shortest_path_length(graph_of(maze), maze.start, maze.finish) > 0
        assert mf.render(maze, "svg", route=mf.solve(maze))
    assert mf.generate(**maze.recipe) == maze


def test_the_farthest_room_is_measured_from_a_random_start():
    for maze in mf.generate_many(10, size=(5, 5), seed=1, start="random", finish="farthest"):
        assert mf.solve(maze).moves == nx.eccentricity(graph_of(maze), maze.start)


def test_no_route_is_shorter_than_asked():
    for maze in mf.generate_many(30, size=(6, 6), braid=0.5, min_length=12, seed=1, **RANDOM_ENDS):
        assert nx.shortest_path_length(graph_of(maze), maze.start, maze.finish) >= 12
    assert mf.generate(**maze.recipe) == maze


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--size 3x3 --min-length 9", "--min-length 9 is out of reach"),
        ("--rgb -o a.jsonl", "--rgb belongs to the npz exporter"),
        ("--labels count:2 -o a.tokens", "--labels adds a rule"),
        ("--seed 1 --unique --first 20000000 -o a.npz", "past the limit"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(cli, line, words):
    assert words in cli(f"generate {line}").err


def test_a_strangers_names_still_win(cli, install):
    source = """
        def twin(topology, rng, *, unique: int = 0, min_length: str = ""):
            assert (unique, min_length) == (3, "x")
            return range(topology.wall_count)

        def tokens(drawing, *, rgb: int = 0):
            return f"theirs {rgb}"

        @hookimpl
        def register_generators(register):
            register(twin)

        @hookimpl
        def register_exporters(register):
            register(tokens)
    """
    install("twin", source)
    assert len(list(mf.generate_many(2, "twin", unique=3, min_length="x"))) == 2
    line = "generate --generator twin --size 2x2 --unique 3 --min-length x"
    assert cli(f"{line} --rgb 4 -o a.tokens").code == 0
    assert Path("a.tokens").read_text() == "theirs 4"
    assert "gave only 1" in cli(f"{line} --series-unique --count 2 --jobs 1 -o a.npz").err


@pytest.mark.parametrize("suffix", ["npz", "jsonl"])
@pytest.mark.parametrize("more", ["", "--shape heart", "--generator dungeon", "--start random"])
def test_a_data_set_reads_back(cli, suffix, more):
    cli(f"generate --size 12x14 --count 4 --seed 1 {more} -o a.{suffix}")
    mazes = mf.load_many(f"a.{suffix}")
    assert len(set(mazes)) == 4
    for maze in mazes:
        again = mf.generate(**maze.recipe)
        assert (again, again.rock, mf.solve(again)) == (maze, maze.rock, maze.solution)


def test_the_images_agree_with_the_other_arrays(cli):
    cli("generate --size 4x6 --count 5 --seed 1 --finish random --rgb -o a.npz")
    data = np.load("a.npz")
    assert ((data["images"] == 0).all(axis=3) == data["mazes"]).all()
    blue = (data["solved_images"] == (0, 0, 255)).all(axis=3).sum(axis=(1, 2))
    assert (blue == 2 * data["solutions"].max(axis=(1, 2)) - 1).all()
    assert (
        np.argwhere((data["images"] == (255, 0, 0)).all(axis=3))[:, 1:] // 2 == data["finishes"]
    ).all()


def test_lines_are_read_as_people_save_them(cli):
    cli("generate --size 3x3 --count 3 --seed 1 -o a.jsonl")
    data, mazes = Path("a.jsonl").read_bytes(), mf.load_many("a.jsonl")
    assert mf.load_many(io.BytesIO(b"\xef\xbb\xbf\r\n" + data.replace(b"\n", b"\r\n\r\n"))) == mazes
    for damaged, words in [
        (data[:-30], "line 3: the JSON is damaged .* of the line"),
        (b"title\n" + data, "line 1: it is not a maze"),
        (data.decode().encode("utf-16"), "not UTF-8"),
        (b"\n", "empty"),
    ]:
        with pytest.raises(mf.FileError, match=words):
            mf.load_many(io.BytesIO(damaged))


def test_a_damaged_archive_is_refused(cli):
    cli("generate --size 3x3 --count 3 --seed 1 -o a.npz")
    with pytest.raises(mf.FileError, match="cut short"):
        mf.load_many(io.BytesIO(Path("a.npz").read_bytes()[:-40]))
    arrays = dict(np.load("a.npz"))
    for changed, words in [
        ({"images": arrays["mazes"]}, 'no array "mazes"'),
        (arrays | {"mazes": arrays["mazes"][:2]}, '"starts" must be'),
        (arrays | {"mazes": arrays["mazes"] * 255}, "index 0 is inconsistent"),
        (arrays | {"finishes": arrays["finishes"] + 5}, "outside the maze"),
    ]:
        np.savez("b.npz", **changed)
        with pytest.raises(mf.FileError, match=words):
            mf.load_many("b.npz")


def test_a_stored_route_has_the_fewest_moves(cli):
    cli("generate --size 9x9 --weave 1 --braid 1 --seed 1 --count 12 -o set.jsonl")
    for maze in mf.load_many("set.jsonl"):
        assert maze.solution.moves == nx.shortest_path_length(graph_of(maze), *maze.ends)


def test_rock_is_wall_in_the_arrays_as_in_the_images(cli):
    cli("generate --generator caves --shape heart --seed 1 --count 3 --rgb -o set.npz")
    arrays = np.load("set.npz")
    assert np.array_equal(arrays["mazes"], ~arrays["images"].any(axis=-1))
    assert mf.load_many("set.npz") == list(mf.generate_many(3, "caves", shape="heart", seed=1))


def test_a_header_that_claims_a_huge_shape_is_refused():
    with zipfile.ZipFile("huge.npz", "w") as archive, archive.open("mazes.npy", "w") as member:
        header = {"descr": "|u1", "fortran_order": False, "shape": (10**6, 2001, 2001)}
        np.lib.format.write_array_header_1_0(member, header)
    with pytest.raises(mf.LimitError, match="bytes of arrays"):
        mf.load_many("huge.npz")
