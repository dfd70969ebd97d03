"""A stranger's shape and modifier work wherever ours do."""

import networkx as nx
import pytest

import mazeframe as mf
from tests.support import graph_of

STRANGER = '''
def kite():
    """For a windy day."""
    return [(2, 0), (4, 2), (2, 6), (0, 2)]

def notch(topology, rng, *, corners: int = 1):
    """Take out some corners."""
    gone = [topology.room_near(*corner) for corner in [(1, 0), (0, 1)][:corners]]
    return topology.subset([room not in gone for room in range(topology.room_count)])

def idle(maze, rng):
    """Do nothing."""
    return maze

@hookimpl
def register_shapes(register):
    register(kite)

@hookimpl
def register_modifiers(register):
    register(notch, flat_only=True, keeps_grid=True, shortcut=True, off=0)

@hookimpl
def register_transforms(register):
    register(idle)
'''


@pytest.fixture(autouse=True)
def _stranger(install):
    install("stages", STRANGER)


def test_a_modifier_has_a_flag_and_a_shortcut_and_is_kept_in_the_recipe(cli):
    for line in "--modifier notch --corners 2", "--notch 2":
        assert cli(f"generate --size 5x5 {line} -o maze.json").code == 0
        maze = mf.load("maze.json")
        assert maze.topology.room_count == 23
        assert mf.generate(**maze.recipe) == maze


@pytest.mark.parametrize("options", [{"shape": "kite"}, {"notch": 1}, {"transform": "idle"}])
def test_each_meets_an_age_with_bridges(options):
    maze = mf.generate(age=7, weave=0.3, seed=1, **options)
    assert maze.topology.links
    assert 35 <= nx.shortest_path_length(graph_of(maze), *maze.ends) <= 90


def test_a_conflict_is_worded_from_what_the_stranger_declares():
    with pytest.raises(mf.OptionError, match=r"`notch` works on flat mazes only, and .* seams"):
        mf.generate(topology="cube", notch=1)


def test_labels_go_with_a_pupils_own_level():
    pupils = [mf.Pupil("Ada", level=2), mf.Pupil("Omar", level=7)]
    mf.sheet("a.pdf", names=pupils, labels="count:1", save_mazes="kept", seed=1)
    easier, harder = (mf.load(f"kept/00{number}.json") for number in (1, 2))
    assert 2 * len(easier.labels) < len(harder.labels)
