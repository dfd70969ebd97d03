import subprocess
import sys

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, features

import mazeframe as mf
from mazeframe.io import fonts
from mazeframe.io.text_runs import split_into_runs
from mazeframe.shapes.lettering import lettering_mask

# Pillow reads this switch whenever it opens a font, to choose its layout engine.
EMMA = """
from PIL import ImageFont
ImageFont.core.HAVE_RAQM = {}
import mazeframe
print(mazeframe.generate(text="Emma", seed=1).topology.room_count)
"""


def saved_font(name, flavor=None):
    font = TTFont(fonts.font_file(fonts.BOLD))
    font.flavor = flavor
    font.save(name)
    return name


@pytest.mark.parametrize("has_raqm", [True, False])
def test_a_text_maze_is_the_same_with_and_without_raqm(has_raqm):
    rooms = subprocess.check_output([sys.executable, "-c", EMMA.format(has_raqm)])
    assert int(rooms) == 703


@pytest.mark.skipif(not features.check("raqm"), reason="Raqm is the oracle")
@pytest.mark.parametrize("text", ["AVATAR To", "office", "Zoë Σοφία", "Nguyễn 12"])
@pytest.mark.parametrize("flavor", [None, "woff"])
def test_kerning_and_ligatures_are_those_of_raqm(text, flavor):
    path = saved_font(f"bold.{flavor or 'ttf'}", flavor)
    font = ImageFont.truetype(fonts.font_file(fonts.BOLD), 256)
    image = Image.new("L", (3000, 768))
    ImageDraw.Draw(image).text((256, 256), text, 255, font, stroke_width=3)
    expected = np.asarray(image.crop(image.getbbox())) >= 128
    assert np.array_equal(lettering_mask(text, path), expected)


def test_a_combining_accent_stays_on_its_letter():
    plain, accented = lettering_mask("qx", None), lettering_mask("q\u0308x", None)
    assert accented.shape[1] == plain.shape[1]
    assert accented.shape[0] > plain.shape[0]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("Ann Ольга", [("Ann ", "ltr"), ("Ольга", "ltr")]),
        ("שרה 3.5", [("3.5", "ltr"), ("שרה ", "rtl")]),
        ("שרה Li (B)", [("Li (B)", "ltr"), ("שרה ", "rtl")]),
        ("שרה (B)", [(")", "rtl"), ("B", "ltr"), ("שרה (", "rtl")]),
        ("to שרה!", [("to ", "ltr"), ("שרה", "rtl"), ("!", "ltr")]),
    ],
)
def test_runs_come_in_order_from_left_to_right(text, runs):
    assert [(run.text, run.direction) for run in split_into_runs(text)] == runs


def test_a_file_that_is_not_a_font_is_refused(tmp_path):
    (tmp_path / "notes.ttf").write_text("not a font")
    with pytest.raises(mf.FileError, match=r"is not a font.*`font`"):
        mf.generate(text="A", font=tmp_path / "notes.ttf")


def test_a_letter_with_no_glyph_of_its_own_makes_a_maze():
    assert lettering_mask("ẍ", None).shape[0] > lettering_mask("x", None).shape[0]
