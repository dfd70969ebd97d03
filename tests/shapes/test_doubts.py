"""Outlines with gaps, masks that may be inside out, and text that is too fine to read."""

import io
import math
import re

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

import mazeframe
from mazeframe.remarks import collecting_remarks
from mazeframe.shapes.shape import load_shape
from tests.support import SAMPLES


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


def test_a_small_picture_has_a_smooth_outline():
    disc = load_shape(picture(lambda draw: draw.ellipse((50, 50, 350, 350), "black")), False).area
    sides = np.diff(shapely.get_coordinates(disc), axis=0)
    turns = np.diff(np.unwrap(np.arctan2(sides[:, 1], sides[:, 0])))
    assert abs(turns).sum() < 1.25 * 2 * math.pi
    assert abs(turns).max() < math.radians(15)


def test_invert_gives_exactly_the_rest():
    data = (SAMPLES / "tight-word.png").read_bytes()
    with collecting_remarks() as remarks:
        figure, letters = (load_shape(data, invert).area for invert in (False, True))
    assert "`invert`" in str(remarks[0])
    width, height = Image.open(io.BytesIO(data)).size
    assert (figure | letters).area == pytest.approx(width * height, rel=0.002)
    assert (figure & letters).area == pytest.approx(0)
    assert sum(len(piece.interiors) for piece in shapely.get_parts(letters)) == 1  # The O.
