import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeframe import DisjointSets, OptionError, UnknownVertexError
from mazeframe.graphs import union

values = st.sampled_from([0, 1, "a", "b", (1, 2), None, 2.5, frozenset()])


@given(st.lists(st.tuples(values, values)), st.sampled_from(["rank", "size", None]), st.booleans())
def test_agrees_with_networkx(pairs, rule, compress):
    everything = {value for pair in pairs for value in pair}
    ours = DisjointSets(everything, union_by=rule, path_compression=compress)
    theirs = nx.utils.UnionFind(everything)
    for a, b in pairs:
        assert ours.union(a, b) == (theirs[a] != theirs[b])
        theirs.union(a, b)
    assert ours.set_count == len(list(theirs.to_sets()))
    assert all(ours.connected(a, b) == (theirs[a] == theirs[b]) for a in ours for b in ours)


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9))))
def test_the_union_kernel_agrees_with_networkx(pairs):
    forest, theirs = np.full(10, -1, np.int32), nx.utils.UnionFind(range(10))
    for a, b in pairs:
        assert union(forest, a, b) == (theirs[a] != theirs[b])
        theirs.union(a, b)
    assert sorted(-forest[forest < 0]) == sorted(map(len, theirs.to_sets()))


@pytest.mark.parametrize(
    ("rule", "array"), [("rank", [-2, 0, 0]), ("size", [-3, 0, 0]), (None, [2, 0, -1])]
)
def test_the_rule_shapes_the_forest(rule, array):
    sets = DisjointSets("abc", union_by=rule)
    sets.union("a", "b")
    sets.union("c", "a")
    assert sets.array == array


@pytest.mark.parametrize(("compress", "array"), [(True, [3, 3, 3, -1]), (False, [1, 2, 3, -1])])
def test_path_compression(compress, array):
    sets = DisjointSets(range(4), union_by=None, path_compression=compress)
    for value in range(3):
        sets.union(value + 1, value)
    assert sets.find(0) == 3
    assert sets.array == array


def test_a_long_chain_needs_no_recursion():
    sets = DisjointSets(range(20_000), union_by=None)
    for value in range(19_999):
        sets.union(value + 1, value)
    assert sets.find(0) == 19_999


def test_misuse():
    with pytest.raises(UnknownVertexError, match="'z'"):
        DisjointSets("ab").find("z")
    with pytest.raises(OptionError, match="'rank'"):
        DisjointSets(union_by="ranks")
