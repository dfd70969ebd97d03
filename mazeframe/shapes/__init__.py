"""From the shape that a user names or supplies to an area, which is a shapely geometry.

`source` holds what the user asked for, and `shape` loads it. Plugins then cut rooms to the area.
"""
