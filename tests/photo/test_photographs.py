"""A photograph as a maze, judged by its pixels."""

import io
from pathlib import Path

import networkx as nx
import numpy as np
import pillow_heif
import pypdfium2
import pytest
from PIL import ExifTags, Image

import mazeframe as mf
from tests.photo.judging import face, likeness, pieces_of_ink_and_paper, rooms_out_of_reach
from tests.support import graph_of

pytestmark = pytest.mark.filterwarnings("ignore:.*bold outline")
SMALL = {"paper": "80x100mm", "seed": 1}


def encoded(image, format="png", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def tones_of(data):
    return mf.generate(photo=data, topology="grid", **SMALL).tones.rows.astype(float)


@pytest.mark.slow
@pytest.mark.parametrize("topology", ["voronoi", "grid", "hex"])
def test_a_page_is_a_likeness_and_its_pixels_are_the_graph(topology):
    maze = mf.generate(photo=encoded(face()), topology=topology, seed=1)
    assert nx.is_tree(graph_of(maze))
    assert likeness(maze, face()) >= 0.9
    assert rooms_out_of_reach(maze, 1.2) == 0
    assert pieces_of_ink_and_paper(maze) == (2, 1)

    low, high = maze.topology.mesh.bounding_box()
    places = (maze.topology.centers[list(mf.solve(maze).rooms)] - low) / (high - low)
    assert (abs(places - 0.5) < 0.3).all(axis=1).mean() > 0.2


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("options", "door_mm"),
    [
        ({}, 1.2),
        ({"shape": "heart"}, 1.2),
        ({"topology": "polar"}, 1.2),
        ({"topology": "triangle"}, 1.2),
        ({"generator": "prim"}, 1.2),
        ({"braid": 0.5}, 1.2),
        ({"shape": "star", "paper": "A5"}, 1.2),
        ({"age": 8, "paper": "A4"}, 4),
    ],
    ids=str,
)
def test_a_pencil_reaches_every_room(options, door_mm):
    maze = mf.generate(photo=encoded(face()), **SMALL | options)
    assert rooms_out_of_reach(maze, door_mm) == 0


def test_it_reopens_without_the_photograph_and_keeps_no_metadata(cli):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Secret Name"
    face().save("face.jpg", exif=exif)
    for suffix in ("json", "svg"):
        assert cli(f"generate --photo face.jpg --paper 80x100mm --seed 1 -o a.{suffix}").code == 0
        assert b"Secret" not in Path(f"a.{suffix}").read_bytes()
    made = mf.generate(photo="face.jpg", **SMALL)
    Path("face.jpg").unlink()
    assert mf.render(mf.load("a.json"), "png") == mf.render(made, "png")


def test_a_phones_picture_gives_the_same_tones():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    cut_out = Image.merge("LA", [Image.new("L", face().size), face().point(lambda it: 255 - it)])
    heic = io.BytesIO()
    pillow_heif.from_pillow(face().convert("RGB")).save(heic)
    clean = tones_of(encoded(face()))
    for data in (
        encoded(face().rotate(90, expand=True), "jpeg", exif=exif),
        encoded(face().point(lambda grey: 10 + grey // 6)),
        encoded(cut_out),
        heic.getvalue(),
    ):
        assert abs(tones_of(data) - clean).mean() < 6


@pytest.mark.parametrize(
    ("data", "words"),
    [(encoded(Image.new("L", (99, 99), 90)), "too little contrast"), (b"words", "not a picture")],
    ids=["flat", "text"],
)
def test_what_cannot_be_seen_is_refused(data, words):
    with pytest.raises(mf.FileError, match=words):
        mf.generate(photo=data)


@pytest.mark.parametrize(
    "other",
    [{"generator": "wilson"}, {"weave": 0.5}, {"minutes": 2}, {"rule": "keys"}, {"flow": "swirl"}],
    ids=str,
)
def test_a_mix_with_no_meaning_is_refused_by_name(other):
    with pytest.raises(mf.OptionError, match="photo"):
        mf.generate(photo=encoded(face()), **other)


@pytest.mark.slow
def test_it_shows_on_a_sheet():
    face().save("face.png")
    mf.sheet("a.pdf", photo="face.png", seed=1)
    page = pypdfium2.PdfDocument("a.pdf")[0].render(1).to_pil().convert("L")
    coarse = np.asarray(page.resize((21, 30), Image.BOX))[6:-4, 4:-4]
    assert np.ptp(coarse) > 80
