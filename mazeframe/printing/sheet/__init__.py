"""Worksheets: a maze for each pupil, and the answers. Start with `plan.py`."""
