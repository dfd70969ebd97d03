"""Formats that hold mazes but are not read. Each is named, so that the user knows what to do."""

import re
from collections import Counter

from mazeframe import FileError

REDRAW = "have the program that made it write the maze as a text drawing or a PNG"

SIGNATURES = [
    (
        rb"\s*(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<map\s",
        "a Tiled map (TMX) is not read",
        "export its layer of walls from Tiled as an image",
    ),
    (
        rb"PK\x03\x04.{26}[\w/]+\.npy|\x93NUMPY",
        "a NumPy data set is not read as one maze",
        "write one array of 0 and 1 to a text file with numpy.savetxt, or open an .npz of ours "
        "with mazeframe.load_many in Python",
    ),
    (
        rb"\s*\w{2,}[\w ,]*(, ?[NESW]){4}\s",
        "wall codes are not read, and this is a table of each room's four walls",
        REDRAW,
    ),
    (rb"\s*(\| *\w+ *){2,}\|\s+\|[-:| ]+\s", "a Markdown table is not read", "save it as CSV"),
    (rb"\s*<ADJLIST_START>", "a data set of tokens is not read", "give one maze as JSON"),
    (
        rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)",
        "a workbook is not read",
        "save the sheet as CSV",
    ),
    (rb"PK\x03\x04|\x1f\x8b", "a compressed archive is not read", "unpack it, and give one maze"),
    (
        rb"\s*version [\d.]+\s+\d+\s+\S+\.map\s",
        "this is a Moving AI scenario, which lists routes and holds no maze",
        "give the .map file that it names",
    ),
    (
        rb"\s*(?i:<!doctype html|<html)(?!.*<pre)",
        "a web page is not read",
        "save the maze in it as a PNG or an SVG",
    ),
    (
        rb"\s*0\s+SECTION\s|.{0,80}mazeframe.{0,80}\0",
        "a drawing for CAD or for a 3D printer is not read",
        "give the maze as JSON, SVG or PNG",
    ),
]
"""How each format begins, why it is refused, and what to do."""

SAMPLE_SIZE = 20_000
"""This much of a file is enough to recognise it."""

MICROMOUSE_FILE = re.compile(rb"[\0-\x0f]{256}|[\0-\x0f]{1024}")
"""A byte for each of 16x16 or 32x32 rooms, with a bit for each wall."""

ROOM_AND_FOUR_WALLS = re.compile(r"\d+[ ,\t]+\d+([ ,\t]+[01]){4}")
HEX_DIGITS = re.compile(r"[0-9A-F]{2,}|[0-9a-f]{2,}")
NUMBER = re.compile(r"0x[0-9A-Fa-f]+|[0-9A-Fa-f]{1,2}|\d+")
SEPARATORS = re.compile(r"[\s,;\[\]{}]+")


def refuse_other_format(data: bytes) -> None:
    """Raise an error that names the format, if it is one that we know and do not read."""
    sample = data[:SAMPLE_SIZE].removeprefix(b"\xef\xbb\xbf")
    for signature, cause, advice in SIGNATURES:
        if re.match(signature, sample, re.DOTALL):
            raise FileError(cause, advice=[advice])
    if MICROMOUSE_FILE.fullmatch(data):
        raise FileError(
            "a binary micromouse maze (.maz) is not read",
            advice=["give the same maze as a text drawing of posts and walls"],
        )


def refuse_wall_codes(text: str) -> None:
    """Refuse a text that lists each room's walls as numbers. Programs differ on what they mean."""
    lines = [line.strip() for line in text[:SAMPLE_SIZE].splitlines() if line.strip()]
    rooms = [line for line in lines if ROOM_AND_FOUR_WALLS.fullmatch(line)]
    places = {tuple(SEPARATORS.split(line)[:2]) for line in rooms}
    lists_each_room_once = len(places) == len(rooms) >= 4
    if lists_each_room_once and len(rooms) > 0.7 * len(lines):
        raise FileError(
            "wall codes are not read, and each line here gives a room's place and its four walls, "
            "as in a micromouse .num file",
            advice=[REDRAW],
        )

    rows = [codes for line in lines if (codes := _codes(line))]
    counts = Counter(code for codes in rows for code in codes)
    # Tiles are nearly all of two kinds, wall and floor. Wall codes are of up to sixteen.
    two_commonest = sum(count for _, count in counts.most_common(2))
    if len(rows) > max(1, len(lines) / 2) and two_commonest < 0.6 * counts.total():
        if {len(codes) for codes in rows} == {2}:
            raise FileError("a list of edges or of places is not read", advice=[REDRAW])
        raise FileError(
            "wall codes are not read, and this looks like a table of them: a number for each room",
            advice=[REDRAW],
        )


def _codes(line: str) -> list[str]:
    """The numbers in a line that holds nothing else. With no separator, each is one hex digit."""
    if HEX_DIGITS.fullmatch(line):
        return list(line)
    words = [word for word in SEPARATORS.split(line) if word]
    return words if all(map(NUMBER.fullmatch, words)) else []
