"""Colouring by distance, and a PDF on a sheet of paper."""

import io

import networkx as nx
import numpy as np
import pdfplumber
import pytest

import mazeframe as mf
from mazeframe.kit import Drawing, Style
from tests.support import graph_of, picture


@pytest.mark.parametrize("look", ["walls", "corridors"])
def test_a_rooms_colour_tells_its_distance(look):
    maze = mf.generate(size="6x6", weave=1, seed=1)
    image = picture(mf.render(maze, "png", look=look, color_by_distance=True, width="600px"))
    page = Drawing(maze, style=Style(width="600px")).page
    spots = (maze.topology.centers * page.scale + page.origin) * page.pixels_per_mm
    distances = nx.shortest_path_length(graph_of(maze), maze.start)
    pairs = {
        (distance, image.convert("RGB").getpixel(tuple(np.round(spots[room]))))
        for room, distance in distances.items()
        if room not in (maze.start, maze.finish)
    }
    assert len(pairs) == len(dict(pairs)) == len({color for _, color in pairs})


@pytest.mark.parametrize(("size", "points"), [("9x9", (612, 792)), ("3x20", (792, 612))])
def test_a_pdf_takes_its_paper_and_turns_it_to_suit(size, points):
    with pdfplumber.open(
        io.BytesIO(mf.render(mf.generate(size=size), "pdf", paper="Letter"))
    ) as pdf:
        assert [(page.width, page.height) for page in pdf.pages] == [points]


def test_a_maze_larger_than_its_paper_is_refused():
    with pytest.raises(mf.OptionError, match="larger than the `paper`"):
        mf.render(mf.generate(), "pdf", paper="A5", width="200mm")
