"""Plane geometry on arrays. Nothing here knows what a maze is."""
