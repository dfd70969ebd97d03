import json
import re
from pathlib import Path

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

import mazeframe as mf
from mazeframe.printing.book import kdp
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import Box
from tests.printing.reading_back import pages, quarter, shows, strokes


def margins(page):
    marks = page.chars + page.curves + page.lines + page.rects
    left, right = min(it["x0"] for it in marks), page.width - max(it["x1"] for it in marks)
    top, bottom = min(it["top"] for it in marks), page.height - max(it["bottom"] for it in marks)
    inside, outside = (left, right) if page.page_number % 2 else (right, left)
    return inside / 72, min(outside, top, bottom) / 72


def test_a_book_keeps_kdps_rules(cli):
    line = "book --count 20 --trim 6x9 --difficulty 2..8 --seed 1 --save-mazes kept -o book.pdf"
    assert "28 pages, spine 0.063 in" in cli(line, "--title", "Rain & <Shine>").err
    pdf, mazes = pdfplumber.open("book.pdf"), [mf.load(it) for it in sorted(Path("kept").iterdir())]
    efforts = [mf.analyze(maze).effort for maze in mazes]
    assert (efforts, len(set(mazes)), len(pdf.pages), pdf.metadata) == (sorted(efforts), 20, 28, {})
    assert "Rain & <Shine>" in " ".join(pdf.pages[0].extract_text().split())

    for page in pdf.pages[:-1]:
        inside, other = margins(page)
        assert (page.width, page.height, page.annots, page.images) == (432, 648, [], [])
        assert inside > 0.62
        assert other > 0.48
        assert min(letter["size"] for letter in page.chars) >= 7
        assert all(it["linewidth"] >= 0.75 for it in page.curves + page.lines if it["stroke"])
        for font in resolve1(page.page_obj.resources["Font"]).values():
            assert "FontFile2" in resolve1(resolve1(font)["FontDescriptor"])
    for index, maze in enumerate(mazes):
        page, key = pdf.pages[2 + index], pdf.pages[22 + index // 4]
        words = page.extract_text().split()
        assert (words[:2], words[-1]) == (["Maze", str(index + 1)], str(index + 3))
        assert shows(strokes(page, 0), maze)
        assert shows(quarter(strokes(key, 0.52), index % 4), maze)


def test_blank_backs_and_the_gutter_of_a_thick_book():
    made = mf.book("book.pdf", count=70, difficulty=2, blank_backs=True, stock="cream", seed=1)
    found = pages("book.pdf")
    assert (made.pages, len(found), made.spine_inches) == (160, 160, 0.4)
    assert [bool(page.chars) for page in found[2:6]] == [True, False] * 2
    assert margins(found[2])[0] >= 0.75


def test_a_mixture_is_the_same_on_any_number_of_cores():
    mix = {"topology": "grid,hex", "shape": ["none", "heart"], "generator": "eller,wilson"}
    for jobs in (1, 2):
        mf.book(
            f"{jobs}.pdf", count=18, difficulty="3..5", seed=1, jobs=jobs, save_mazes="kept", **mix
        )
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
    recipes = [json.loads(path.read_text())["recipe"] for path in Path("kept").iterdir()]
    assert len({tuple(map(recipe.get, mix)) for recipe in recipes}) == 6


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 5}, "`count`.* 17 to 470"),
        ({"count": 500}, "`count`.* 17 to 470"),
        ({"margin": 0.1}, "`margin`"),
        ({"difficulty": "9..2"}, "2..9"),
        ({"title": "W" * 300}, "too long"),
        ({"count": 450, "stock": "cream"}, "24 to 550 at 8.5x11 on cream"),
        (
            {"count": 620, "trim": "6x9", "difficulty": 9, "keys_per_page": 6, "stock": "cream"},
            "use a `count` from",
        ),
        ({"isbn": "978-0-306-40615-8"}, "check digit"),
        ({"isbn": "12345"}, "13 digits"),
        ({"chapters": True, "difficulty": 3}, "get harder"),
        ({"blurb": "Buy it"}, "`cover`"),
        ({"cover": "book.pdf"}, "two outputs"),
        ({"cover": "cover.pdf", "blurb": "Far too long. " * 900}, "too long"),
        ({"count": 20, "generator": "none", "size": "5x5"}, "no path"),
    ],
)
def test_a_refusal_says_what_to_change_and_writes_nothing(options, cause):
    made = []
    with pytest.raises(mf.OptionError, match=cause):
        mf.book("book.pdf", seed=1, progress=made.append, **options)
    assert (made, list(Path().iterdir())) == ([], [])


@pytest.mark.slow
def test_answers_that_would_be_too_small_get_more_room():
    made = mf.book("book.pdf", count=20, trim="5x8", keys_per_page=6, difficulty=8.5, seed=1)
    found = pages("book.pdf")
    answers = " ".join(page.extract_text() for page in found[22:])
    assert made.pages == len(found) > 26
    assert re.findall(r"Maze (\d+)", answers) == [str(number) for number in range(1, 21)]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("blank_backs", [False, True])
def test_the_extra_pages_and_the_contents_agree(blank_backs):
    extras = dict.fromkeys(["belongs_to", "example", "chapters", "certificate"], True)
    small_print = {"author": "A. Writer", "year": 2030, "isbn": "978-0-306-40615-7"}
    mf.book(
        "book.pdf",
        count=12,
        difficulty="2..4",
        blank_backs=blank_backs,
        weave=0.5,
        seed=1,
        **extras,
        **small_print,
    )
    texts = [" ".join(page.extract_text().split()) for page in pages("book.pdf")]
    assert "Copyright © 2030 A. Writer" in texts[1]
    assert "ISBN 978-0-306-40615-7" in texts[1]
    assert "belongs to" in texts[2]
    for name in ("First steps", "The big challenge", "Answers"):
        number = int(re.search(rf"{name} (\d+)", texts[4])[1])
        assert name in texts[number - 1]
    assert "bridge" in texts[5]
    assert "stairs" not in texts[5].lower()
    assert "Here is the way" in texts[5]
    assert "all 12 mazes" in texts[-2]


def test_the_last_check_goes_by_what_was_drawn():
    book = Pages((432, 648), 7)
    for _ in range(24):
        book.new_page()
        book.write("Text", Box(20, 100, 200, 120), 10)
    with pytest.raises(mf.OptionError, match="page 1 prints in its margin"):
        kdp.check(book, b"")
