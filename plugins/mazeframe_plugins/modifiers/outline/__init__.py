"""Cutting rooms to an outline, for the `shape` and `text` modifiers. This package needs shapely.

`fitting` lays an area over a topology. Then `selecting` keeps the whole rooms beneath it, or
`smoothing` cuts them to its edge. `islands` clears a space among the rooms for a text instead.
"""
