"""Outlines with gaps, masks that may be inside out, and text that is too fine to read."""

import io
import math
import re

import pytest
from PIL import Image, ImageDraw

import mazeframe
from mazeframe.remarks import collecting_remarks
from mazeframe.shapes.shape import load_shape


def picture(paint, background="white"):
    image, file = Image.new("RGBA", (400, 400), background), io.BytesIO()
    paint(ImageDraw.Draw(image))
    image.save(file, "PNG")
    return file.getvalue()


def remarks_of(**options):
    with collecting_remarks() as remarks:
        mazeframe.generate(seed=1, **options)
    return " ".join(map(str, remarks))


@pytest.mark.parametrize("background", ["white", (0, 0, 0, 0)])
@pytest.mark.parametrize(("gap_degrees", "width"), [(2, 2), (6, 4), (12, 3), (8, 12)])
def test_an_outline_with_a_small_gap_is_filled(gap_degrees, width, background):
    data = picture(
        lambda d: d.arc((50, 50, 350, 350), gap_degrees, 360, "black", width), background
    )
    assert load_shape(data, False).fill == pytest.approx(math.pi / 4, abs=0.02)
    assert load_shape(data, True).fill == pytest.approx(1 - math.pi * 9 / 64, abs=0.02)


def test_a_solid_figure_keeps_its_narrow_mouth():
    data = picture(lambda draw: draw.arc((50, 50, 350, 350), 8, 360, "black", 60))
    assert load_shape(data, False).fill < 0.55


@pytest.mark.parametrize(
    "data",
    [
        picture(lambda draw: draw.rectangle((0, 0, 190, 400), "black")),
        b".....\n.XXX.\n.XXX.\n.....\n",
    ],
    ids=["half black", "drawn with X"],
)
def test_a_doubtful_inside_gets_a_remark(data):
    assert "`invert`" in remarks_of(shape=data)
    assert not remarks_of(shape=data, invert=True)


def test_a_plain_figure_gets_none():
    assert not remarks_of(shape=picture(lambda d: d.ellipse((50, 50, 350, 350), "white"), "black"))
    assert not remarks_of(shape=b"X..X\n....\n....\nX..X\n")


@pytest.mark.parametrize(
    "options",
    [
        {"text": "Alexander"},
        {"text": "Alexander", "rooms": 150, "smooth": True},
        {"text": "Oliver", "rooms": 200, "topology": "triangle"},
        {"text": "Mia", "rooms": 150, "topology": "polar"},
        {"text": "Zoë", "rooms": 60, "topology": "voronoi"},
    ],
)
def test_fine_text_gets_a_warning_with_a_number_of_rooms_that_will_do(options):
    enough = int(re.search(r"read easily; use `rooms=(\d+)`", remarks_of(**options))[1])
    assert not remarks_of(**options | {"rooms": enough})
