"""Mazes in many styles of text and SVG, damaged at random, are read rightly or refused.

MAZEFRAME_TEXT_CASES=2000 runs that many cases, and MAZEFRAME_TEXT_SEED chooses the first seed.
It is in the slow tier, so give `-m slow`. With `-s`, the counts are printed.

Some damage leaves a faultless drawing of another maze. No reader could notice that, so it is
counted apart, but only if writing the maze that was read gives the damaged file back.
"""

import os
import random
import re
from collections import Counter
from itertools import product
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

import mazeframe as mf
from tests.plugins.readers import writing
from tests.support import loaded

CASES = int(os.environ.get("MAZEFRAME_TEXT_CASES", "150"))
FIRST_SEED = int(os.environ.get("MAZEFRAME_TEXT_SEED", "0"))

STYLES = [writing.posts, writing.underscores, writing.blocks, writing.matrix, writing.line_svg]
TILE_STYLES = [writing.blocks, writing.matrix]
LETTERED_STYLES = [writing.posts, writing.blocks]
OUR_FORMATS = ["ascii", "box", "svg", "plotter"]


class Facts(NamedTuple):
    """What makes two mazes the same: the tiles (true for wall), and the tiles of the two ends."""

    tiles: list
    ends: list


def facts_of(maze):
    grid = maze.topology
    cells = grid.cells[[maze.start, maze.finish]]
    tiles, ends = (~grid.mask, cells) if grid.solid else (maze.to_array() == 1, 2 * cells + 1)
    return Facts(tiles.tolist(), list(map(tuple, ends.tolist())))


class OurFile:
    """A maze as one of our exporters writes it."""

    def __init__(self, maze, format, rng):
        self.name, self.is_svg = f"our {format}", format in ("svg", "plotter")
        self.text = mf.render(maze, format, route=rng.choice([None, mf.solve(maze)])).decode()
        self.format, self.facts = format, facts_of(maze)

    def writings_of(self, maze):
        if self.is_svg:
            yield mf.render(maze, self.format).decode()
        elif maze.topology.solid:  # One open hall that loses its only row of posts is blocks.
            tiles, (start, finish) = facts_of(maze)
            cells = np.where(tiles, "#", " ")
            cells[start], cells[finish] = "S", "F"
            yield "\n".join(map("".join, cells))


class TheirFile:
    """A maze in another style, with letters in two rooms or with doors on two opposite sides."""

    def __init__(self, maze, style, rng):
        self.name, self.is_svg = style.__name__, style is writing.line_svg
        self.write, self.in_tiles = style(rng), style in TILE_STYLES
        self.letters = rng.choice(["", "", "", "SE", "SG", "AB"]) * (style in LETTERED_STYLES)
        closed = maze.to_array() == 1
        tiles = closed.copy()
        height, width = tiles.shape
        if self.letters:
            ends = rng.sample(list(product(range(1, height, 2), range(1, width, 2))), 2)
        elif rng.random() < 0.6:
            ends = [(y, rng.randrange(1, width, 2)) for y in (0, height - 1)]
        else:
            ends = sorted((rng.randrange(1, height, 2), x) for x in (0, width - 1))
        for end in ends:
            tiles[end] = False
        self.text = self.write(tiles, dict(zip(ends, self.letters, strict=False)))
        rooms = [(min(y | 1, height - 2), min(x | 1, width - 2)) for y, x in ends]
        if self.in_tiles:
            self.facts = Facts(tiles.tolist(), ends)
        else:
            self.facts = Facts(closed.tolist(), rooms if self.letters else sorted(rooms))

    def writings_of(self, maze):
        """Each way in which this style could write that maze, with a letter or a door at an end."""
        facts = facts_of(maze)
        height, width = np.shape(facts.tiles)

        def showings(end, letter):
            y, x = end
            beside = [(0, x)] * (y == 1) + [(height - 1, x)] * (y == height - 2)
            beside += [(y, 0)] * (x == 1) + [(y, width - 1)] * (x == width - 2)
            doors, marks = [end] if self.in_tiles else beside, [letter, None]
            return [{end: letter}, *({door: None, end: mark} for door in doors for mark in marks)]

        for start, finish in product(*map(showings, facts.ends, self.letters or [None, None])):
            tiles, shown = np.array(facts.tiles), start | finish
            for cell in shown:
                tiles[cell] = False
            yield self.write(tiles, {cell: letter for cell, letter in shown.items() if letter})


def look_alike(clean, damaged):
    """Whether two files draw the same walls and ends."""
    if "<svg" in clean:
        lines = svg_lines(clean)
        return lines.hausdorff_distance(svg_lines(damaged)) < min(shapely.length(lines.geoms)) / 4
    lines, others = drawn_lines(clean), drawn_lines(damaged)
    return lines == others or within_the_border(lines) == within_the_border(others)


def within_the_border(lines):
    """An intact drawing may have spare doors, so its outer wall may differ."""
    width = max(map(len, lines), default=0)
    return [line.ljust(width)[2:-2] for line in lines[1:-1]], width


def svg_lines(text):
    number = r"-?(?:\d+\.?\d*|\.\d+)"
    if our_walls := re.search('id="walls".*? d="(.*?)"', text):
        lines, point = [], np.zeros(2)
        for command, arguments in re.findall("([mhvz])([^mhvz]*)", our_walls[1]):
            steps = np.array(re.findall(number, arguments), float)
            if command == "m":
                point = first = point + steps[:2]
            elif command == "z":
                lines.append([point, point := first])
            else:
                for step in steps:
                    lines.append([point, point := point + step * (np.array(["h", "v"]) == command)])
        return shapely.MultiLineString([line for line in lines if (line[0] != line[1]).any()])
    lines = []
    for element in ElementTree.fromstring(text).iter():
        written = element.get("points") or element.get("d")
        if element.tag.endswith("}line"):
            written = " ".join(element.get(name, "0") for name in ("x1", "y1", "x2", "y2"))
        numbers = re.findall(number, written or "")
        if element.tag.endswith(("}line", "}polyline", "}path")) and len(numbers) >= 4:
            lines.append(np.array(numbers[:4], float).reshape(2, 2))
    return shapely.MultiLineString(lines)


def drawn_lines(text):
    """The lines, without a header, empty lines, a route, or underscores that only fill a post."""
    if "_" in text and "|" in text:
        text = re.sub("(.)(.?)", lambda pair: pair[1].replace("_", " ") + pair[2], text)
    if "F" in text:
        text = text.replace("*", " ")
    lines = [line.rstrip() for line in text.splitlines()]
    return [line for line in lines if line and not (len(line) < 6 and set(line) & set("23456789"))]


def outcome(file, text):
    try:
        maze = loaded(text)
    except mf.FileError:
        return "refused"
    if facts_of(maze) == file.facts:
        return "right"
    if any(look_alike(other, text) for other in file.writings_of(maze)):
        return "another valid maze"
    return "wrong"


def case(seed):
    """A file, and the name and the result of one mild and one severe harm to it."""
    rng = random.Random(seed)
    maze = mf.generate(
        size=(rng.randint(2, 14), rng.randint(2, 14)),
        generator=rng.choice(["kruskal", "backtracker", "prim", "binary-tree", "division"]),
        braid=rng.choice([0, 0, 0.5]),
        seed=seed,
    )
    style = rng.choice([*OUR_FORMATS, "ascii", "box", *STYLES, *STYLES])
    file = (OurFile if style in OUR_FORMATS else TheirFile)(maze, style, rng)
    habits = writing.ANY_FILE_HABITS if file.is_svg else writing.HABITS
    habit, damage = rng.choice(list(habits)), rng.choice(list(writing.DAMAGE))
    mild, severe = habits[habit](file.text), writing.DAMAGE[damage](file.text, rng)
    return file, {"mild": (habit, mild), "severe": (damage, severe)}


@pytest.mark.slow
def test_a_damaged_file_is_read_rightly_or_refused():
    counts, valid_others, wrong = Counter(), Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + CASES):
        file, copies = case(seed)
        for severity, (harm, text) in copies.items():
            result = outcome(file, text)
            counts[severity, result] += 1
            if result == "wrong":
                wrong.append((seed, file.name, harm))
            if result == "another valid maze":
                valid_others[file.name, harm] += 1
    print(sorted(counts.items()), sorted(valid_others.items()), sep="\n")
    assert not wrong
    assert counts["mild", "right"] + counts["mild", "refused"] == CASES
    assert counts["mild", "right"] >= 0.9 * CASES
