from importlib.resources import files

import pytest

import mazeframe as mf
from tests.learning.oracle import labels_along, obeys
from tests.printing.reading_back import pages


def test_each_pupil_has_the_instruction_and_a_different_maze():
    names = ["Ada", "Bo", "Cy"]
    mf.sheet("class.pdf", names=names, labels="count:2", seed=1, save_mazes="kept", jobs=1)
    for page in pages("class.pdf")[:3]:
        assert "Count in 2s to find the way: 2, 4, 6" in page.extract_text()
    mazes = [mf.load(f"kept/00{number}.json") for number in (1, 2, 3)]
    assert len({tuple(maze.solution.rooms) for maze in mazes}) == 3
    assert all(obeys("count:2", labels_along(maze, maze.solution.rooms)) for maze in mazes)


def test_a_book_grows_with_the_age_and_shows_no_level():
    mf.book("book.pdf", count=18, labels="word:(a<b)", age="4..9", save_mazes="kept", jobs=1)
    rooms = [mf.load(f"kept/{number:03}.json").topology.room_count for number in (1, 9, 18)]
    assert rooms == pytest.approx([20, 30, 64], rel=0.2)
    how_to_play, first = (page.extract_text() for page in pages("book.pdf")[2:5:2])
    assert "Obey the rule" in how_to_play
    assert "\u201c(a<b)\u201d" in first
    assert "Level" not in first


def test_the_users_font_draws_the_labels():
    font = files("font_source_sans_pro") / "files" / "SourceSansPro-It.ttf"
    plain, italic = (mf.generate(labels="word:cat", seed=1, font=each) for each in (None, font))
    assert plain == italic
    assert mf.render(plain, "svg") != mf.render(italic, "svg")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rooms": 300, "per_page": 6}, "they need 7 pt"),
        ({"minutes": 2}, "`minutes` .* `labels`"),
    ],
)
def test_a_sheet_refuses_what_it_cannot_print(options, message):
    with pytest.raises(mf.OptionError, match=message):
        mf.sheet("a.pdf", labels="count:2", seed=1, **options)


def test_a_name_too_long_for_large_labels_does_not_stop_the_class():
    names = ["Bo", "Oluwadamilolawamiri"]
    with pytest.warns(mf.MazeframeWarning, match="so its maze is plain"):
        mf.sheet("class.pdf", names=names, name_shapes=True, labels="count:2", seed=1, jobs=1)
    assert "Count in 2s" in pages("class.pdf")[1].extract_text()
