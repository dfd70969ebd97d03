"""Lengths as people write them, such as `20cm` or `10%`."""

import re

MM_PER_INCH = 25.4
MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_INCH / 72}
DEFAULT_DPI = 300


def split_length(text: str) -> tuple[float, str]:
    """The number and the unit in `20cm`. A bare number is in pixels."""
    match = re.fullmatch(r"(\d{1,9}\.?\d*|\.\d+) ?(mm|cm|in|pt|px|%)?", text.strip().lower())
    if not match or not float(match[1]):
        raise ValueError(f"{text!r} is not a length such as 180mm, 7in or 800px")
    return float(match[1]), match[2] or "px"


def millimetres(text: str, dpi: float) -> float:
    """A length that is not a percentage, in millimetres."""
    number, unit = split_length(text)
    return number * (MM_PER_INCH / dpi if unit == "px" else MM_PER_UNIT[unit])


def thickness_mm(thickness: str, room_mm: float) -> float:
    """A thickness such as `2mm` or `10%`, with rooms of this width."""
    number, unit = split_length(thickness)
    return number / 100 * room_mm if unit == "%" else millimetres(thickness, DEFAULT_DPI)
