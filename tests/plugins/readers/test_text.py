import textwrap

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeframe as mf
from tests.support import loaded, solved

sizes, seeds = st.tuples(st.integers(1, 8), st.integers(1, 8)), st.integers(0, 10**6)
MAZE = mf.generate(size=(4, 5), seed=3)


def posts(maze, post="+", width=2, height=1):
    """With a gap at the top left and another in the right side, at the bottom."""
    tiles = maze.to_array()
    tiles[0, 1] = tiles[-2, -1] = 0
    lines = []
    for y, row in enumerate(tiles):
        pieces = [[post] * 2, [" " * width, "-" * width]], [" |", [" " * width] * 2]
        line = "".join(pieces[y % 2][x % 2][tile] for x, tile in enumerate(row))
        lines += [line] * (height if y % 2 else 1)
    return "\n".join(lines) + "\n"


def blocks(maze, wall="#", floor=" ", ends="", between=""):
    tiles = np.where(maze.to_array(), wall, floor).astype(object)
    if ends:
        tiles[1, 1], tiles[-2, -2] = (end.ljust(len(wall)) for end in ends)
    else:
        tiles[1, 0] = tiles[-2, -1] = floor
    return "".join(between.join(row) + "\n" for row in tiles)


def tile_map(maze):
    rows = blocks(maze, "@", ".").split()
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n" + "\n".join(rows) + "\n"


FORMS = {
    "ours": mf.render(MAZE).decode(),
    "box": mf.render(MAZE, "box").decode(),
    "posts": posts(MAZE),
    "mouse": posts(MAZE, "o", 3),
    "blocks": blocks(MAZE),
    "marked": blocks(MAZE, "X", ".", "SE"),
}
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "no last newline": lambda text: text[:-1],
    "stripped": lambda text: "\n".join(line.rstrip() for line in text.split("\n")),
    "padded": lambda text: text.replace("\n", "  \n"),
    "title": lambda text: f"Maze #3 - Tuesday\n{text}\nFind the way out.\n",
    "heading": lambda text: f"# My maze\n=========\n\n{text}",
    "size line": lambda text: f"9 11\n{text}",
    "fence": lambda text: f"Here it is:\n```text\n{text}```\n",
    "indented": lambda text: textwrap.indent(text, "   "),
    "quoted": lambda text: textwrap.indent(text, "> "),
    "tabbed": lambda text: textwrap.indent(text, "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
}


@given(sizes, seeds, st.sampled_from([0, 0.5, 1]))
def test_our_ascii_reads_back(size, seed, braid):
    maze = mf.generate(size=size, seed=seed, braid=braid)
    assert loaded(mf.render(maze)) == loaded(solved(maze, "ascii")) == maze
    assert loaded(solved(maze, "box")) == maze


@pytest.mark.parametrize("outline", [{"shape": "ring"}, {"text": "Hi"}], ids=str)
def test_shaped_ascii_reads_back(outline):
    maze = mf.generate(seed=1, **outline)
    assert loaded(solved(maze, "ascii")) == maze


@pytest.mark.parametrize("format", ["ascii", "box"])
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "options",
    [
        {"generator": "caves"},
        {"transform": ["sparsify"] * 3},
        {"shape": "heart"},
        {"shape": "ring"},
    ],
    ids=str,
)
@pytest.mark.filterwarnings("error::mazeframe.MazeframeWarning")
def test_rock_and_the_outside_of_a_shape_are_no_rooms(format, seed, options):
    maze = mf.generate(size=(13, 13), seed=seed, **options)
    read = loaded(solved(maze, format))
    cells, doors = maze.topology.cells, maze.topology.wall_rooms[maze.opened]
    assert read.topology.cells.tolist() == cells[np.unique(doors)].tolist()
    assert len(read.opened) == len(doors)


def test_the_labs_output(cli):
    assert mf.solve(loaded(cli("lab 3_4_SNLAC_F_F_F_3").out)).rooms == [0, 4, 8, 9, 10, 11]


@given(sizes, seeds, st.sampled_from("+o*"), st.integers(1, 4), st.integers(1, 2))
def test_posts_at_any_pitch(size, seed, post, width, height):
    maze = mf.generate(size=size, seed=seed)
    assert loaded(posts(maze, post, width, height)) == maze


@given(
    st.tuples(st.integers(2, 8), st.integers(2, 8)),
    seeds,
    st.sampled_from(
        [
            *((wall, floor, "") for wall in "#X@%█" for floor in " ."),
            ("██", "  ", ""),
            ("#", ".", " "),
        ]
    ),
    st.sampled_from(["", "SE", "SF", "SG", "AB"]),
)
def test_blocks(size, seed, look, ends):
    maze, (wall, floor, between) = mf.generate(size=size, seed=seed), look
    moves = mf.solve(loaded(blocks(maze, wall, floor, ends, between))).moves
    assert moves == 2 * mf.solve(maze).moves + (0 if ends else 2)


@given(sizes, seeds)
def test_moving_ai_maps(size, seed):
    maze = mf.generate(size=size, seed=seed)
    read = loaded(tile_map(maze), start="1,1", finish=(2 * size[0] - 1, 2 * size[1] - 1))
    assert mf.solve(read).moves == 2 * mf.solve(maze).moves


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("habit", HABITS)
def test_a_file_as_people_save_it(form, habit):
    assert loaded(HABITS[habit](FORMS[form])) == loaded(FORMS[form])


def test_the_nearest_of_several_goals_counts():
    maze = loaded("o---o---o---o---o\n| G       S   G |\no---o---o---o---o\n")
    assert (maze.start, maze.finish) == (2, 3)


def test_arrows_say_which_gap_is_the_way_in():
    maze = loaded("┌───┐\n⇦   │\n│ │ ⇦\n└─┴─┘\n".replace("│ │ ⇦", "│ ╷ │\n│ │ ⇦"))
    assert (maze.start, maze.finish) == (3, 0)


def test_a_plus_among_blocks_is_the_solution():
    assert mf.solve(loaded("#####\n#S++#\n###+#\n#E++#\n#####\n")).moves == 6


def test_an_x_among_blocks_must_be_explained():
    text = "#####\n#SXE#\n#   #\n#####\n"
    with pytest.raises(mf.FileError, match="line 2, column 3: 'X' could be wall or floor"):
        loaded(text)
    assert [mf.solve(loaded(text, walls=walls)).moves for walls in ("#", "#X")] == [2, 4]


def test_the_flags_override_the_ends():
    assert loaded(FORMS["ours"], start="1,1", finish="top-right").start == 6
    with pytest.raises(mf.OptionError, match="0,0 is in a wall"):
        loaded(FORMS["blocks"], start="0,0")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("+--+--+\n|     |\n+--+--+\n", "`start` and `finish`"),
        ("+--+--+\n S   |\n+--+--+\n", "line 2"),
        ("+--+--+\n|S   F|\n+- +--+\n", "line 3"),
        ("+--+--+\n|S   F|\n+  +  +\n|  |  |\n", "line 4"),
        ("#####\n#S E#\n## #\n#####\n", "line 3"),
        (FORMS["posts"] + "\n" + FORMS["posts"], "line 11"),
        (" _____\n|_ |  |\n|_____|\n", "line 2"),
        ("Dear reader,\nthis is a letter.\n", "no maze"),
        ("1,0,1,1,1\n1,0,NaN,0,1\n1,1,1,0,1\n", "line 2 holds 'NaN'"),
        ("1,0,1,1,1\n1,0,,0,1\n1,1,1,0,1\n", "line 2, column 3: .* empty cell"),
        ("1,0,1,1,1\n\n1,0,0,0,1\n1,1,1,0,1\n", "another at line 3"),
        (">\n>\n", "no maze"),
        ("[1, 0, 1, 1],\n[1, 0, 0, 1],\n[1, 1, 0, 1],\n[1, 0,", "cut short"),
        ("._._._._.\n. |_. . |\n| |\n|_._._|_|\n", "line 3 stops short"),
        ("    ┌───┐\n    │ S │\n┌───┘   └─", "is line 3 whole"),
        (2 * 'm = ["#S#",\n"# E",\n"###"]\n', "another at line 4"),
        (" \n", "empty"),
        (FORMS["posts"].encode("utf-16"), "UTF-8"),
        (tile_map(MAZE)[:-5], "line 13"),
        (tile_map(MAZE).replace("@", "?", 1), "line 5"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n", "limit"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(mf.MazeframeError, match=cause):
        loaded(text)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::mazeframe.MazeframeWarning")
@pytest.mark.parametrize("form", [*FORMS, "map"])
def test_damage_never_gives_a_traceback(form):
    rng, outcomes = np.random.default_rng(1), set()
    for _ in range(300):
        letters = list(FORMS.get(form) or tile_map(MAZE))
        for at in rng.integers(len(letters), size=rng.integers(1, 5)):
            letters[at : at + rng.choice([0, 1, 1, 9, 60])] = rng.choice(
                ["", *"#+-| \nSFXo│─┼⇨█.0"]
            )
        try:
            outcomes.add(type(loaded("".join(letters))))
        except mf.MazeframeError as error:
            outcomes.add(type(error))
    assert mf.FileError in outcomes
    assert mf.PluginError not in outcomes


@pytest.mark.sampled(4)
@pytest.mark.parametrize("form", ["ours", "box", "posts", "mouse"])
@pytest.mark.parametrize("seed", range(4))
def test_a_lost_repeated_or_shifted_line_is_never_read_as_another_maze(form, seed):
    maze = mf.generate(size=(6, 8), seed=seed)
    text = {"ours": mf.render(maze).decode(), "box": mf.render(maze, "box").decode()}
    lines = text.get(form, posts(maze, *(("o", 3) if form == "mouse" else ()))).splitlines()
    for at, line in enumerate(lines[1:], 1):
        for damaged in ([], [line, line], [line[:2] + line[3:]], [line[:9]] * (at == 12)):
            try:
                read = loaded("\n".join([*lines[:at], *damaged, *lines[at + 1 :]]))
            except mf.FileError:
                continue
            assert read == maze, (at, damaged)


def test_walls_that_are_all_blank_give_no_traceback():
    with pytest.raises(mf.FileError):
        loaded("S\nSS\n", walls=" ")


def test_a_last_line_that_is_cut_is_no_third_door():
    with pytest.raises(mf.FileError, match="line 5 has 4 tiles"):
        loaded("#######\n  #   #\n# # # #\n#   #  \n# ##", start=0, finish=1)


def test_a_border_that_is_cut_off_is_no_exit():
    with pytest.raises(mf.FileError, match="line 9 has 6 tiles"):
        loaded(FORMS["blocks"][:-6])


@pytest.mark.parametrize(
    "text",
    [
        textwrap.indent(FORMS["marked"], "    ").lstrip(),
        "Maze\n####\n\n" + FORMS["marked"],
        FORMS["marked"].replace("S", "s").replace("E", "e"),
        FORMS["marked"].replace("X", "W"),
        blocks(MAZE, "1", "0", "SE", ","),
    ],
    ids=["first line's indent lost", "underlined", "small letters", "letters for walls", "commas"],
)
def test_other_habits_with_blocks(text):
    assert loaded(text) == loaded(FORMS["marked"])


def test_a_route_of_hashes_between_posts():
    assert mf.solve(loaded("+---+---+\n  # | # #\n+ # + # +\n| # # # |\n+---+---+\n")).moves == 3


def test_box_drawing_with_no_lines_between_the_posts():
    assert mf.solve(loaded("╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n")).rooms == [0, 3, 4, 1, 2, 5]


@pytest.mark.sampled(2)
@pytest.mark.parametrize("format", ["ascii", "box"])
@pytest.mark.parametrize(
    "options",
    [
        {"size": (4, 5), "finish": "0,2"},
        {"size": (4, 1)},
        {"size": (1, 4)},
        {"size": (3, 3), "generator": "random-delete", "keep": 0},
        {"size": (5, 5), "transform": ["sparsify"] * 4},
        {"size": (7, 7), "shape": "heart"},
        {"size": (5, 6), "generator": "dungeon"},
    ],
    ids=str,
)
def test_our_text_cut_short_anywhere_is_refused(format, options):
    text = mf.render(mf.generate(seed=3, **options), format).decode().rstrip()
    for length in range(1, len(text)):
        for ends in ({}, {"start": 0, "finish": 0}):
            with pytest.raises(mf.FileError):
                loaded(text[:length], **ends)


@pytest.mark.parametrize(
    ("text", "ends", "moves"),
    [
        ("#######\n\n#######\n", {}, 6),
        ("+--+--+--+\n\n+--+--+--+\n", {}, 2),
        ("3\n5\nXSXXX\nX   X\nXXXFX\n", {}, 4),
        ("# s # # #\n# - - - #\n# # # g #\n", {}, 4),
        ("S-#-\n--#-\n---E\n", {}, 5),
        ("#S###\n#,,,#\n###E#\n", {}, 4),
        (" _______\n| | |   |\n| |_  | |\n|_  |_| |\n|_______|\n", {"start": 0, "finish": 15}, 6),
        (" ___ ___\n|   |   |\n| S | F |\n|       |\n|___ ___|\n", {}, 3),
        (",0,1,2\n0,1,0,1\n1,1,0,0\n2,1,1,1\n", {}, 2),
        ("maze = [\n  [1, 0, 1],\n  [1, 0, 0],\n  [1, 1, 1],\n]\n", {}, 2),
        ("[[0,1,0],[0,1,1],[0,0,0]]", {}, 2),
        ("[[1. 0. 1.]\n [1. 0. 0.]\n [1. 1. 1.]]\n", {}, 2),
        ("||||||||||\n||S     ||\n||||||  ||\n||E     ||\n||||||||||\n", {}, 6),
        ("#;S;#;#\n#;;;#\n#;#;E;#\n", {}, 3),
        ('maze = [\n    "#####",\n    "#S#E#",  # The ends.\n    "#   #",\n    "#####",\n]', {}, 4),
        ("array([[1, 0, 1],\n       [1, 0, 0],\n       [1, 1, 1]], dtype=uint8)", {}, 2),
        (
            'm = ["#S#",\n"# E",\n"###"]\n\ndef f(m):\n    return search(m, [(0, 1), (1, 0)])\n',
            {},
            2,
        ),
        ("   v\n##   ##\n#     #\n#     #\n##   ##\n   v\n", {}, 3),
        ("######\n##S.##\n##..##\n#..F##\n######\n", {}, 3),
        ("['#####', '#S#E#', '#   #', '#####']", {}, 4),
        ('maze = """#####\n#S#E#\n#   #\n#####"""\n', {}, 4),
        ("  S\n## ##\n#   #\n### #\n   E\n", {}, 3),
    ],
)
def test_ordinary_files(text, ends, moves):
    assert mf.solve(loaded(text, **ends)).moves == moves


@pytest.mark.parametrize(
    ("text", "size", "moves"),
    [
        ("S    \n## ##\n   F \n", (3, 5), 5),
        ("S  #\n ###\n   #\n # #\n #  E\n", (5, 5), 8),
        ("S #\n   \n F#\n", (3, 3), 3),
        ("....E\n####.\nS....\n", (3, 5), 6),
        ("S#E\n0#0\n0#0\n000\n", (4, 3), 8),
    ],
    ids=["marks at the edge", "no indent", "a row of spaces", "not doubled", "floor of 0"],
)
@pytest.mark.filterwarnings("ignore::mazeframe.MazeframeWarning")
def test_a_grid_with_no_outer_wall(text, size, moves):
    maze = loaded(text)
    assert (maze.topology.mask.shape, mf.solve(maze).moves) == (size, moves)


@pytest.mark.parametrize(
    ("text", "ends", "moves"),
    [
        ("#B# ###\n#     #\n##### #\nA     #\n#######\n", {}, 12),
        ("#     #\n## ## #\n#B #  #\n#  A###\n#######\n", {}, 3),
        ("#######\n#B #  #\n#  A# #\n#     #\n", {}, 3),
        ("+  +  +  +\n|S |  |F |\n+  +  +  +\n|        |\n+--+--+--+\n", {}, 4),
        ("+--+--+\n|  |  |\n+  +  +\n|     |\n+--+  +\n", {"start": 0, "finish": 1}, 3),
    ],
    ids=["spare door", "wide door", "drawn by hand", "no top", "only an exit"],
)
@pytest.mark.filterwarnings("error::mazeframe.MazeframeWarning")
def test_an_intact_drawing_needs_no_caveat(text, ends, moves):
    assert mf.solve(loaded(text, **ends)).moves == moves


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("wall", "01")
def test_a_matrix_with_no_outer_wall_is_asked_about(seed, wall):
    tiles = mf.generate(size=(7, 7), seed=seed).to_array()[1:-1, 1:-1]
    cells = np.where(tiles, wall, "10"[int(wall)])
    cells[0, 4], cells[6, 6] = "S", "F"
    text = "\n".join(map(",".join, cells))
    with pytest.raises(mf.FileError, match="`walls`"):
        loaded(text)
    assert np.array_equal(loaded(text, walls=wall).topology.mask, tiles == 0)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("# # # # #\n# S ? . #\n# . . E #\n# # # # #\n", "line 2, column 5"),
        ("  +---+---+\n  | S   F |\n  +---+-- +\n", "line 3, column 10"),
    ],
)
def test_a_column_is_counted_as_in_the_file(text, place):
    with pytest.raises(mf.FileError, match=place):
        loaded(text)


def test_water_is_crossed_but_not_entered_from_the_ground():
    text = "type octile\nheight 2\nwidth 5\nmap\n.WWW.\n.S...\n"
    assert mf.solve(loaded(text, start="0,1", finish="0,3")).moves == 2
    assert mf.solve(loaded(text, start="0,0", finish="0,4")).moves == 6
    with pytest.raises(mf.NoPathError):
        mf.solve(loaded(text, start="0,0", finish="0,1"))


def test_a_grid_of_two_letters_is_no_prose():
    letters, hashes = blocks(MAZE, "w", "c", ends="SE"), blocks(MAZE, ends="SE")
    assert loaded(letters) == loaded(hashes)
