"""Algorithms that find a way from the start to the finish."""
