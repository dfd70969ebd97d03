"""Steered passages, and the looks that came with them."""

import io

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import mazeframe as mf
from tests.photo.judging import pieces_of_ink_and_paper, rooms_out_of_reach
from tests.support import graph_of


def share_along(maze, way):
    """The share of the passages that are within 45 degrees of a way, given from the middle."""
    places = maze.topology.centers @ (1, 1j)
    first, second = (places - places.mean())[maze.topology.wall_rooms[maze.opened].T]
    return (abs(np.cos(np.angle((second - first) / way((first + second) / 2)))) > 0.707).mean()


@pytest.mark.parametrize("topology", ["grid", "voronoi", "hex", "triangle"])
@pytest.mark.parametrize(
    ("flow", "way"),
    [
        ("horizontal", lambda _: 1),
        ("vertical", lambda _: 1j),
        ("radial", lambda place: place + 1e-9),
        ("spiral", lambda place: 1j * place + 1e-9),
    ],
)
def test_passages_follow_the_flow(topology, flow, way):
    plain, steered = (mf.generate(topology=topology, flow=it, seed=1) for it in (None, flow))
    assert nx.is_tree(graph_of(steered))
    assert share_along(steered, way) > share_along(plain, way) + 0.08


def test_a_strangers_weighted_generator_is_steered(install):
    source = """
        from mazeframe.kit import wall_weights

        def lightest(topology, rng):
            return wall_weights(topology, rng).argsort()[: topology.room_count]

        @hookimpl
        def register_generators(register):
            register(lightest, weighted=True)
    """
    install("lightest", source)
    assert share_along(mf.generate("lightest", flow="vertical", seed=1), lambda _: 1j) > 0.7


def test_a_generator_without_weights_is_refused_by_name():
    with pytest.raises(mf.OptionError, match=r"flow.*wilson"):
        mf.generate("wilson", flow="spiral")


@pytest.mark.parametrize("topology", ["grid", "voronoi", "hex"])
@pytest.mark.sampled(1)
def test_curves_keep_the_walls_whole_and_the_doors_wide(topology):
    maze = mf.generate(topology=topology, age=6, look="flowing", seed=1)
    assert pieces_of_ink_and_paper(maze, "flowing") == (2, 1)
    assert rooms_out_of_reach(maze, 0.98 * maze.print_spec.door, "flowing") == 0


@pytest.mark.parametrize("topology", ["grid", "hex", "polar"])
def test_an_isometric_route_is_whole_and_on_the_floor(topology):
    maze = mf.generate(topology=topology, rooms=60, seed=1)
    blank, solved = (
        np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
        for route in (None, mf.solve(maze))
        for png in [mf.render(maze, "png", route=route, look="isometric")]
    )
    is_route = (blank != solved).any(axis=2)
    assert (blank[is_route] == 255).all(axis=1).mean() > 0.8
    assert (solved[[0, -1]] == 255).all()
    assert (solved[:, [0, -1]] == 255).all()


def test_an_isometric_search_shades_only_the_floor():
    maze = mf.generate(size=(5, 5), seed=1)
    gif = mf.render(maze, "gif", route=mf.solve(maze), look="isometric", animate="search")
    frames = Image.open(io.BytesIO(gif))
    frames.seek(frames.n_frames - 1)
    assert np.asarray(frames.convert("L"))[-60:, -120:].min() > 245
