"""Rooms, walls and mazes, as integer ids over arrays.

A topology says which rooms there are and which walls could be opened between them. A maze adds
the walls that are open, a start and a finish. Coordinates have y downwards, and a room is about
one unit in area.
"""
