"""Painting a theme's pictures, in black line or coloured in."""

import re
from functools import cache

import shapely
from PIL import Image, ImageOps

from mazeframe.drawing.layers import MARK, Layer
from mazeframe.drawing.style import mixed
from mazeframe.model.polylines import Polylines
from mazeframe.printing.dressing.pictures import DPI, SMOOTH, Emoji, OwnPicture, picture, rings_of
from mazeframe.printing.dressing.scene import Spot
from mazeframe.printing.layout.pages import INK, PAPER, Pages
from mazeframe.printing.layout.papers import INCH, Box

NATURAL_COLORS = {
    "#ffd23f": "bee honeybee honey chick banana cheese star sun moon crown key bell taxi bus "
    "duck giraffe sunflower trophy construction blowfish bulb candle comet corn dizzy "
    "pineapple popcorn rice sparkles trumpet wand popper pinata notes",
    "#ff9a3c": "lion tiger fox cat carrot fish planet leaf pumpkin castle lantern tangerine "
    "mango pizza tent lorry truck sunrise palette pie rainbow kite",
    "#f2594b": "beetle crab lobster apple strawberry mushroom rocket fire volcano car automobile "
    "engine gift balloon heart locomotive rose tulip cherries tomato postbox ribbon "
    "drum scarf socks gloves flag helicopter buoy umbrella watermelon tram pump "
    "scooter motorcycle bicycle",
    "#ff9ec4": "pig flower blossom octopus unicorn flamingo shell squid shrimp cake cupcake "
    "candy lollipop bouquet coral cream doughnut jellyfish lotus shortcake yarn "
    "confetti oyster",
    "#6fcf63": "frog turtle crocodile lizard snake dragon rex sauropod tree herb seedling alien "
    "bug tractor cactus clover green pear parrot island troll",
    "#5ab8f5": "whale dolphin shark bird butterfly wave droplet snowflake airplane ship police "
    "bubbles gem globe ice sailboat speedboat teapot tube genie bottle bed",
    "#d39a62": "dog monkey bear horse hedgehog chipmunk owl deer otter beaver snail chestnut "
    "cookie basket broom amphora beans boot bread camel chair chocolate coconut door "
    "mammoth nest package peanuts sandwich sled violin wood beverage paw scroll house "
    "bag",
    "#c9d1dc": "mouse elephant koala wolf seal robot satellite anchor gear hammer hippopotamus "
    "mountain rock saucer telescope wrench wheel pick",
    "#fff6e8": "rabbit sheep ewe bone egg snowman panda penguin swan cow astronaut ghost snow "
    "skull milk tooth goose chicken cloud",
    "#b79cf0": "bat spider grapes crystal hat",
    "#f7c99b": "angel boy girl claus cook elf fairy mage mermaid prince princess skier "
    "snowboarder superhero vampire woman clown partying",
}
"""A picture takes the colour of a word in its name. Any other is cream."""

CREAM = "#fff6e8"

SMALL_PART = 0.15
"""A part that is this much of the largest one, or less, is paler: an ear, a wing or a window."""


def paint_picture(
    pages: Pages, name: str, spot: Spot, corner: tuple[float, float], *, in_black: bool = False
) -> None:
    """Paint a picture in the pages' own inks. Its spot is measured from a `corner` on the page."""
    art, palette = picture(name), None if in_black else pages.edition.palette
    if isinstance(art, OwnPicture):
        _paste(pages, art, spot, corner, "RGB" if palette else "L")
        return
    parts = (
        [*_fills(art, _color_of(name)), (art.rings, palette.dark)]
        if palette
        else [(art.rings, INK)]
    )
    layers = [
        Layer(name, Polylines.counted(spot.placed(rings.points), rings.counts), color, role=MARK)
        for rings, color in parts
    ]
    pages.paint(layers, 1, corner)


@cache
def _fills(art: Emoji, color: str) -> list[tuple[Polylines, str]]:
    parts = shapely.get_parts(art.silhouette - art.line_art)
    areas = shapely.area(parts)
    small_parts = shapely.union_all(parts[areas <= SMALL_PART * areas.max(initial=0)])
    fills = (art.silhouette.buffer(-0.01), color), (small_parts, mixed(color, PAPER, 0.6))
    return [(rings_of(area.simplify(SMOOTH)), ink) for area, ink in fills if not area.is_empty]


def _paste(
    pages: Pages, art: OwnPicture, spot: Spot, corner: tuple[float, float], mode: str
) -> None:
    """An image stands upright and unmirrored, as it may have words, and never under 300 DPI."""
    size = min(spot.size, art.largest)
    x, y = (spot.center * (1, -1) + corner).tolist()
    image = Image.alpha_composite(Image.new("RGBA", art.image.size, "white"), art.image)
    side = min(round(size / INCH * DPI) + 2, max(image.size))
    image = ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS)
    outline = shapely.get_coordinates(art.silhouette) * (size, -size) + (x, y)
    pages.paste(image.convert(mode), Box.around((x, y), *size * art.size), outline)


def _color_of(name: str) -> str:
    for word in reversed(re.findall("[a-z]+", name.lower())):
        for color, words in NATURAL_COLORS.items():
            if word in words.split():
                return color
    return CREAM
