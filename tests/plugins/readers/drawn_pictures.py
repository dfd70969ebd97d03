"""Mazes drawn in many styles and damaged at random, each with its right answer."""

import colorsys
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps
from scipy import ndimage

import mazeframe as mf
from tests.support import picture, saved

GENERATORS = ["kruskal", "backtracker", "prim", "wilson", "binary-tree", "division", "sidewinder"]
WALL_AND_PAPER = [("black", "white")] * 5 + [
    ("white", "black"),
    ("navy", "ivory"),
    ("#555555", "#eeeeee"),
    ("darkgreen", "wheat"),
]
ROUTES = ["red", "blue", "orange", "magenta", "navy", "darkred"]
LINE_EXTRAS = ["shaded", "rainbow", "pale walls", "uneven", "thick border", "figure"]
BLOCK_EXTRAS = [
    "route",
    "marks",
    "gradient",
    "cropped",
    "no border",
    "ruled",
    "figure",
    "pale walls",
]


@dataclass
class Case:
    """`tiles` is true for walls, or is None if no flat grid is right and it must be refused.

    `ends` are tiles, and `finest` is the width in pixels of the thinnest wall.
    """

    image: Image.Image
    tiles: np.ndarray | None
    ends: set
    finest: float
    story: list
    is_mild: bool = True
    options: dict = field(default_factory=dict)
    data: bytes = b""
    wall_color: str = "black"
    lost_walls: bool = False


def random_case(seed):
    rng = Random(seed)
    case = rng.choices([lines, blocks, ours, ours_unusual], [35, 30, 23, 12])[0](rng)
    damage(case, rng)
    return case


def some_maze(rng, **options):
    size = rng.randint(4, 11), rng.randint(4, 11)
    usual = {"generator": rng.choice(GENERATORS), "size": size, "braid": rng.choice([0, 0, 0.4])}
    return mf.generate(seed=rng.randrange(10**6), **usual | options)


def with_doors(rng):
    """A maze's tiles with a door at the top and the bottom, and the tiles of the route."""
    maze = some_maze(rng, start="top", finish="bottom")
    tiles = maze.to_array().astype(bool)
    tiles[[0, -1]] = tiles[:, [0, -1]] = True
    rooms = [tuple(cell) for cell in (2 * maze.topology.cells[mf.solve(maze).rooms] + 1).tolist()]
    route = [(0, rooms[0][1])]
    for row, column in rooms:
        if len(route) > 1:
            route.append(((route[-1][0] + row) // 2, (route[-1][1] + column) // 2))
        route.append((row, column))
    route.append((len(tiles) - 1, rooms[-1][1]))
    tiles[route[0]] = tiles[route[-1]] = False
    return tiles, route


def lines(rng):
    tiles, route = with_doors(rng)
    wall, paper = rng.choice(WALL_AND_PAPER)
    pitch = rng.randint(12, 24)
    width, margin = rng.randint(1, pitch // 4), rng.choice([0, 3, 10, pitch])
    extra = rng.choice(["", "", "route", "route", *LINE_EXTRAS])
    margin = max(margin, 3) if extra == "thick border" else margin
    size = [(count // 2) * pitch + width + 2 * margin for count in tiles.shape[::-1]]
    image = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(image)

    def corner(row, column):
        return margin + column * pitch // 2, margin + row * pitch // 2

    if extra in ("shaded", "rainbow"):
        colors = rng.sample(["magenta", "cyan", "yellow", "pink", "orange", "silver", "purple"], 2)
        for row, column in np.ndindex(len(tiles) // 2, tiles.shape[1] // 2):
            hue = colorsys.hsv_to_rgb((row + column) / sum(tiles.shape) * 1.6, 0.7, 255)
            color = tuple(map(int, hue)) if extra == "rainbow" else rng.choice([*colors, paper])
            box = corner(2 * row, 2 * column), corner(2 * row + 2, 2 * column + 2)
            pen.rectangle(box, color)
    if extra == "route":
        points = [tuple(value + width // 2 for value in corner(*tile)) for tile in route]
        pen.line(points, rng.choice([*ROUTES, wall]), rng.randint(1, pitch // 3))
    for row, column in np.argwhere(tiles).tolist():
        if (row + column) % 2:
            left, top = corner(row - row % 2, column - column % 2)
            right, bottom = corner(row + row % 2, column + column % 2)
            is_odd = rng.random() < 0.15
            thickness = (
                max(1, width + rng.choice([-1, 1])) if extra == "uneven" and is_odd else width
            )
            color = rng.choice(["#999", "#bbb"]) if extra == "pale walls" and is_odd else wall
            is_outer = row in (0, len(tiles) - 1) or column in (0, tiles.shape[1] - 1)
            if extra == "thick border" and is_outer:
                left, top, thickness = left - 1, top - 1, width + 1
            pen.rectangle((left, top, right + thickness - 1, bottom + thickness - 1), color)
    if extra == "figure":
        image = as_figure(ImageOps.expand(image, 8, paper), paper, rng)
    story = ["lines", extra, wall, pitch, width, margin]
    finest = 1 if extra == "uneven" else width
    return Case(
        image, tiles, {route[0], route[-1]}, finest, story, extra != "pale walls", wall_color=wall
    )


def blocks(rng):
    tiles, route = with_doors(rng)
    wall, paper = rng.choice(WALL_AND_PAPER)
    extra = rng.choice(["", "", "", *BLOCK_EXTRAS])
    image = ImageOps.colorize(Image.fromarray(np.uint8(255) * tiles), paper, wall)
    ends, options = {route[0], route[-1]}, {}
    if extra in ("route", "gradient") or (extra == "no border" and rng.random() < 0.3):
        color = rng.choice(["red", "orange", "magenta"])
        for step, (row, column) in enumerate(route):
            shade = (10, 70 + 185 * step // len(route), 50)
            ImageDraw.Draw(image).point((column, row), shade if extra == "gradient" else color)
    if extra == "pale walls":
        pale = Image.blend(Image.new("RGB", image.size, paper), image, rng.uniform(0.25, 0.7))
        for row, column in np.argwhere(tiles).tolist():
            if (row + column) % 2 and rng.random() < 0.1:
                image.putpixel((column, row), pale.getpixel((column, row)))
    if extra == "marks":
        image.putpixel(route[0][::-1], (0, 220, 0))
        image.putpixel(route[-1][::-1], (230, 0, 0))
    if extra in ("cropped", "no border"):
        left, edge = (rng.randint(1, 3), 0) if extra == "cropped" else (1, 1)
        image = image.crop((left, edge, image.width - edge, image.height - edge))
        tiles = tiles[edge : len(tiles) - edge, left : tiles.shape[1] - edge]
        ends, options = None, {"start": "top-left", "finish": "bottom-right"}
    side = rng.choice([1, 2, 4, 6, 7, 9, 12])
    margin = 0 if options else rng.choice([0, 0, side, 5])
    side = rng.randint(12, 20) if extra == "ruled" else side
    image = ImageOps.scale(image, side, Image.NEAREST)
    if extra == "ruled":
        for offset in range(side, max(image.size), side):
            ImageDraw.Draw(image).line((offset, 0, offset, image.height), "gray")
            ImageDraw.Draw(image).line((0, offset, image.width, offset), "gray")
    image = ImageOps.expand(image, margin, paper)
    if extra == "figure":
        image = as_figure(image, paper, rng)
    story = ["blocks", extra, wall, side, margin]
    is_mild = extra not in ("gradient", "cropped", "no border", "pale walls")
    return Case(image, tiles, ends, side / 2, story, is_mild, options, wall_color=wall)


def as_figure(image, paper, rng):
    """As a plotting library shows it, with a title and perhaps in a frame."""
    pen_color = "white" if paper == "black" else "black"
    image = ImageOps.expand(ImageOps.expand(image, rng.choice([0, 1]), pen_color), 24, paper)
    ImageDraw.Draw(image).text((image.width // 2 - 12, 3), "Maze", pen_color)
    return image


def ours(rng):
    maze = some_maze(rng)
    pitch, share = rng.randint(20, 32), rng.choice([10, 10, 15, 25])
    format = rng.choices(["png", "gif"], [12, 1])[0]
    style = {"width": f"{pitch * (maze.topology.columns + 2)}px", "wall_width": f"{share}%"}
    if format == "gif":
        style |= {"seconds": 1, "animate": rng.choice(["carving", "search"])}
    route = mf.solve(maze) if rng.random() < 0.5 or format == "gif" else None
    data = mf.render(maze, format, route=route, **style)
    story = ["ours", format, bool(route), pitch, share]
    return _rendered(maze, data, pitch * share / 100, story)


def ours_unusual(rng):
    """What a flat grid cannot hold, or the reader does not know. A refusal is always right."""
    name, options = rng.choice(
        [
            ("bridges", {"weave": rng.choice([0.1, 0.8]), "generator": "kruskal"}),
            ("floors", {"floors": 2, "size": (4, 5), "generator": "kruskal"}),
            ("seams", {"wrap": rng.choice(["cylinder", "torus", "mobius"]), "generator": "prim"}),
            ("labels", {"labels": "count:2", "size": (5, 6), "generator": "kruskal", "braid": 0}),
            ("shape", {"shape": rng.choice(["heart", "circle", "star"]), "size": (12, 12)}),
            ("topology", {"topology": rng.choice(["hex", "polar", "triangle", "voronoi"])}),
            ("rock", {"transform": "sparsify"}),
            ("rock", {"generator": rng.choice(["dungeon", "caves"]), "size": (12, 12), "braid": 0}),
            ("no walls", {"generator": "random-delete", "keep": 0, "braid": 0}),
            ("corridors", {}),
        ]
    )
    if name in ("shape", "topology"):
        options["generator"] = "kruskal"
    maze = some_maze(rng, **options)
    if name == "seams" and not np.isin(maze.topology.links.walls, maze.opened).any():
        return ours(rng)  # With no passage through a seam, it is drawn as a flat maze.
    look = {"look": "corridors"} if name == "corridors" else {}
    route = rng.choice([None, mf.solve(maze)])
    data = mf.render(maze, "png", route=route, width=f"{rng.randint(260, 400)}px", **look)
    topology = maze.topology
    story = ["unusual", name, bool(route)]
    if isinstance(topology, mf.Grid) and topology.is_full and name != "labels":
        case = _rendered(maze, data, 2, story)
    else:
        case = Case(picture(data).convert("RGB"), None, None, 2, story)
    case.is_mild = False
    return case


def _rendered(maze, data, finest, story):
    image = picture(data)
    image.seek(getattr(image, "n_frames", 1) - 1)
    ends = {tuple(2 * maze.topology.cells[room] + 1) for room in (maze.start, maze.finish)}
    return Case(image.convert("RGB"), maze.to_array().astype(bool), ends, finest, story, data=data)


def damage(case, rng):
    """Do up to three kinds of harm. It is mild if light, and if walls stay 1.5 pixels wide."""
    kinds = ["grey", "resize", "stretch", "blur", "fade", "jpeg", "deep"]
    chosen = rng.sample(kinds, rng.choice([0, 1, 1, 1, 2, 2, 3]))
    image, is_harsh = case.image, rng.random() < 0.3
    format, saving = "PNG", {}
    for kind in sorted(chosen, key=kinds.index):
        amount = None
        if kind == "grey":
            image = image.convert("L")
        elif kind in ("resize", "stretch"):
            amount = rng.uniform(0.3, 0.8) if is_harsh else rng.uniform(0.7, 1.6)
            if case.story[0] == "blocks":  # With less than a pixel to a tile, the maze is gone.
                amount = max(amount, 0.5 / case.finest)
            height = image.height * (amount if kind == "resize" else 1)
            method = rng.choice([Image.NEAREST, Image.BILINEAR, Image.BICUBIC, Image.LANCZOS])
            image = image.resize((round(image.width * amount), round(height)), method)
            case.finest *= amount if kind == "resize" else min(amount, 1)
            case.lost_walls |= method == Image.NEAREST and case.finest < 1
            amount = round(amount, 2), method
        elif kind == "blur":
            amount = round(rng.uniform(1, 2.5) if is_harsh else rng.uniform(0.3, 1), 2)
            image = image.filter(ImageFilter.GaussianBlur(amount))
        elif kind == "fade":
            amount = round(rng.uniform(0.1, 0.3) if is_harsh else rng.uniform(0.3, 0.8), 2)
            image = Image.blend(Image.new(image.mode, image.size, "#e8e8e8"), image, amount)
        elif kind == "jpeg":
            amount = rng.randint(15, 60) if is_harsh else rng.randint(60, 95)
            format, saving = "JPEG", {"quality": amount}
        elif format != "JPEG":
            amount = rng.choice([1, 4095, 65535])
            greys = np.asarray(image.convert("L")) / 255 * amount
            image = Image.fromarray(greys.astype(np.float32 if amount == 1 else np.uint16))
            format = "TIFF" if amount == 1 else "PNG"
        case.story.append((kind, amount))
    if chosen or not case.data:
        case.data = saved(image, format, **saving)
    is_smeared = bool({"resize", "stretch", "blur", "jpeg"} & set(chosen))
    if (chosen and is_harsh) or (is_smeared and case.finest < 1.5):
        case.is_mild = False


def is_right(case, maze):
    """Whether this is the maze that was drawn, in rooms or in tiles, with the same two ends."""
    grid = maze.topology
    if case.tiles is None:
        return False
    ends = grid.cells[[maze.start, maze.finish]]
    if not grid.solid:
        walls, ends = maze.to_array(), 2 * ends + 1
    elif case.story[1] == "rock" and case.tiles.shape == (2 * grid.rows + 1, 2 * grid.columns + 1):
        walls, ends = _with_thin_walls(grid.mask), 2 * ends + 1
    else:
        walls = ~grid.mask
    if case.ends is None:
        return np.array_equal(walls, case.tiles)
    if case.story[0] != "blocks" and walls.shape == case.tiles.shape:
        walls[::2, ::2] = True  # Where walls are lines, a post that no wall touches is not drawn.
    if case.story[1] == "rock" and walls.shape == case.tiles.shape:
        is_sealed = ndimage.minimum_filter(case.tiles, footprint=[[0, 1, 0], [1, 0, 1], [0, 1, 0]])
        walls[1::2, 1::2] &= ~is_sealed[1::2, 1::2]
    inside = np.array(case.tiles.shape) - 2  # A door and the room behind it are the same end.
    found, drawn = (sorted(np.clip(list(it), 1, inside).tolist()) for it in (ends, case.ends))
    return np.array_equal(walls[1:-1, 1:-1], case.tiles[1:-1, 1:-1]) and found == drawn


def is_drawn_as(maze, data):
    """Whether the picture holds this map, pixel for tile, as resized tiny tiles do."""
    grey = np.asarray(picture(data).convert("F"))
    is_dark, floor = grey < (grey.min() + grey.max()) / 2, maze.topology.mask
    if not maze.topology.solid:
        return False
    differences = (sliding_window_view(is_dark, floor.shape) != floor).mean(axis=(2, 3))
    return min(differences.min(), 1 - differences.max()) < 0.1  # A route may be either shade.


def crosses_a_wall(case, trace):
    """Whether a traced route steps on a wall of the undamaged picture, far from its own ends."""
    is_wall = (np.asarray(case.image) == ImageColor.getrgb(case.wall_color)).all(axis=2)
    labels, _ = ndimage.label(is_wall, np.ones((3, 3)))
    # A route in the walls' colour is no wall, and the picture may have been resized.
    scale = np.divide(case.image.size, trace.picture.size)
    shares = np.linspace(0, len(trace.points) - 1, 20 * len(trace.points))
    x, y = (np.interp(shares, np.arange(len(trace.points)), it) for it in (trace.points * scale).T)
    on_route = np.zeros_like(is_wall)
    on_route[y.astype(int), x.astype(int)] = True
    if case.story[:2] == ["lines", "route"]:
        is_wall &= np.isin(labels, rim_labels(labels, is_wall))
    # Grazing a corner is no crossing: the floor along the route must stay in one piece.
    near_route = ndimage.binary_dilation(on_route, np.ones((3, 3)), round(max(scale)) + 1)
    pieces, _ = ndimage.label(near_route & ~is_wall)
    return len(np.unique(pieces[on_route & ~is_wall])) > 1


def rim_labels(labels, is_wall):
    rows = np.flatnonzero(is_wall.any(axis=1))
    columns = np.flatnonzero(is_wall.any(axis=0))
    return np.unique(labels[rows[0] : rows[-1] + 1][:, [columns[0], columns[-1]]])


def _with_thin_walls(floor):
    """A tile map's passages as doorways. A dungeon with no wall between two rooms is such a map."""
    walls = np.ones(2 * np.array(floor.shape) + 1, bool)
    walls[1::2, 1::2] = False
    walls[1::2, 2:-1:2] = ~(floor[:, :-1] & floor[:, 1:])
    walls[2:-1:2, 1::2] = ~(floor[:-1] & floor[1:])
    return walls
