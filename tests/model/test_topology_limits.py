import pytest

import mazeframe as mf
from mazeframe import limits
from mazeframe.registry.discovery import registry
from tests.support import built_in

LIMITS = {
    "triangle": limits.TRIANGLE_ROOMS,
    "polar": limits.POLAR_ROOMS,
    "hex": limits.HEX_ROOMS,
    "voronoi": limits.VORONOI_ROOMS,
}


@pytest.mark.parametrize("topology", LIMITS)
def test_one_room_past_the_limit_is_refused(topology):
    limit = LIMITS[topology]
    for extent in ({"rooms": limit.most + 1}, {"size": (1000, limit.most // 1000 + 1)}):
        with pytest.raises(mf.LimitError, match=limit.what):
            mf.generate(topology=topology, **extent)


@pytest.mark.parametrize("topology", sorted(set(built_in("topology")) - {"grid"}))
def test_every_topology_that_stores_its_outlines_has_a_limit(topology):
    assert registry().get("topology", topology).has("limit")
