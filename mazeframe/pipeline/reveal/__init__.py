"""Mazes whose solution, shaded in, is a picture."""
