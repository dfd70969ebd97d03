"""Mazes in the shape of a heart, a picture or a name. This package needs shapely."""
