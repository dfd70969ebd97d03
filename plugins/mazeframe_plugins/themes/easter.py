"""The Easter theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("rabbit", "egg", "Help the Easter Bunny find the egg"),
    Pairing("rabbit", "basket", "Where did the bunny leave the basket?"),
    Pairing("rabbit", "carrot", "The busy bunny has earned a carrot"),
    Pairing("rabbit", "paintbrush", "The bunny needs a brush to paint eggs"),
    Pairing("rabbit", "house-with-garden", "Hop to the garden to hide the eggs"),
    Pairing("rabbit", "chicken", "Take the bunny to thank the hen"),
    Pairing("rabbit-face", "chocolate-bar", "Can the bunny sniff out the chocolate?"),
    Pairing("rabbit-face", "artist-palette", "Lead the bunny to the paints"),
    Pairing("rabbit-face", "ribbon", "Find a pretty bow for the bunny"),
    Pairing("rabbit-face", "four-leaf-clover", "Help the bunny find a lucky clover"),
    Pairing("baby-chick", "chicken", "Cheep, cheep! Where is Mother Hen?"),
    Pairing("baby-chick", "ear-of-corn", "Help the chick peck at the corn"),
    Pairing("baby-chick", "tulip", "Take the chick to see the tulip"),
    Pairing("baby-chick", "umbrella", "A shower! Get the chick to the umbrella"),
    Pairing("hatching-chick", "sun-with-face", "Help the new chick greet the sun"),
    Pairing("hatching-chick", "baby-chick", "Take the new chick to meet its sister"),
    Pairing("hatching-chick", "rabbit", "The new chick wants to meet the bunny"),
    Pairing("chicken", "nest-with-eggs", "Hurry the hen back to her nest"),
    Pairing("chicken", "hatching-chick", "Quick, Mother Hen, the egg is hatching!"),
    Pairing("chicken", "egg", "Cluck, cluck! One egg has rolled away"),
    Pairing("rooster", "sunrise", "Help the rooster crow on Easter morning"),
    Pairing("rooster", "sheaf-of-rice", "Strut with the rooster to the grain"),
    Pairing("ewe", "blossom", "Skip with the lamb to the daisy"),
    Pairing("ewe", "bell", "Help the lamb find the Easter bell"),
    Pairing("ewe", "baby-bottle", "The little lamb wants its milk"),
    Pairing("ewe", "rainbow", "Lead the lamb to the rainbow"),
    Pairing("duck", "droplet", "Splish, splash! Lead the duck to water"),
    Pairing("duck", "womans-hat", "Help the duck find her Easter bonnet"),
    Pairing("duck", "nest-with-eggs", "Waddle with the duck to her eggs"),
    Pairing("butterfly", "cherry-blossom", "Flutter to the cherry blossom"),
    Pairing("butterfly", "bouquet", "Fly the butterfly to the spring flowers"),
    Pairing("honeybee", "tulip", "Buzz with the bee to the tulip"),
    Pairing("honeybee", "honey-pot", "Help the bee fill the honey pot"),
    Pairing("bird", "empty-nest", "Help the bird finish its nest"),
    Pairing("bird", "musical-notes", "Help the bird sing a spring song"),
    Pairing("hedgehog", "strawberry", "Wake up, hedgehog, it's breakfast time!"),
    Pairing("hedgehog", "egg", "The hedgehog has joined the egg hunt"),
    Pairing("snail", "seedling", "Slide with the snail to the new shoot"),
    Pairing("snail", "basket", "Can the snail reach the picnic in time?"),
    Pairing("bug", "butterfly", "Help the caterpillar become a butterfly"),
    Pairing("frog", "lotus", "Leap with the frog to the water lily"),
    Pairing("mouse", "beans", "Lead the mouse to the jelly beans"),
    Pairing("girl", "egg", "Help the girl find the hidden egg"),
    Pairing("girl", "rabbit", "Can the girl spot the Easter Bunny?"),
    Pairing("girl", "kite", "Take the girl to fly her kite"),
    Pairing("boy", "basket", "The boy needs a basket for his eggs"),
    Pairing("boy", "cupcake", "Lead the boy to the Easter cupcake"),
    Pairing("boy", "ewe", "Take the boy to pet the lamb"),
)


def easter() -> Theme:
    """Bunnies, chicks, eggs and spring flowers."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "egg",
            "rabbit",
            "front-facing-baby-chick",
            "tulip",
            "butterfly",
            "bell",
            "flower",
            "duck",
        ),
        scenery=("tulip", "egg", "blossom", "butterfly", "seedling", "cherry-blossom"),
        frame="scalloped",
        palette=Palette(background="#fff09e", accent="#f9b4d2", dark="#40285c", light="#fffdf6"),
        languages=Path(__file__).parent / "languages" / "easter",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(easter)
