"""The kinds of maze that the themes mix, and the ages that each one suits."""

from mazeframe.kit import Layout

WINDING = {"generator": "backtracker"}
CORRIDORS = {"look": "corridors"}

ODD_PAGES = (
    Layout(),
    Layout(is_for_rules=True),
    Layout({"topology": "polar"}, youngest=4),
    Layout({"topology": "hex", **WINDING}),
    Layout({"weave": 0.4, **WINDING}, youngest=10),
    Layout({"floors": 2}, youngest=10),
    Layout({"topology": "voronoi", "flow": "swirl"}, look={"look": "flowing"}, youngest=12),
)
EVEN_PAGES = (
    Layout(WINDING, look=CORRIDORS | {"corridors_path_width": 0.75}, oldest=4),
    Layout(WINDING, look=CORRIDORS, youngest=5, oldest=8),
    Layout(is_shaped=True, youngest=5),
    Layout({"topology": "voronoi", **WINDING}, youngest=6),
    Layout({"weave": 0.5, **WINDING}, look=CORRIDORS, youngest=7, oldest=10),
    Layout({"topology": "voronoi"}, is_shaped=True, youngest=8),
    Layout({"topology": "triangle", **WINDING}, youngest=10),
    Layout({"topology": "hex"}, is_for_rules=True),
)
