"""Mazes in the shape of a heart, a picture or a name. This package needs shapely.

`shape` turns what the user asked for into an area, which is a shapely geometry. `fitting` lays
that area over a topology, and then `selecting` keeps whole rooms or `smoothing` cuts them to fit.
"""
