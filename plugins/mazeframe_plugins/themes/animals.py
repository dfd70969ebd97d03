"""The animals theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("honeybee", "sunflower", "Help the bee find the flower"),
    Pairing("rabbit", "carrot", "Help the rabbit find the carrot"),
    Pairing("dog", "bone", "Where did the dog leave its bone?"),
    Pairing("mouse", "cheese-wedge", "Lead the mouse to the cheese"),
    Pairing("monkey", "banana", "Help the monkey reach the banana"),
    Pairing("cat", "yarn", "Help the cat find the ball of wool"),
    Pairing("teddy-bear", "honey-pot", "Lead the bear to the honey"),
    Pairing("chipmunk", "chestnut", "Help the chipmunk find the nut"),
    Pairing("horse", "green-apple", "Take the horse to the apple"),
    Pairing("elephant", "peanuts", "Help the elephant find the peanuts"),
    Pairing("butterfly", "tulip", "Fly the butterfly to the tulip"),
    Pairing("bird", "nest-with-eggs", "Help the bird get back to its nest"),
    Pairing("penguin", "fish", "Help the penguin catch the fish"),
    Pairing("frog", "lotus", "Help the frog hop to the lily"),
    Pairing("snail", "leafy-green", "Lead the snail to the lettuce"),
    Pairing("pig", "ear-of-corn", "Help the pig find the corn"),
    Pairing("cow", "four-leaf-clover", "Take the cow to the clover"),
    Pairing("baby-chick", "chicken", "Help the chick find its mother"),
    Pairing("hedgehog", "mushroom", "Lead the hedgehog to the mushroom"),
    Pairing("turtle", "strawberry", "Help the turtle reach the strawberry"),
    Pairing("giraffe", "deciduous-tree", "Take the giraffe to the tall tree"),
    Pairing("owl", "evergreen-tree", "Fly the owl home to its tree"),
    Pairing("fox", "grapes", "Can the fox reach the grapes?"),
    Pairing("camel", "palm-tree", "Lead the camel to the palm tree"),
    Pairing("spider", "spider-web", "Help the spider get back to its web"),
    Pairing("beaver", "wood", "Help the beaver find the log"),
    Pairing("parrot", "pineapple", "Fly the parrot to the pineapple"),
    Pairing("hippopotamus", "watermelon", "Lead the hippo to the watermelon"),
    Pairing("lady-beetle", "blossom", "Help the beetle reach the daisy"),
    Pairing("duck", "bread", "Help the duck find the bread"),
    Pairing("koala", "herb", "Help the koala find some leaves"),
    Pairing("bug", "pear", "Lead the caterpillar to the pear"),
)


def animals() -> Theme:
    """Animals on the way to their food and their homes."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "cat",
            "mushroom",
            "butterfly",
            "teddy-bear",
            "flower",
            "duck",
            "red-apple",
            "rabbit",
            "house",
            "elephant",
        ),
        scenery=("tulip", "blossom", "seedling", "four-leaf-clover", "paw-prints", "maple-leaf"),
        frame="scalloped",
        palette=Palette(background="#8ed16f", accent="#ffd23f", dark="#24401c", light="#fffbea"),
        languages=Path(__file__).parent / "languages" / "animals",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(animals)
