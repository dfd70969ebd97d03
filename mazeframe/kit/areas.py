"""For plugins that work on areas, which are shapely geometries.

Importing this loads shapely, so do it inside the function that needs it.
"""

from mazeframe.drawing.glyphs import moved, placed_area, text_area
from mazeframe.geometry.silhouettes import shrunk
from mazeframe.model.islands import to_lettering
from mazeframe.model.polygons import to_polygons, to_rings, voronoi_cells
from mazeframe.shapes.masks import without_specks
from mazeframe.shapes.shape import Shape, shape_of_area

__all__ = [
    "Shape",
    "moved",
    "placed_area",
    "shape_of_area",
    "shrunk",
    "text_area",
    "to_lettering",
    "to_polygons",
    "to_rings",
    "voronoi_cells",
    "without_specks",
]
