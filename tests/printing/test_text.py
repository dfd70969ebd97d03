"""Printed text, against Pillow's rendering with Raqm."""

import sys
from importlib.resources import files

import numpy as np
import pypdfium2
import pytest
import shapely
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, features
from scipy import ndimage

import mazeframe as mf
from mazeframe.io import typesetting
from mazeframe.io.fonts import BOLD, REGULAR, font_file
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.layout.text import text_width, typeset, wrapped
from mazeframe_plugins.modifiers.outline.lettering import lettering_area
from tests.printing.reading_back import pages

SIZE = 128
needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="Raqm is the oracle")

NAMES = {
    "Arabic": "محمد عبد الله",
    "Hebrew": "שָׂרָה כהן",
    "Devanagari": "लक्ष्मी त्रिवेदी",
    "Bengali": "শ্রীকৃষ্ণ",
    "Tamil": "கௌரி",
    "Sinhala": "ශ්\u200dරියානි",
    "Thai": "น้ำผึ้ง ปิ่น",
}


def noto(script):
    return str(files("manimgx_fonts") / f"NotoSans{script}[wght].ttf")


def source_sans_otf():
    return str(files("font_source_sans_pro") / "files" / "SourceSansPro-It.otf")


def cropped(image):
    return np.asarray(image.crop(image.point(lambda grey: grey > 127).getbbox())) > 127


def printed(words):
    document = Pages((2000, 400), 5)
    document.new_page()
    document.write(words, Box(100, 0, 1900, 300), SIZE)
    image = pypdfium2.PdfDocument(document.finish())[0].render().to_pil().convert("L")
    return cropped(image.point(lambda grey: 255 - grey))


def lettered(text, font, size=256):
    """The area of a text maze, as pixels."""
    area = lettering_area(text, font)
    left, top, right, bottom = np.multiply(area.bounds, size)
    y, x = np.mgrid[top + 0.5 : bottom, left + 0.5 : right] / size
    return shapely.contains_xy(area, x, y)


def by_raqm(text, path, weight=None, index=0, size=SIZE, stroke_width=0):
    font = ImageFont.truetype(path, size, index)
    if weight:
        font.set_variation_by_axes([weight])
    image = Image.new("L", (3000, 800))
    ImageDraw.Draw(image).text((100, 200), text, 255, font, stroke_width=stroke_width)
    return cropped(image)


def look_alike(first, second):
    """Whether all the ink of each is within three pixels of the other's, and is as much."""
    shape = np.maximum(first.shape, second.shape)
    first, second = (
        np.pad(ink, [(0, extra) for extra in shape - ink.shape]) for ink in (first, second)
    )
    gaps = [
        ndimage.distance_transform_edt(~a)[b].max() for a, b in [(first, second), (second, first)]
    ]
    return max(gaps) <= 3 and first.sum() == pytest.approx(second.sum(), rel=0.12)


@needs_raqm
@pytest.mark.parametrize(("script", "name"), NAMES.items())
@pytest.mark.parametrize("ours", [REGULAR, BOLD], ids=["regular", "bold"])
def test_a_name_in_another_script_needs_no_font(script, name, ours):
    assert look_alike(printed(typeset(name, ours, None)), by_raqm(name, noto(script), ours.weight))


def test_a_bracket_is_mirrored_in_right_to_left_text():
    mixed, latin = (
        printed(typeset("שרה (B)", REGULAR, None)),
        printed(typeset("(B)", REGULAR, None)),
    )
    assert look_alike(cropped(Image.fromarray(mixed[:, :25]).convert("L")), latin[:, :25])


@needs_raqm
def test_the_oracle_notices_lost_conjuncts():
    name = NAMES["Devanagari"]
    broken = typeset(name.replace("्", "्\u200c"), REGULAR, None)
    assert not look_alike(printed(broken), by_raqm(name, noto("Devanagari"), 400))


@needs_raqm
@pytest.mark.parametrize(("name", "index"), [("直子さん", 0), ("김민준", 1), ("王直", 2)])
def test_chinese_japanese_and_korean(name, index):
    collection = files(pytest.importorskip("manimgx_fonts_cjk")) / "NotoSansCJK-VF.otf.ttc"
    expected = by_raqm(name, str(collection), 400, index)
    assert look_alike(printed(typeset(name, REGULAR, None)), expected)


def test_without_the_cjk_extra_the_refusal_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "manimgx_fonts_cjk", None)
    monkeypatch.setattr(typesetting, "_fonts_to_try", typesetting._fonts_to_try.__wrapped__)
    with pytest.raises(mf.OptionError, match=r"'美'.*pip install manimgx-fonts-cjk"):
        mf.sheet("sheet.pdf", names=["美咲"])


@needs_raqm
def test_a_variable_font_whose_default_is_hairline():
    collection = str(files(pytest.importorskip("manimgx_fonts_cjk")) / "NotoSansCJK-VF.otf.ttc")
    for ours in (REGULAR, BOLD):
        expected = by_raqm("Ada", collection, ours.weight)
        assert look_alike(printed(typeset("Ada", ours, collection)), expected)
    expected = by_raqm("Ada", collection, 400, size=256, stroke_width=3)
    assert look_alike(lettered("Ada", collection), expected)


@needs_raqm
def test_a_font_with_postscript_outlines():
    words = typeset("Zoë Giffard", REGULAR, source_sans_otf())
    assert look_alike(printed(words), by_raqm(words.text, source_sans_otf()))


@needs_raqm
def test_real_text_is_kerned():
    path = str(files(REGULAR.package) / REGULAR.file)
    assert look_alike(printed(typeset("AVATAR To", REGULAR, None)), by_raqm("AVATAR To", path))


@needs_raqm
@pytest.mark.parametrize(("script", "name"), [("Arabic", "فاطمة"), ("Devanagari", "लक्ष्मी")])
def test_a_text_maze_keeps_its_letters_joined(script, name):
    expected = by_raqm(name, noto(script), 900, size=256, stroke_width=3)
    assert look_alike(lettered(name, None), expected)


@needs_raqm
@pytest.mark.parametrize("letter", "অআঋক")
def test_a_text_maze_fills_contours_that_cross(letter):
    expected = by_raqm(letter, noto("Bengali"), 900, size=256, stroke_width=3)
    assert look_alike(lettered(letter, None), expected)


@needs_raqm
@pytest.mark.parametrize("text", ["AVATAR To", "office", "Zoë Σοφία", "Nguyễn 12"])
@pytest.mark.parametrize("flavor", [None, "woff"])
def test_a_text_maze_keeps_the_kerning_and_ligatures_of_a_users_font(text, flavor):
    font = TTFont(font_file(BOLD))
    font.flavor = flavor
    font.save("bold")
    expected = by_raqm(text, font_file(BOLD), size=256, stroke_width=3)
    assert look_alike(lettered(text, "bold"), expected)


@pytest.mark.parametrize(
    "font", [None, noto(""), noto("Arabic")], ids=["ours", "variable", "arabic"]
)
def test_latin_text_stays_selectable(font):
    mf.sheet("sheet.pdf", names=["Geoffrey Ẍ محمد"], title="Fifth week", font=font, key=False)
    text = pages("sheet.pdf")[0].extract_text()
    assert "Geoffrey" in text
    assert "Fifth week" in text


def test_chinese_wraps_between_characters_but_not_before_a_full_stop():
    pytest.importorskip("manimgx_fonts_cjk")
    lines = wrapped(typeset("迷宫很好。玩得开心。", REGULAR, None), 10, 45)
    assert [line.text for line in lines] == ["迷宫很", "好。玩得", "开心。"]
    assert all(text_width(line, 10) <= 45 for line in lines)
