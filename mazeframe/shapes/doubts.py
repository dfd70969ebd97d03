"""Remarks on a shaped maze that may not look as the user hoped."""

from mazeframe.remarks import remark
from mazeframe.shapes.shape import Shape

LEGIBLE_STROKE = 3.7
LEGIBLE_CUT_STROKE = 2.1
"""How many rooms wide a letter's stroke must be, if the rooms are whole and if they are cut.

These were chosen by eye, from names drawn at many sizes.
"""


def remark_on_inside(shape: Shape) -> None:
    """Offer `invert` if we may have taken the background for the figure."""
    if shape.is_in_doubt:
        remark(
            "it is not clear which part of the shape's file is the figure",
            advice=["add `invert` if the maze fills the wrong part"],
        )


def remark_on_legibility(shape: Shape, room_count: int, is_cut: bool) -> None:
    """Warn if a shape is lettering, and is too fine to read in so many rooms."""
    if shape.stroke is None:
        return
    rooms_at_unit_stroke = shape.area.area / shape.stroke**2
    needed_if_cut = rooms_at_unit_stroke * LEGIBLE_CUT_STROKE**2
    needed = needed_if_cut if is_cut else rooms_at_unit_stroke * LEGIBLE_STROKE**2
    if room_count >= needed:
        return
    enough = int(float(f"{1.2 * needed:.2g}"))  # A maze may have fewer rooms than were asked for.
    advice = [f"use `rooms={enough}` or more"]
    if not is_cut and room_count >= needed_if_cut:
        advice.append("add `smooth`")
    remark("the text has too few rooms to be read easily", advice=advice)
