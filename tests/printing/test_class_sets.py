"""A maze to suit each pupil."""

import re
from pathlib import Path

import pytest

import mazeframe as mf
from mazeframe.remarks import collecting_remarks
from tests.printing.reading_back import pages


def class_set(names, **options):
    """The mazes in page order, and the remarks."""
    with collecting_remarks() as remarks:
        mf.sheet("class.pdf", names=names, seed=1, jobs=1, save_mazes="kept", **options)
    return [mf.load(path) for path in sorted(Path("kept").iterdir())], "\n".join(map(str, remarks))


def levels(mazes):
    return pytest.approx([mf.analyze(maze).level for maze in mazes], abs=0.25)


def test_a_level_column_sets_each_maze_and_does_not_show():
    Path("class.csv").write_text("Name;Level\nAda;hard\nBo;2,5\nCy;Level 5\nDi;\nEd;Gold\n")
    mazes, remarks = class_set("class.csv")
    assert levels(mazes) == [7, 2.5, 5, 3, 3]
    assert "'Gold', is not used" in remarks
    assert "get the default: Di; Ed" in remarks
    for page in pages("class.pdf"):
        assert not re.search("level|hard|gold", page.extract_text(), re.IGNORECASE)


def test_an_age_column_sets_each_maze_and_does_not_show():
    Path("class.csv").write_text("Name,Age\nAda,7y 3m\nBo,4\n")
    (ada, bo), remarks = class_set("class.csv")
    assert 35 <= mf.solve(ada).moves <= 90
    assert 8 <= mf.solve(bo).moves <= 18
    assert not remarks
    for page in pages("class.pdf"):
        assert not re.search(r"\bage\b|[47]", page.extract_text(), re.IGNORECASE)


def test_pupils_from_python():
    pupils = [mf.Pupil("Ada", level=6), {"name": "Bo", "level": "2"}, "Cy"]
    assert levels(class_set(pupils)[0]) == [6, 2, 3]
    with pytest.raises(mf.OptionError, match="a pupil in `names`"):
        class_set([{"name": "Ada", "levle": 3}])


def test_the_command_line_wins_and_gives_the_mazes_of_a_plain_list():
    mazes, remarks = class_set([mf.Pupil("Ada", 7), mf.Pupil("Bo", age=4)], difficulty="easy")
    assert "`difficulty` applies to everyone" in remarks
    assert mazes == class_set(["Ada", "Bo"])[0]


def test_a_pupils_age_holds_in_a_braided_maze():
    (maze,), remarks = class_set([mf.Pupil("Ada", age=7)], braid=0.3)
    assert not remarks
    assert 35 <= mf.analyze(maze).solution_length <= 90
    assert mf.analyze(maze).loops


def test_a_refusal_says_that_the_age_came_from_the_list():
    with pytest.raises(mf.OptionError, match=r"pupils' own levels and ages.*`per_page`"):
        class_set([mf.Pupil("Ada", age=4)], per_page=6)


def test_each_maze_spells_a_first_name_and_a_spare_is_plain():
    mazes, _ = class_set(["Lovelace, Ada", "Bo Diaz (3B)"], name_shapes=True, count=3)
    assert [maze.recipe.get("text") for maze in mazes] == ["Ada", "Bo", None]
    assert levels(mazes) == [3, 3, 3]


def test_each_pupil_keeps_their_own_name_when_ages_rise():
    mazes, _ = class_set(["Ann", "Jo", "Bo"], name_shapes=True, age=9)
    assert [maze.recipe["text"] for maze in mazes] == ["Ann", "Jo", "Bo"]


@pytest.mark.slow
def test_a_long_name_does_not_stop_the_class():
    (maze,), remarks = class_set(["Alexandria"], name_shapes=True, difficulty=1, paper="A5")
    assert "'Alexandria' does not fit" in remarks
    assert "text" not in maze.recipe


@pytest.mark.parametrize(
    ("options", "cause"),
    [({}, "needs `names`"), ({"names": ["Ada"], "shape": "heart"}, "or `shape`, not both")],
)
def test_name_shapes_refuses_what_it_cannot_go_with(options, cause):
    with pytest.raises(mf.OptionError, match=cause):
        mf.sheet("class.pdf", name_shapes=True, **options)


def ages(mazes):
    return [maze.recipe.get("age") for maze in mazes]


@pytest.mark.parametrize(
    "text", ["Name,Age\nAda,72 months", "Name,Age (months)\nAda,75", "Name,Age\nAda,06/03"]
)
def test_an_age_in_months(text):
    Path("class.csv").write_text(text)
    assert ages(class_set("class.csv")[0]) == [6]


def test_an_age_that_could_be_months_is_refused():
    with pytest.raises(mf.OptionError, match="months or in years"):
        class_set([mf.Pupil("Ada", age="72")])


def test_a_pupil_with_no_age_and_a_spare_get_the_age_of_the_class():
    pupils = [mf.Pupil("Ada", age=4), mf.Pupil("Bo", age=5), mf.Pupil("Cy", age=5), "Di"]
    mazes, remarks = class_set(pupils, count=5)
    assert ages(mazes) == [4, 5, 5, 5, 5]
    assert "the class's age, 5: Di" in remarks


def test_a_teachers_own_column_and_groups(cli):
    Path("class.csv").write_text("Name,Maths level\nAda,WTS\nBo,exs\nCy,\n")
    assert "--level-column 'Maths level'" in cli("sheet --names class.csv -o plain.pdf").err
    options = {"level_column": "maths level", "groups": "WTS=age 4, EXS=level 5", "age": 6}
    mazes, _ = class_set("class.csv", **options)
    assert ages(mazes) == [4, None, 6]
    assert levels(mazes[1:2]) == [5]
    with pytest.raises(mf.OptionError, match="WTS=age 5 or WTS=level 4"):
        class_set("class.csv", **options | {"groups": "WTS=5"})
