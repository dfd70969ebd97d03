"""A theme's line drawings, coloured in and edged with white."""

import re
import zlib

import shapely
from shapely.affinity import scale

from mazeframe.printing.artwork import Point, fill, mixed, picture_areas
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.maze_figures import PAPER

NATURAL_COLORS = {
    "#ffd23f": "bee honeybee honey chick banana cheese star sun moon crown key bell taxi bus duck "
    "giraffe sunflower trophy construction",
    "#ff9a3c": "lion tiger fox cat carrot fish planet leaf pumpkin castle",
    "#f2594b": "beetle crab lobster apple strawberry mushroom rocket fire volcano car automobile "
    "engine gift santa locomotive rose tulip",
    "#ff9ec4": "pig flower blossom octopus unicorn flamingo shell squid shrimp princess fairy",
    "#6fcf63": "frog turtle crocodile lizard snake dragon rex sauropod tree herb seedling alien "
    "bug tractor cactus clover",
    "#5ab8f5": "whale dolphin shark bird butterfly wave droplet snowflake airplane ship police",
    "#d39a62": "dog monkey bear horse hedgehog chipmunk owl deer otter beaver snail chestnut",
    "#c9d1dc": "mouse elephant koala wolf seal robot satellite",
    "#fff6e8": "rabbit sheep ewe bone egg snowman panda penguin swan cow astronaut",
}
"""A picture takes the colour of a word in its name. Any other takes one of the first six."""

SMALL_PART = 0.15
"""A part that is this much of the largest one, or less, is paler: an ear, a wing or a window."""


def sticker(
    pages: Pages, name: str, center: Point, size: float, ink_color: str, *, mirrored: bool = False
) -> None:
    """Draw one picture."""
    ink, figure = picture_areas(name, center, size)
    if mirrored:
        ink, figure = (scale(area, xfact=-1, origin=center) for area in (ink, figure))
    color = _color_of(name)
    fill(pages, (figure | ink).buffer(0.045 * size), PAPER)
    fill(pages, figure.buffer(-0.01 * size), color)
    parts = shapely.get_parts(figure - ink)
    areas = shapely.area(parts)
    small_parts = parts[areas <= SMALL_PART * areas.max(initial=0)]
    fill(pages, shapely.union_all(small_parts), mixed(color, PAPER, 0.6))
    fill(pages, ink, ink_color)


def _color_of(name: str) -> str:
    for word in reversed(re.findall("[a-z]+", name.lower())):
        for color, words in NATURAL_COLORS.items():
            if word in words.split():
                return color
    return list(NATURAL_COLORS)[zlib.crc32(name.encode()) % 6]
