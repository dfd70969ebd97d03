"""No picture gets a wrong answer, and ordinary ones are read as rooms.

MAZEFRAME_PICTURES=2000 runs that many cases, and MAZEFRAME_PICTURE_SEED is the seed of the first.
Those cases are in the slow tier, so give `-m slow`.
"""

import io
import os
from collections import Counter

import pytest

import mazeframe as mf
from mazeframe.remarks import collecting_remarks
from tests.plugins.readers.drawn_pictures import crosses_a_wall, is_drawn_as, is_right, random_case
from tests.support import loaded

COUNT = int(os.environ.get("MAZEFRAME_PICTURES", "120"))
FIRST_SEED = int(os.environ.get("MAZEFRAME_PICTURE_SEED", "0"))


def outcome_of(case):
    try:
        maze = loaded(case.data, **case.options)
        if is_right(case, maze):
            return "read"
        return "another maze" if is_drawn_as(maze, case.data) else "wrong"
    except mf.FileError:
        pass
    try:
        with collecting_remarks() as remarks:
            trace = mf.trace(io.BytesIO(case.data), **case.options)
    except mf.FileError:
        return "asked"
    if crosses_a_wall(case, trace):
        if case.lost_walls:
            return "another maze"
        return "warned" if remarks else "wrong"
    return "traced"


@pytest.mark.slow
def test_none_is_solved_wrongly_and_most_mild_ones_are_read():
    mild, harsh, wrong = Counter(), Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + COUNT):
        case = random_case(seed)
        outcome = outcome_of(case)
        (mild if case.is_mild else harsh)[outcome] += 1
        if outcome == "wrong":
            wrong.append((seed, case.story))
    print(f"mild: {dict(mild)}; others: {dict(harsh)}")
    assert not wrong
    assert mild["read"] >= 0.85 * mild.total()
