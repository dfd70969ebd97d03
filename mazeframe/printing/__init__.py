"""Worksheets and books, as vector PDF. Lengths here are in points, with y upwards."""
