"""An option is declared once, and each front end has its own name for it."""

import inspect
import json
import re
from pathlib import Path

import pytest

import mazeframe as mf
from mazeframe.drawing.style import STYLE
from mazeframe.pipeline.request import REQUEST
from mazeframe.printing.book.plan import BOOK, BookPlan
from mazeframe.printing.sheet.plan import SHEET, SheetPlan
from tests.support import call

STRANGER = """
    from mazeframe.graphs import kruskal

    def noisy(topology, rng, *, moved_ends: int = 0):
        print("carving", moved_ends)
        return kruskal(topology.room_count, topology.wall_rooms, rng.random(topology.wall_count))

    def spawning(extent, rng):
        return Grid(3, 3 + int(20 * rng.spawn(1)[0].random()))

    @hookimpl
    def register_generators(register):
        register(noisy)

    @hookimpl
    def register_topologies(register):
        register(spawning)
"""


@pytest.mark.parametrize(
    ("group", "function", "command"),
    [
        (REQUEST, mf.generate, "generate"),
        (STYLE, mf.export, "generate"),
        (SHEET, mf.sheet, "sheet"),
        (BOOK, mf.book, "book"),
    ],
)
def test_a_declaration_gives_a_keyword_and_a_flag(cli, group, function, command):
    flags = re.findall(r"--[a-z-]+", cli(f"{command} --help").out)
    for parameter in group.parameters:
        assert parameter.name in inspect.signature(function).parameters
        assert (f"--{parameter.name.replace('_', '-')}" in flags) == parameter.option.has_flag


def test_each_front_end_words_an_error(cli, address):
    with pytest.raises(mf.OptionError, match=r"^`braid` must be a number from 0 to 1") as failure:
        mf.generate(braid=2)
    assert failure.value.option == "braid"
    assert cli("generate --braid 2").err.startswith("Error: --braid must be a number from 0 to 1")
    refusal = json.loads(call(f"{address}/api/maze", {"braid": 2})[1])
    assert refusal["error"].startswith("“Loops” must be a number from 0 to 1")
    assert refusal["option"] == "braid"


def test_users_text_is_not_taken_for_an_option(cli):
    assert "'`seed`'" in cli("generate --braid `seed`").err


def test_a_plugins_option_wins_over_a_later_core_option(cli, install, capsys):
    install("stranger", STRANGER)
    maze = mf.generate("noisy", moved_ends=5, seed=1)
    assert capsys.readouterr().out == "carving 5\n"
    assert maze.recipe["moved_ends"] == 5
    assert "carving 6" in cli("generate --generator noisy --moved-ends 6").err
    both = mf.generate("noisy", moved_ends=5, maze_moved_ends=(3, 4), seed=1)
    assert (both.start, both.finish) == (3, 4)


@pytest.mark.parametrize("flags", ["--export json", "--export jsonl --count 3 --jobs 2"])
def test_a_plugins_print_stays_out_of_piped_output(cli, install, flags):
    install("stranger", STRANGER)
    _, out, err = cli(f"generate --generator noisy --size 2x2 -o - {flags}")
    assert ("carving" in out, "carving" in err, out[0]) == (False, True, "{")


def test_a_topology_that_spawns_is_built_for_each_maze(install):
    install("stranger", STRANGER)
    series = list(mf.generate_many(5, topology="spawning", seed=1))
    assert series == [mf.generate(**maze.recipe) for maze in series]
    assert len({maze.topology.room_count for maze in series}) > 1


@pytest.mark.parametrize(("plan", "function"), [(SheetPlan, mf.sheet), (BookPlan, mf.book)])
def test_a_document_is_built_in_memory_with_progress(plan, function):
    options, steps = {"count": 20, "size": "4x4", "seed": 1, "jobs": 1}, []
    document = plan(options).build(steps.append)
    assert (steps, list(Path().iterdir())) == ([1] * 20, [])
    function("same.pdf", **options)
    assert Path("same.pdf").read_bytes() == document.pdf


def test_a_strangers_plugin_keeps_a_name_or_suffix_that_we_took_later(install):
    install(
        "older",
        """
        @hookimpl
        def register_generators(register):
            register(lambda topology, rng: [0], name="dungeon")

        @hookimpl
        def register_exporters(register):
            register(lambda drawing: "theirs", name="solid", suffix="stl")
        """,
    )
    maze = mf.generate("dungeon", seed=1)
    mf.export(maze, "maze.stl")
    assert (maze.opened.tolist(), Path("maze.stl").read_text()) == ([0], "theirs")
