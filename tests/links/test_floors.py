import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.drawing.gates import arrow_scale
from mazeframe.model.ends import move_ends
from tests.links.layouts import graph_of, rooms_of
from tests.support import built_in


def floor_boxes(topology, floors):
    corners = topology.outlines.points.reshape(floors, -1, 2)
    return shapely.envelope(shapely.multipoints(corners))


@pytest.mark.sampled(2)
@pytest.mark.parametrize("topology", built_in("topology"))
def test_stairs_join_the_same_spot_of_consecutive_floors(topology):
    for seed in range(4):
        maze = mf.generate(topology=topology, rooms=100, floors=4, seed=seed)
        building, stairs = maze.topology, rooms_of(maze.topology, "stairs")
        per_floor = building.room_count // 4
        assert building.floors.tolist() == np.repeat(range(4), per_floor).tolist()
        assert (stairs[:, 1] - stairs[:, 0] == per_floor).all()
        assert np.bincount(stairs[:, 0] // per_floor).tolist() == [3, 3, 3]
        assert len({maze.start, maze.finish, *stairs.flat}) == 2 + stairs.size
        assert all(graph_of(maze).has_edge(a, b) for a, b in stairs)
        assert (maze.start // per_floor, maze.finish // per_floor) == (0, 3)


@pytest.mark.parametrize(
    ("size", "floors", "aspect", "columns"),
    [
        ("8x8", 2, None, 2),
        ("8x8", 2, 0.7, 1),
        ("8x8", 4, None, 2),
        ("4x20", 3, 1, 1),
        ("90x90", 5, 1.5, 3),
        ("30x30", 12, 1000, 12),
    ],
)
def test_floors_lie_in_reading_order_with_space_for_arrows(size, floors, aspect, columns):
    building = mf.generate("none", size=size, floors=floors, aspect=aspect, seed=0).topology
    boxes = floor_boxes(building, floors)
    corners = [(top, left) for left, top, _, _ in shapely.bounds(boxes).tolist()]
    assert corners == sorted(corners)
    assert len({left for _, left in corners}) == columns
    gaps = shapely.distance(boxes[:, None], boxes)[np.triu_indices(floors, 1)]
    longest_side = np.ptp(building.outlines.points, axis=0).max()
    assert gaps.min() >= max(2.5, 2.2 * arrow_scale(longest_side) + 1)


@pytest.mark.parametrize("options", [{"size": "8x8"}, {"rooms": 80}, {"difficulty": 4}])
def test_a_portrait_page_stacks_two_floors(options):
    mf.sheet("out.pdf", count=1, floors=2, seed=1, save_mazes="mazes", **options)
    first, second = shapely.bounds(floor_boxes(mf.load("mazes/001.json").topology, 2))
    assert first[0] == second[0]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("generator", ["kruskal", "backtracker", "wilson"])
def test_the_solution_often_goes_down_again(generator):
    def goes_down(seed):
        maze = mf.generate(generator, size=(10, 10), floors=2, seed=seed)
        rooms = np.array(nx.shortest_path(graph_of(maze), maze.start, maze.finish))
        return (np.diff(rooms // 100) < 0).any()

    assert sum(map(goes_down, range(60))) >= 15


def test_places_are_on_the_first_and_last_floor_but_an_id_is_anywhere():
    def ends(maze):
        return maze.start, maze.finish

    options = {"size": (4, 5), "floors": 3, "seed": 0}
    assert ends(mf.generate(start="1,2", finish="top-right", **options)) == (7, 44)
    assert ends(mf.generate(start=59, finish=21, **options)) == (59, 21)
    assert ends(move_ends(mf.generate(weave=1, **options), "top-right", "1,2")) == (4, 47)
    with pytest.raises(mf.OptionError, match="numbered 0 to 59"):
        mf.generate(start=60, **options)


def test_floors_too_small_for_stairs_or_too_large_in_all_are_refused():
    with pytest.raises(mf.OptionError, match="`floors` needs rooms for the stairs"):
        mf.generate(size=(1, 2), floors=2)
    with pytest.raises(mf.LimitError, match="3,000,000 is past"):
        mf.generate(size=(1000, 1000), floors=3)
    with pytest.raises(mf.LimitError, match="45,000 is past"):
        mf.generate(rooms=15_000, floors=3, difficulty=9)
