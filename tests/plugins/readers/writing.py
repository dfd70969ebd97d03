"""Mazes written as other programs write them, and the ways in which such files come to harm.

A style takes a random source, and returns a function that writes tiles (true for wall) with
letters on some of them.
"""

import textwrap

import numpy as np

HEADERS = ["", "", "", "{} {}\n", "{}\n{}\n", "{1},{0}\n"]


def posts(rng):
    post, width, height = rng.choice("++o*"), rng.randint(1, 4), rng.choice([1, 1, 2])

    def write(tiles, letters):
        lines = []
        for y, row in enumerate(tiles):
            for repeat in range(height if y % 2 else 1):
                line = ""
                for x, is_wall in enumerate(row):
                    if x % 2 == 0:
                        line += post if y % 2 == 0 else "|" if is_wall else " "
                    else:
                        mark = "" if repeat else letters.get((y, x), "")
                        line += "-" * width if is_wall else mark.center(width)
                lines.append(line + "\n")
        return "".join(lines)

    return write


def underscores(rng):
    width, joint = rng.choice([1, 1, 2, 3]), rng.choice("_ .")

    def post(tiles, y, x):
        if y and tiles[y - 1, x]:
            return "|"
        joins_walls = 0 < x < tiles.shape[1] - 1 and tiles[y, x - 1] and tiles[y, x + 1]
        return joint if joins_walls or joint == "." else " "

    def write(tiles, letters):
        text = ""
        for y in range(0, len(tiles), 2):
            for x, is_wall in enumerate(tiles[y]):
                text += ("_" if is_wall else " ") * width if x % 2 else post(tiles, y, x)
            text += "\n"
        return text

    return write


def blocks(rng):
    wall, floor, header = rng.choice("###X@%█W"), rng.choice("  .-*_"), rng.choice(HEADERS)
    repeat, between = rng.choice([(1, ""), (1, ""), (2, ""), (1, " ")])

    def write(tiles, letters):
        cells = np.where(tiles, wall * repeat, floor * repeat).astype(object)
        for cell, letter in letters.items():
            cells[cell] = letter.ljust(repeat, floor)
        return header.format(*tiles.shape) + "".join(between.join(row) + "\n" for row in cells)

    return write


def matrix(rng):
    wall, header = rng.choice([0, 1]), rng.choice(HEADERS)
    number, between, line = rng.choice(
        [
            *(("{}", between, "{}\n") for between in ("", " ", ",", ", ", ";", "\t")),
            ('"{}"', ",", "{}\n"),
            ("{:.18e}", " ", "{}\n"),
            ("{}", ", ", "[{}],\n"),
        ]
    )

    def write(tiles, letters):
        rows = [between.join(map(number.format, row)) for row in np.where(tiles, wall, 1 - wall)]
        return header.format(*tiles.shape) + "".join(map(line.format, rows))

    return write


def line_svg(rng):
    pitch, margin = rng.choice([1, 10, 16, 33.333]), rng.choice([0, 1, 7.5])
    element = rng.choice(
        [
            '<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}"/>',
            '<polyline points="{:.2f},{:.2f} {:.2f},{:.2f}"/>',
            '<path d="M{2:.2f} {3:.2f}L{0:.2f} {1:.2f}"/>',
        ]
    )
    color, width = rng.choice(["black", "#234", "white"]), pitch * rng.choice([0.05, 0.125, 0.3])
    declarations = f"stroke:{color};stroke-width:{width}"
    sheet, pen = rng.choice(
        [
            ("", f'stroke="{color}" stroke-width="{width}"'),
            ("", f'style="{declarations}" transform="translate(3 4) scale(2)"'),
            (f"<style>line,polyline,path{{{declarations}}}</style>", ""),
        ]
    )
    background = rng.choice(["", '<rect width="100%" height="100%" fill="#9ab"/>'])

    def write(tiles, letters):
        walls = [
            np.array([x // 2, y // 2, (x + 1) // 2, (y + 1) // 2]) * pitch + margin
            for y, x in np.argwhere(tiles)
            if (x + y) % 2
        ]
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900">',
            f"{sheet}{background}<g {pen}>",
            *(element.format(*wall) for wall in walls),
            "</g></svg>\n",
        ]
        return "\n".join(lines)

    return write


ANY_FILE_HABITS = {
    "none": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "no last newline": lambda text: text.removesuffix("\n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "padded": lambda text: text.replace("\n", "  \n"),
    "stripped": lambda text: "\n".join(line.rstrip(" ") for line in text.split("\n")),
    "indented": lambda text: textwrap.indent(text, "   "),
}
HABITS = {
    **ANY_FILE_HABITS,
    "title": lambda text: f"Level three\n{text}\nFind the way out.\n",
    "fence": lambda text: f"```\n{text}```\n",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}
"""Mild damage, which loses nothing."""


def cut_short(text, rng):
    return text[: rng.randrange(1, len(text))]


def on_lines(harm):
    """Damage that replaces some lines, given those before a random line, itself, and the rest."""

    def damage(text, rng):
        lines = text.splitlines()
        at = rng.randrange(len(lines))
        column = rng.randrange(len(lines[at]) or 1)
        return "\n".join(harm(lines[:at], lines[at], lines[at + 1 :], column)) + "\n"

    return damage


DAMAGE = {
    "cut short": cut_short,
    "last lines lost": on_lines(lambda above, line, below, x: above),
    "first lines lost": on_lines(lambda above, line, below, x: below),
    "line lost": on_lines(lambda above, line, below, x: above + below),
    "line repeated": on_lines(lambda above, line, below, x: [*above, line, line, *below]),
    "blank line added": on_lines(lambda above, line, below, x: [*above, "", line, *below]),
    "line shifted": on_lines(lambda above, line, below, x: [*above, " " + line, *below]),
    "line cut": on_lines(lambda above, line, below, x: [*above, line[:x], *below]),
    "line wrapped": on_lines(lambda above, line, below, x: [*above, line[:x], line[x:], *below]),
    "character lost": on_lines(
        lambda above, line, below, x: [*above, line[:x] + line[x + 1 :], *below]
    ),
    "character garbled": on_lines(
        lambda above, line, below, x: [*above, line[:x] + "?" + line[x + 1 :], *below]
    ),
}
