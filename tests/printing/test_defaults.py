"""What is on the page when the user asks for nothing special."""

import numpy as np
import pytest

import mazeframe as mf
from mazeframe.printing.book.chapters import span_in_words
from mazeframe.printing.book.plan import BookPlan
from tests.printing.reading_back import pages, strokes

RED = (0xE0 / 255, 0x20 / 255, 0x20 / 255)


def routes(path):
    return [bool(strokes(page, RED)) for page in pages(path)]


def test_a_childs_pdf_has_its_answer_overleaf(cli):
    cli("generate --age 5 -o cat.pdf")
    cli("generate --age 5 -o blank.pdf --key key.pdf")
    cli("generate -o plain.pdf")
    found = [routes(f"{name}.pdf") for name in ("cat", "blank", "key", "plain")]
    assert found == [[False, True], [False], [True], [True]]


def test_a_themed_sheet_with_no_key_keeps_its_seed():
    mf.sheet("sheet.pdf", theme="sea", key=False, seed=4321)
    assert "4321" in pages("sheet.pdf")[0].extract_text()


def test_a_hidden_picture_says_to_shade_the_route():
    mf.sheet("sheet.pdf", reveal="heart", size="30x30", seed=1)
    assert "Shade every square" in pages("sheet.pdf")[0].extract_text()


def test_a_chapters_range_is_that_of_its_pages():
    plan = BookPlan({"minutes": "0.4..1.5", "count": 20, "seed": 1})
    puzzles = [plan.series.puzzle(index) for index in (0, 12, 19)]
    spans = [span_in_words(part, plan.words).text for part in (puzzles, puzzles[1:])]
    assert spans == ["About 25 seconds – About 1.5 minutes", "About 1–1.5 minutes"]


def test_stair_letters_are_seven_points_in_the_answers_too():
    mf.sheet("sheet.pdf", floors=2, size="18x18", count=2, seed=1, save_mazes="kept")
    for page in pages("sheet.pdf"):
        fills = [each for each in page.curves if each["fill"] and len(each["pts"]) > 12]
        # A badge is 1.85 high for a capital of 1.05, which is two thirds of its type size.
        assert np.median([each["height"] for each in fills]) >= 7 * 2 / 3


@pytest.mark.slow
def test_a_covers_lines_are_as_thick_as_kdp_asks():
    mf.book("book.pdf", cover="cover.pdf", count=20, difficulty="6..8", seed=1)
    (cover,) = pages("cover.pdf")
    assert min(each["linewidth"] for each in cover.curves + cover.lines if each["stroke"]) >= 0.75


def test_a_number_for_printed_music_is_no_isbn():
    with pytest.raises(mf.OptionError, match="ISMN"):
        mf.book("book.pdf", isbn="979-0-2600-0043-8")
