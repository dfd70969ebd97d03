from dataclasses import replace

import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.drawing.drawing import Drawing
from tests.support import TOPOLOGIES, built_in, look_of, picture, solved

WITHOUT_LABELS = ("ascii", "box", "stl")


def numbered(maze, rng):
    return replace(maze, labels=[f"<{room}&" if room % 2 else None for room in range(16)])


def layer_named(drawing, name):
    return next(layer for layer in drawing.layers if layer.name == name)


@pytest.mark.parametrize("format", built_in("exporter"))
def test_each_format_shows_a_transforms_labels_or_refuses_them(format):
    maze = mf.generate(size="4x4", transform=numbered, seed=1)
    if format in WITHOUT_LABELS:
        with pytest.raises(mf.OptionError, match=f"{format} exporter .* labels"):
            mf.render(maze, format)
    else:
        assert solved(maze, format) != solved(replace(maze, labels=None), format)


@pytest.mark.sampled(4)
@pytest.mark.parametrize("look", ["walls", "corridors"])
@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_each_label_is_in_its_room_and_no_line_crosses_it(topology, look):
    maze = mf.generate(topology=topology, labels="count:25", seed=1)
    drawing = Drawing(maze, mf.solve(maze), look=look_of(look))
    ink = shapely.MultiPoint(layer_named(drawing, "labels").lines.points)
    has_ink = [shapely.Polygon(outline).intersects(ink) for outline in maze.topology.outlines]
    assert np.flatnonzero(np.logical_not(has_ink)).tolist() == sorted([maze.start, maze.finish])
    for layer in drawing.layers:
        if layer.width:
            lines = shapely.MultiLineString(layer.lines.tolist())
            assert lines.distance(ink) > layer.width / 2, layer.name


def test_the_labels_of_the_ends_are_cut_out_of_the_dot_and_the_star():
    maze = replace(mf.generate(size="1x2"), labels=["I", "I"])
    image, page = picture(solved(maze, "png")).convert("RGB"), Drawing(maze).page
    for center in maze.topology.centers:
        points = (center + np.array([[0, 0], [0.16, 0]])) * page.scale + page.origin
        middle, beside = (image.getpixel(tuple(point)) for point in points * page.pixels_per_mm)
        assert middle == (255, 255, 255) != beside


@pytest.mark.parametrize("layout", [{"floors": 2}, {"weave": 1}, {"topology": "cube"}], ids=str)
@pytest.mark.parametrize("look", ["walls", "corridors"])
def test_any_labels_are_drawn_with_any_links(layout, look):
    maze = mf.generate(size="5x5", seed=1, **layout)
    texts = ["a long label", " ", "", "7 \u00d7 8", "two\nlines", "\u0633\u0644\u0627\u0645"]
    labelled = replace(maze, labels=np.resize(texts, maze.topology.room_count))
    assert len(solved(labelled, "svg", look=look)) > len(solved(maze, "svg", look=look))


def test_labels_with_nothing_to_see_change_nothing():
    maze = mf.generate(size="3x3", seed=1)
    assert mf.render(replace(maze, labels=[" "] * 9), "svg") == mf.render(maze, "svg")


def test_a_data_set_of_tiles_refuses_labels(cli):
    assert "--labels adds a rule" in cli("generate", "--labels", "count:2", "-o", "a.npz").err
