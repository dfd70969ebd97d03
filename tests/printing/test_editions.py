"""Colour, large print, languages, pages as pictures, and the user's own art."""

import io
import re
from pathlib import Path

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import resvg_py
from PIL import Image

import mazeframe as mf
from mazeframe.printing.dressing.theme import run_theme, usual_words
from mazeframe.printing.words import LANGUAGES, OUR_LANGUAGES, translation
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage
from tests.support import built_in

ONE_PAGE = {"age": 4, "seed": 1, "jobs": 1}


def has_color(path):
    pixels = np.asarray(pypdfium2.PdfDocument(path)[0].render(0.5).to_pil().convert("RGB"))
    return np.ptp(pixels, axis=2).max() > 60


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", built_in("theme"))
def test_every_word_is_translated(name, language):
    theme = run_theme(Stage(registry().get("theme", name)))
    translated = translation(OUR_LANGUAGES, language) | translation(theme.languages, language)

    def placeholders(texts):
        return {key: set(re.findall("{.*?}", text)) for key, text in texts.items()}

    assert placeholders(translated) == placeholders(usual_words(theme))


def test_a_words_file_is_told_what_it_leaves_in_english():
    Path("nl.txt").write_text("name = Naam\nmaze = Doolhof {number}\n")
    with pytest.warns(mf.MazeframeWarning, match="English: start, finish, sheet_title, date"):
        mf.sheet("a.pdf", words="nl.txt", key=False, **ONE_PAGE)


@pytest.mark.parametrize("ink", ["black", "color"])
def test_own_art_prints_at_300_dpi_in_the_editions_ink(ink):
    Image.new("RGB", (450, 300), "red").save("a.jpg")
    Path("b.svg").write_text('<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    mf.sheet("a.pdf", character="a.jpg", goal="b.svg", ink=ink, **ONE_PAGE)
    with pdfplumber.open("a.pdf") as pdf:
        dpis = [72 * image["srcsize"][0] / image["width"] for image in pdf.pages[0].images]
    assert len(dpis) == 2
    assert min(dpis) >= 299.9
    assert has_color("a.pdf") == (ink == "color")


def test_art_that_is_too_coarse_is_refused():
    Image.new("RGB", (200, 200), "red").save("a.png")
    with pytest.raises(mf.FileError, match=r"a\.png.*300 DPI"):
        mf.sheet("a.pdf", character="a.png")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('scenery = ["../a.png"]', "outside"),
        ('frames = "road"', "did you mean 'frame'"),
        ('[[pairing]]\ncharacter = "cat"', "pairing 1 has no goal"),
        ("frame = ", "not valid TOML"),
    ],
)
def test_a_mistake_in_a_theme_folder_is_named(text, words):
    Path("mine").mkdir()
    Path("mine/theme.toml").write_text(text)
    with pytest.raises(mf.MazeframeError, match=rf"theme\.toml.*{words}"):
        mf.sheet("a.pdf", theme="mine")


@pytest.mark.slow
def test_a_page_as_svg_looks_like_the_same_page_as_png():
    Image.new("RGB", (450, 300), "red").save("a.png")
    for format in ("png", "svg"):
        mf.sheet("a.pdf", theme="sea", goal="a.png", pages="out", page_format=format, **ONE_PAGE)
    for page in ("out/page-001", "out/page-002"):
        drawn = resvg_py.svg_to_bytes(svg_path=f"{page}.svg", dpi=300)
        png, svg = (
            np.asarray(Image.open(it).convert("L").resize((105, 148), Image.BOX), int)
            for it in (f"{page}.png", io.BytesIO(drawn))
        )
        assert png.min() < 200
        assert abs(png - svg).max() < 40


@pytest.mark.slow
def test_large_print_in_colour():
    made = mf.book("a.pdf", count=18, large_print=True, ink="color", save_mazes="m", seed=1)
    assert made.spine_inches == round(made.pages * 0.002347, 4)
    assert min(mf.load(path).print_spec.door for path in Path("m").iterdir()) >= 6
    with pdfplumber.open("a.pdf") as pdf:
        assert "Age" not in "".join(page.extract_text() for page in pdf.pages)
        assert min(char["size"] for page in pdf.pages[2:] for char in page.chars) >= 15.9


def test_a_figures_eyes_are_solid_and_are_stored():
    maze = mf.generate(shape="jack-o-lantern", age=7, seed=1)
    again = mf.load(io.BytesIO(mf.render(maze, "json")))
    assert len(again.topology.details) >= 3
    assert mf.render(again, "png", dpi=30) == mf.render(maze, "png", dpi=30)
    assert not mf.generate(shape="ring", age=7, seed=1).topology.details


@pytest.mark.slow
def test_a_mix_stays_a_mix_at_the_longest_time():
    with pytest.warns(mf.MazeframeWarning, match="shorter"):
        mf.sheet("a.pdf", count=2, minutes=7, shape="none,heart", save_mazes="m", key=False, seed=2)
    assert sum("shape" in mf.load(path).recipe for path in Path("m").iterdir()) == 1
