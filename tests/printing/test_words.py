import re
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest

import mazeframe as mf
from mazeframe.printing.dressing.theme import usual_words
from mazeframe.printing.words import Words
from tests.printing.reading_back import pages

TO_GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπθρστθωςχυζ")


def in_greek_letters(text):
    return re.sub(
        r"\{\w+\}|([A-Za-z])", lambda m: m[1].lower().translate(TO_GREEK) if m[1] else m[0], text
    )


GREEK = {key: in_greek_letters(text) for key, text in usual_words(None).items()}


def text_of(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (mf.sheet, {"count": 2, "topology": "grid,polar"}),
        (mf.book, {"count": 18, "difficulty": 2}),
        (mf.sheet, {"count": 2, "labels": "count:2"}),
        (mf.sheet, {"count": 2, "floors": 2, "weave": 0.5, "wrap": "cylinder", "size": "8x8"}),
        (mf.book, {"count": 18, "age": 5}),
        (mf.book, {"count": 18, "minutes": "0.5..1.5"}),
    ],
)
def test_no_english_remains_when_every_word_is_replaced(make, options):
    make("greek.pdf", words=GREEK, seed=1, jobs=1, **options)
    text = text_of("greek.pdf")
    assert "μαζε 2" in text
    assert not re.findall("[A-Za-z]+", text)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["animals", "classic"])
def test_no_english_remains_in_a_whole_book_and_its_cover(theme, cli):
    cli(f"words --theme {theme} -o words.txt")
    entries = [line.partition("=") for line in Path("words.txt").read_text("utf-8").splitlines()]
    words = {key: in_greek_letters(text) for key, _, text in entries if text and key[0] != "#"}
    options = {"count": 16, "isbn": "080442957X", "cover": "cover.pdf", "seed": 1}
    mf.book("book.pdf", theme=theme, words=words, difficulty="2..3", **options)
    assert re.findall("[A-Za-z]+", text_of("book.pdf") + text_of("cover.pdf")) == ["X"]


def test_the_names_of_floors_are_replaced_too():
    def curves(**words):
        mf.sheet("floors.pdf", count=1, floors=2, size="5x5", seed=1, key=False, words=words)
        return len(pages("floors.pdf")[0].curves)

    assert curves() - curves(floor="{number}") == 2 * len("Floor")


def test_the_printed_table_reads_back_as_it_is(cli):
    cli("words -o words.txt")
    assert Words.chosen("words.txt", None, usual_words(None)).own == usual_words(None)


def test_a_file_may_be_typed_loosely():
    Path("w.txt").write_bytes(
        "\ufeff# Mine\r\n\r\n Sheet title=a = b # c \r\nSTART =Départ".encode()
    )
    assert Words.chosen("w.txt", None).own == {"sheet_title": "a = b # c", "start": "Départ"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strat = Go", "unknown key 'strat'; did you mean 'start'"),
        ("maze = N° {numéro}", "cannot have {numéro}.*use {number}"),
        ("maze = {number.__class__}", "cannot have"),
        ("start = Go {", "cannot have {"),
        ("start: Go", "no = sign"),
        ("date = Jour", "given twice"),
        ("start = \ue000", "cannot print"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(line, cause):
    Path("w.txt").write_text(f"date = Tag\n\n{line}\n", encoding="utf-8")
    with pytest.raises(mf.MazeframeError, match=f"w.txt: line 3.*{cause}"):
        mf.sheet("sheet.pdf", words="w.txt")


@pytest.mark.parametrize("make", [mf.sheet, mf.book])
def test_the_words_file_is_never_overwritten(make):
    Path("w.txt").write_text("start = Go")
    with pytest.raises(mf.OptionError, match="is an input"):
        make("w.txt", words="w.txt")


def test_the_seed_can_be_left_off(cli):
    cli("sheet --seed 4321 -o with.pdf")
    cli("sheet --seed 4321 --no-show-seed -o without.pdf")
    assert "4321" in text_of("with.pdf")
    assert "4321" not in text_of("without.pdf")
