"""Layouts of rooms beyond the core's grid and Voronoi."""
