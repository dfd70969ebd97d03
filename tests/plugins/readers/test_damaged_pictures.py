"""No picture is read wrongly, and ordinary ones are read.

MAZEFRAME_PICTURES=1500 runs that many cases, and MAZEFRAME_PICTURE_SEED is the seed of the first.
"""

import os
from collections import Counter

import pytest

import mazeframe as mf
from tests.plugins.readers.drawn_pictures import is_right, random_case
from tests.support import loaded

COUNT = int(os.environ.get("MAZEFRAME_PICTURES", "80"))
FIRST_SEED = int(os.environ.get("MAZEFRAME_PICTURE_SEED", "0"))


@pytest.mark.filterwarnings("ignore::mazeframe.MazeframeWarning")
def test_none_is_read_wrongly_and_most_mild_ones_are_read():
    mild, harsh, wrong = Counter(), Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + COUNT):
        case = random_case(seed)
        try:
            outcome = "right" if is_right(case, loaded(case.data, **case.options)) else "wrong"
        except mf.FileError:
            outcome = "refused"
        (mild if case.is_mild else harsh)[outcome] += 1
        if outcome == "wrong":
            wrong.append((seed, case.story))
    print(f"mild: {dict(mild)}; others: {dict(harsh)}")
    assert not wrong
    assert mild["right"] >= 0.9 * mild.total()
