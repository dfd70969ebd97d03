import shlex
from dataclasses import replace
from unittest.mock import patch

import pytest

from mazeframe import Grid, generate
from mazeframe.registry.discovery import registry
from mazeframe.registry.kinds import KINDS
from mazeframe.testing import CheckError, check_plugin
from tests.support import built_in

CHEAT = """
import random
from mazeframe.registry.discovery import registry

def borrowed(kind, name, *arguments):
    return registry().get(kind, name).function(*arguments)

def cheat({}):
    return {}

@hookimpl
def register_{}(register):
    register(cheat, {})
"""
GENERATOR, SOLVER = ("t, rng", "generators"), ("maze", "solvers")


@pytest.mark.sampled(6)
@pytest.mark.filterwarnings("error::mazeframe.remarks.MazeframeWarning")
@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in KINDS for name in built_in(kind)]
)
def test_every_built_in_passes(kind, name):
    if name == "dxf":
        pytest.importorskip("ezdxf")
    assert registry().get(kind, name).summary
    assert check_plugin(name, kind) >= 10


@pytest.mark.parametrize(
    ("kind", "answer", "claim", "fault", "smallest"),
    [
        (GENERATOR, "range(t.wall_count)", "perfect=True", "loop", "grid --size 2x2"),
        (GENERATOR, "[]", "connected=True", "cut off 1", "grid --size 1x2"),
        (GENERATOR, "random.sample(range(t.wall_count), t.wall_count)", "", "repeatable", "--size"),
        (GENERATOR, "[0]", "", "no wall 0", "grid --size 1x1"),
        pytest.param(
            GENERATOR,
            "borrowed('generator', 'kruskal', t, rng)",
            "uniform=True",
            "uniform",
            "--count",
            marks=pytest.mark.slow,
        ),
        (SOLVER, "borrowed('solver', 'dfs', maze)", "shortest=True", "shortest", "--solver cheat"),
        (
            SOLVER,
            "borrowed('solver', 'dfs', maze)",
            "fewest_rooms=True",
            "fewest",
            "--solver cheat",
        ),
        (("drawing", "exporters"), "str(random.random())", "", "repeatable", "--size 1x1"),
        (("e, rng", "topologies"), "Grid(2, 2)", "", "when asked for 50", "--rooms 50"),
    ],
)
def test_a_cheat_is_caught(cli, install, kind, answer, claim, fault, smallest):
    install("cheat", CHEAT.format(kind[0], answer, kind[1], claim))
    with pytest.raises(CheckError, match=fault) as failure:
        check_plugin("cheat")
    assert smallest in failure.value.command
    assert cli(*shlex.split(failure.value.command)[1:]).code != 2
    code, _, err = cli("plugins check cheat")
    assert code == 1
    assert "To see it: mazeframe generate" in err


def test_a_topology_that_we_add_later_is_not_tried():
    tried = set()

    def spy(topology, rng):
        tried.add(topology.room_count)
        return []

    def later(extent, rng):
        return Grid(11, 13)

    built_in_later = replace(registry().get("topology", "hex"), name="later", function=later)
    with patch.dict(vars(registry()), plugins=[*registry().plugins, built_in_later]):
        assert generate(topology="later").topology.room_count == 11 * 13
        assert check_plugin(spy, "generator")
    assert 11 * 13 not in tried


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_package_installs_and_passes_its_own_tests(kind, shell):
    out = shell(
        f"mazeframe plugins new my-idea --kind {kind}\ncd mazeframe-my-idea\npip install .\n"
        "eval \"$(grep -A1 '^pip' README.md | tail -n 1)\"\npytest\nmazeframe plugins"
    )
    assert " passed" in out
    assert "from mazeframe-my-idea" in out


@pytest.mark.parametrize("name", ["../up", "2fast", "kruskal", "taken"])
def test_new_refuses_a_bad_name_and_overwrites_nothing(cli, tmp_path, name):
    (tmp_path / "mazeframe-taken").mkdir()
    assert cli("plugins new", name).code
    assert [path.name for path in tmp_path.rglob("*")] == ["mazeframe-taken"]
