"""No picture is read wrongly, and ordinary ones are read.

MAZEFRAME_PICTURES=2000 runs that many cases, and MAZEFRAME_PICTURE_SEED is the seed of the first.
Those cases are in the slow tier, so give `-m slow`.
"""

import os
import re
from collections import Counter

import pytest

import mazeframe as mf
from tests.plugins.readers.drawn_pictures import is_right, random_case
from tests.support import loaded

COUNT = int(os.environ.get("MAZEFRAME_PICTURES", "80"))
FIRST_SEED = int(os.environ.get("MAZEFRAME_PICTURE_SEED", "0"))

RARE_SEEDS = [
    *(48, 438, 470, 1308, 1978, 3802262, 4000576, 4002616, 5000564, 5003266, 5003753, 6005943),
    *(6006768, 8005334, 9000288, 9000323, 9000449, 11000382, 20001125, 20001136),
    *(32000536, 32001975, 32004071, 32007517, 33004361, 33006206, 33007797),
]

pytestmark = pytest.mark.filterwarnings("ignore::mazeframe.MazeframeWarning")


def outcome_of(case):
    try:
        return "right" if is_right(case, loaded(case.data, **case.options)) else "wrong"
    except mf.FileError:
        return "refused"


@pytest.mark.sampled(9)
@pytest.mark.parametrize("seed", RARE_SEEDS)
def test_a_rare_picture_that_invites_a_wrong_reading(seed):
    assert outcome_of(random_case(seed)) != "wrong"


def test_a_frame_that_fits_by_chance_does_not_hide_the_maze():
    assert outcome_of(random_case(31001321)) == "right"


@pytest.mark.parametrize("seed", [31001689])
def test_ripples_are_not_walls_even_if_they_would_make_a_perfect_maze(seed):
    case = random_case(seed)
    with pytest.raises(mf.FileError, match="could be wall or floor") as refusal:
        loaded(case.data)
    hint = re.search(r"=([\d.]+)` if all such things are floor", str(refusal.value))
    rows, columns = (count // 2 for count in case.tiles.shape)
    maze = loaded(case.data, wall_threshold=float(hint[1]), grid_size=(rows, columns))
    assert is_right(case, maze)


@pytest.mark.slow
def test_none_is_read_wrongly_and_most_mild_ones_are_read():
    mild, harsh, wrong = Counter(), Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + COUNT):
        case = random_case(seed)
        outcome = outcome_of(case)
        (mild if case.is_mild else harsh)[outcome] += 1
        if outcome == "wrong":
            wrong.append((seed, case.story))
    print(f"mild: {dict(mild)}; others: {dict(harsh)}")
    assert not wrong
    assert mild["right"] >= 0.9 * mild.total()
