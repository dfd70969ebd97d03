import io
from pathlib import Path

import numpy as np
import pdfplumber
import pypdfium2
import pytest
from pdfminer.pdftypes import resolve1

import mazeframe as mf
from mazeframe.printing.book import kdp
from mazeframe.printing.book.plan import BookPlan
from mazeframe.printing.cover.wrap import cover_pdf
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import Box
from tests.printing.reading_back import pages
from tests.support import built_in

LONG_TITLE = "The Very Big and Wonderful Book of Winding Mazes for Rainy Days and Long Journeys"


def checked_cover(pdf, trim, page_count, inches_a_page=0.002252):
    """The cover's page, once it is seen to keep KDP's rules. The figures here are in inches."""
    (page,) = pdfplumber.open(io.BytesIO(pdf)).pages
    width, height = map(float, trim.split("x"))
    back_fold = 0.125 + width
    front_fold = back_fold + page_count * inches_a_page
    assert (page.width / 72, page.height / 72) == pytest.approx(
        (front_fold + width + 0.125, height + 0.25), abs=0.001
    )
    for letter in page.chars:
        left, right, top, bottom = (letter[side] / 72 for side in ("x0", "x1", "top", "bottom"))
        assert 0.25 < top < bottom < height
        if letter["upright"]:
            assert letter["size"] >= 7
            assert 0.25 < left < right < back_fold or front_fold < left < right < front_fold + width
        else:
            assert back_fold + 0.0625 < left < right < front_fold - 0.0625
    for font in resolve1(page.page_obj.resources["Font"]).values():
        assert "FontFile2" in resolve1(resolve1(font)["FontDescriptor"])
    assert "ExtGState" not in page.page_obj.resources

    dpi = 40
    pixels = np.array(pypdfium2.PdfDocument(pdf)[0].render(scale=dpi / 72).to_pil().convert("RGB"))
    right, bottom = int((back_fold - 0.25) * dpi), int((height + 0.125 - 0.25) * dpi)
    assert (pixels[bottom - 46 : bottom - 1, right - 78 : right - 1] == 255).all()
    assert (pixels[[0, 0, -2, -2], [0, -2, 0, -2]].min(axis=1) < 240).all()
    return page


@pytest.mark.slow
def test_one_command_gives_both_files(cli):
    line = "book --count 12 --age 4..6 --theme animals --seed 4321 --cover cover.pdf -o book.pdf"
    cli(line, "--title", "Zoo & <Me>", "--author", "A. Writer", "--blurb", "Twelve mazes.")
    interior = [page.extract_text() for page in pages("book.pdf")]
    cover = checked_cover(Path("cover.pdf").read_bytes(), "8.5x11", len(interior))
    text = " ".join(cover.extract_text(use_text_flow=True).split())
    for words in ("Zoo & <Me>", "A. Writer", "Twelve mazes.", "Ages 4\u20136", "12 mazes"):
        assert words in text
    assert all(letter["upright"] for letter in cover.chars)
    for words in ("Copyright", "belongs to", "Contents", "Chapter 3", "Maze Master"):
        assert words in " ".join(interior)
    assert "4321" not in " ".join(interior)


@pytest.mark.sampled(1)
def cover_of(plan, *arguments):
    return cover_pdf(plan.cover_design, plan.design, *arguments)


@pytest.mark.sampled(4)
@pytest.mark.parametrize("design", built_in("cover"))
@pytest.mark.parametrize("theme", ["animals", None])
@pytest.mark.parametrize("trim", ["5x8", "8.25x6", "8.5x8.5"])
def test_long_words_fit_the_narrowest_the_widest_and_a_square_trim(trim, theme, design):
    words = {"title": LONG_TITLE, "subtitle": LONG_TITLE, "author": "A. Writer and B. Painter"}
    cover = {"cover": True, "cover_design": design, "seed": 1}
    plan = BookPlan({"trim": trim, "theme": theme, "age": theme and "5..8"} | cover | words)
    puzzles = [plan.design.maze_for_show(9, size=(6, 5))]
    pdf = cover_of(plan, kdp.Wrap(trim, "cream", 200), f"{LONG_TITLE}. " * 6, puzzles)
    page = checked_cover(pdf, trim, 200, inches_a_page=0.0025)
    assert "Rainy" in "".join(letter["text"] for letter in page.chars if not letter["upright"])


@pytest.mark.parametrize("title", ["Лабиринты", "متاهات للأطفال", "भूलभुलैया", "たのしい迷路"])
def test_a_title_in_any_script(title):
    plan = BookPlan({"age": 5, "title": title, "seed": 1})
    checked_cover(cover_of(plan, kdp.Wrap("5x8", "white", 150), title, []), "5x8", 150)


def test_the_cover_comes_back_in_the_document():
    options = {"count": 18, "difficulty": 2, "trim": "5.06x7.81", "cover": True, "seed": 1}
    document = BookPlan(options).build()
    checked_cover(document.cover_pdf, "5.06x7.81", document.page_count)
    assert not list(Path().iterdir())


def test_a_spine_too_thin_for_legible_text_is_reported():
    with pytest.warns(mf.MazeframeWarning, match="spine is left plain"):
        cover_of(BookPlan({"seed": 1}), kdp.Wrap("6x9", "white", 80), "", [])


def test_neither_file_is_written_if_one_cannot_be():
    with pytest.raises(mf.FileError):
        mf.book("book.pdf", count=18, difficulty=2, cover="no/such/cover.pdf")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("box", "fault"), [(Box(10, 300, 200, 320), "edge"), (Box(300, 40, 400, 60), "barcode")]
)
def test_the_last_check_goes_by_what_was_drawn(box, fault):
    wrap = kdp.Wrap("6x9", "white", 200)
    assert wrap.size == pytest.approx((12.7 * 72, 9.25 * 72), abs=0.05)
    cover = Pages(wrap.size, 7)
    cover.new_page()
    cover.write("Text", box, 10)
    with pytest.raises(mf.OptionError, match=fault):
        kdp.check_cover(wrap, cover, cover.inked[0])


def test_the_next_volume_has_the_design_but_other_hues_and_another_lead():
    Path("p").mkdir()
    text = 'format = 1\ntheme = "easter"\nseed = 4\ncover_design = "spotlight"\n'
    Path("p/project.toml").write_text(text)
    first, second = (BookPlan({option: "p"}) for option in ("project", "after"))
    assert first.cover_design.plugin is second.cover_design.plugin
    assert first.design.palette != second.design.palette
    assert first.design.pairing.character != second.design.pairing.character
    assert second.design.full_subtitle == "Volume 2"
