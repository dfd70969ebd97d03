import pytest
import shapely

from mazeframe.drawing.glyphs import filled, text_area


@pytest.mark.parametrize(("letter", "holes"), [("L", 0), ("A", 1), ("8", 2), ("B", 2)])
def test_a_letter_is_one_ring_that_keeps_its_holes(letter, holes):
    area = text_area(letter)
    assert shapely.get_num_interior_rings(area) == holes
    assert area.bounds[1] < -0.6 < -0.02 < area.bounds[3]  # It stands on the baseline.
    rings = filled(area)
    assert abs(rings.areas()).tolist() == [pytest.approx(area.area)]
