import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeframe as mf
from tests.support import every_topology, loaded, solved

STORED = {
    topology: solved(mf.generate(topology=topology, size=(2, 3), seed=1), "json")
    for topology in ("grid", "hex")
}


@every_topology
@pytest.mark.parametrize("shape", [None, "ring"])
def test_it_reopens_whole(topology, shape):
    maze = mf.generate(topology=topology, shape=shape, rooms=150, braid=0.3, seed=1)
    again = loaded(solved(maze, "json"))
    assert again.solution == mf.solve(maze)
    assert [solved(again, format) for format in ("json", "svg")] == [
        solved(maze, format) for format in ("json", "svg")
    ]
    assert mf.generate(**again.recipe) == maze


def test_it_may_be_reformatted():
    pretty = json.dumps(json.loads(STORED["hex"]), indent=2, sort_keys=True)
    assert loaded("\ufeff" + pretty.replace("\n", "\r\n")) == loaded(STORED["hex"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "version 4; upgrade"),
        ({"format": "other"}, "not a maze"),
        ({"open": [99]}, "no wall 99"),
        ({"start": 6}, "no room 6"),
        ({"solution": [0, 5]}, "no door"),
        ({"walls": [[0, 9]]}, "does not exist"),
        ({"rooms": [[0.5, "x"]]}, "pairs of numbers"),
        ({"grid": {"rows": 3, "columns": 2}}, "grid"),
    ],
)
def test_an_inconsistent_file(change, cause):
    with pytest.raises(mf.FileError, match=cause):
        loaded(json.dumps(json.loads(STORED["grid"]) | change))


def test_a_cut_file():
    for length in range(1, len(STORED["grid"]) - 1, 7):
        with pytest.raises(mf.FileError, match="cut short"):
            loaded(STORED["grid"][:length])


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["rows", "columns"]), inner)
    ),
)


@pytest.mark.slow
@pytest.mark.parametrize("topology", STORED)
@given(value=junk)
def test_any_value_under_any_key_is_read_or_refused(topology, value):
    document = json.loads(STORED[topology])
    for key in document:
        try:
            maze = loaded(json.dumps(document | {key: value}))
        except mf.MazeframeError as error:
            assert not isinstance(error, mf.PluginError)  # noqa: PT017
        else:
            assert mf.render(maze, "svg")
