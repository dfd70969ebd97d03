import pytest
import shapely

import mazeframe as mf
from mazeframe.io.fonts import REGULAR
from mazeframe.io.text_runs import split_into_runs
from mazeframe.io.typesetting import letters_of, shaped_runs, unbreakable_pieces
from mazeframe_plugins.modifiers.outline.lettering import lettering_area


@pytest.mark.parametrize(("plain", "accented"), [("qx", "q\u0308x"), ("x", "ẍ")])
def test_an_accent_stays_on_its_letter(plain, accented):
    left, top, right, _ = lettering_area(plain, None).bounds
    new_left, new_top, new_right, _ = lettering_area(accented, None).bounds
    assert new_right - new_left == pytest.approx(right - left, abs=0.05)
    assert new_top < top - 0.1


@pytest.mark.parametrize("text", ["AVATAR", "fluffy", "Ty"])
def test_spaced_letters_stand_apart(text):
    assert shapely.get_num_geometries(lettering_area(text, None)) == len(text)


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("", []),
        ("Ann Ольга", [("Ann ", "ltr"), ("Ольга", "ltr")]),
        ("שרה 3.5", [("3.5", "ltr"), ("שרה ", "rtl")]),
        ("שרה 100%", [("100%", "ltr"), ("שרה ", "rtl")]),
        ("שרה $5", [("$5", "ltr"), ("שרה ", "rtl")]),
        ("שרה 2-5", [("2-5", "ltr"), ("שרה ", "rtl")]),
        ("علي 2-5", [("5", "ltr"), ("-", "rtl"), ("2", "ltr"), ("علي ", "rtl")]),
        ("שרה علي ٢٣", [("٢٣", "ltr"), ("علي ", "rtl"), ("שרה ", "rtl")]),
        ("שרה Li (B)", [("Li (B)", "ltr"), ("שרה ", "rtl")]),
        ("שרה Li (B [2])", [("Li (B [2])", "ltr"), ("שרה ", "rtl")]),
        ("שרה (B)", [(")", "rtl"), ("B", "ltr"), ("שרה (", "rtl")]),
        ("to שרה!", [("to ", "ltr"), ("שרה", "rtl"), ("!", "ltr")]),
        ("to 🐱 שרה 12", [("to 🐱 ", "ltr"), ("12", "ltr"), ("שרה ", "rtl")]),
        ("a\n Level(1)", [("a\n Level(1)", "ltr")]),
    ],
)
def test_runs_come_in_order_from_left_to_right(text, runs):
    assert [(run.text, run.direction) for run in split_into_runs(text)] == runs


def test_a_percent_sign_follows_its_number_in_a_hebrew_title():
    leftmost = "".join(run.text for run in shaped_runs("מבוך 100%", REGULAR))
    assert leftmost.startswith("100%")


def test_a_letter_keeps_its_marks():
    assert letters_of("q\u0308น้ำ👍🏽🇫🇷") == ["q\u0308", "น้ำ", "👍🏽", "🇫🇷"]


def test_a_line_may_end_after_a_hyphen_but_not_before_punctuation():
    assert unbreakable_pieces("Anne-Marie gagne !") == ["Anne-", "Marie ", "gagne !"]


@pytest.mark.parametrize("options", [{}, {"age": 6}])
@pytest.mark.parametrize(("text", "message"), [("Zo\udceb", "UTF-8"), ("\u200b", "empty")])
def test_text_that_cannot_be_drawn_is_refused(text, message, options):
    with pytest.raises(mf.OptionError, match=message):
        mf.generate(text=text, **options)


def test_a_file_that_is_not_a_font_is_refused(tmp_path):
    (tmp_path / "notes.ttf").write_text("not a font")
    with pytest.raises(mf.FileError, match=r"is not a font.*`font`"):
        mf.generate(text="A", font=tmp_path / "notes.ttf")
