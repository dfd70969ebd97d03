"""Rooms, walls and mazes, as integer ids over arrays.

A topology says which rooms there are and which walls could be opened between them. A maze adds
the walls that are open, a start and a finish. An open wall is a door. The start and the finish
together are the maze's ends.

For drawing, each room has an outline, and a mesh lists the straight pieces of those outlines.
Coordinates have y downwards, and a room is about one unit in area.
"""
