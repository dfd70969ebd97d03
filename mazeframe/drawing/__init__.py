"""A maze as lines and colours, which every picture format and printed page then paints.

Start with `drawing.py`. A `Drawing` is a list of layers and the page that they lie on.
"""
