"""Measuring a maze, and reshaping it to a level of difficulty."""
